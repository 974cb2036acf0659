package records

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// Names is all that the speaker may refer to.
type Names struct {
	product.Names

	People team.Roster
	// Route returns what the studio has a kind of product go through.
	Route        func(route.Kind) route.Route
	Inspirations []intent.Name
}

// Names loads the names, once.
func (r *Reader) Names() (*Names, error) {
	if r.names != nil {
		return r.names, nil
	}
	names := &Names{}
	err := r.Runner.View(r, r.Speaker, func(c *action.Call) (err error) {
		if names.Names, err = project.LoadNames(c); err != nil {
			return err
		}
		if names.People, err = team.LoadRoster(c); err != nil {
			return err
		}
		inspirations, err := inspiration.LoadNames(c)
		if err != nil {
			return err
		}
		names.Inspirations = Choices(intent.Inspiration, inspirations)
		settings, err := team.LoadSettings(c)
		names.Route = settings.Route
		return err
	})
	if err == nil {
		r.names = names
	}
	return names, err
}

// Choices returns each choice as a name of the kind.
func Choices(kind intent.Kind, choices []action.Choice) []intent.Name {
	names := make([]intent.Name, len(choices))
	for i, choice := range choices {
		names[i] = intent.Name{Kind: kind, Code: choice.Value, Text: choice.Label}
	}
	return names
}

// Masked returns the names that are masked before words are ranked: projects, factories and people.
func (n *Names) Masked() (names []intent.Name) {
	for _, p := range n.Projects {
		names = append(names, intent.Name{Kind: intent.Project, Code: p.ID, Text: p.Title, Dormant: p.Stage.Closed()})
		for _, figure := range p.Figures {
			names = append(names, intent.Name{Kind: intent.Project, Code: p.ID, Text: figure.Label, Figure: true, Whole: true})
		}
	}
	for _, factory := range n.Factories {
		names = append(names, intent.Name{Kind: intent.Factory, Code: factory.Name, Text: factory.Name, Dormant: factory.Archived})
		for _, short := range factory.ShortNames {
			names = append(names, intent.Name{Kind: intent.Factory, Code: factory.Name, Text: short, Dormant: factory.Archived})
		}
		for contact := range strings.SplitSeq(factory.Contact, product.ContactSeparator) {
			if len([]rune(contact)) > 1 {
				names = append(names, intent.Name{Kind: intent.Factory, Code: factory.Name, Text: contact, Whole: true, Dormant: true})
			}
		}
	}
	for _, user := range n.People {
		names = append(names, intent.Name{Kind: intent.Person, Code: n.PersonCode(user), Text: user.Name, Whole: true})
	}
	return names
}

// PersonCode is how an action is told of a person: by name, unless they have a namesake.
func (n *Names) PersonCode(user team.User) string {
	if _, err := n.People.Find("", user.Name); err != nil {
		return user.ID
	}
	return user.Name
}

// ProjectName returns the entry of a project, or the zero one.
func (n *Names) ProjectName(code string) product.ProjectName {
	if i := slices.IndexFunc(n.Projects, func(p product.ProjectName) bool { return p.ID == code }); i >= 0 {
		return n.Projects[i]
	}
	return product.ProjectName{}
}

// ProjectsWhere returns the codes of the projects that fit, newest first.
func (n *Names) ProjectsWhere(fits func(product.ProjectName) bool) (codes []string) {
	for _, p := range n.Projects {
		if fits(p) {
			codes = append(codes, p.ID)
		}
	}
	return codes
}

// ProjectsAt returns the projects that have an open task at the factory.
func (n *Names) ProjectsAt(factory string) []string {
	return n.ProjectsWhere(func(p product.ProjectName) bool {
		return slices.ContainsFunc(p.Tasks, func(task action.Choice) bool { return task.Label == factory })
	})
}

// ProjectOf returns the project of an open task or of one of its revisions, or "".
func (n *Names) ProjectOf(code string) string {
	codes := n.ProjectsWhere(func(p product.ProjectName) bool {
		is := func(part action.Choice) bool { return part.Value == code }
		return slices.ContainsFunc(p.Tasks, is) || slices.ContainsFunc(p.Revisions, is)
	})
	return cmp.Or(codes...)
}

// Revisions returns the revisions of every open task.
func (n *Names) Revisions() (names []intent.Name) {
	for _, p := range n.Projects {
		names = append(names, Choices(intent.Revision, p.Revisions)...)
	}
	return names
}

// Factory returns the factory with exactly this name, or the zero one.
func (n *Names) Factory(name string) product.Factory {
	if i := slices.IndexFunc(n.Factories, func(f product.FactoryEntry) bool { return f.Name == name }); i >= 0 {
		return n.Factories[i].Factory
	}
	return product.Factory{}
}

// ProjectOfCode returns the project that a concept, a task or a revision belongs to, or "" if the speaker sees none.
func (r *Reader) ProjectOfCode(code string) (projectID string, err error) {
	err = r.Runner.View(r, r.Speaker, func(c *action.Call) error {
		projectID, err = project.OwnerOfPart(c, code)
		return err
	})
	return projectID, action.UnlessRefusal(err)
}
