package dialog

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// lateAfter is when a delayed message stops leaning on the conversation, which may have moved to another project.
const lateAfter = 10 * time.Minute

// source says how a request's project is known, from the least sure.
type source int

const (
	// guessed is any project whose stage allows the verb.
	guessed source = iota
	// remembered is the project of the recent cards, or of the group.
	remembered
	// named is named, quoted, or the only one in play.
	named
)

// subjects are the projects that a request may be about.
type subjects struct {
	codes  []string
	source source
	// each says that the words list them, and mean them all.
	each bool
	// doubtful says that the words may be about something else.
	doubtful bool
	// unknown is a name that matches no project.
	unknown string
}

var (
	listsProjects = intent.MustPattern(`{项目}_(?:[和跟与及、,+/&]|还有|以及)_{项目}|{项目} *{项目}.{0,6}(?:都|一起|两个|俩|全)`)
	deniedProject = intent.MustPattern(`不是_({项目})`)
	pointsAtOne   = intent.MustPattern(`[这那本该][个款]?(?:产品|项目)`)
)

// subjectsOf finds the projects of a request. A name in the words always beats the conversation's memory.
// inherited is the project of the request before it in the same message.
func (t *turn) subjectsOf(verb *Verb, words intent.Phrase, inherited []string) (subjects, error) {
	if verb.About == NoProject {
		return subjects{codes: []string{""}, source: named}, nil
	}
	found, err := t.namedIn(words)
	if verb.About == AnyProject && found.doubtful {
		found = subjects{}
	}
	switch {
	case err != nil || len(found.codes) > 0 && !found.doubtful:
		return found, err
	case len(found.codes) > 0: // A faint name is only one more candidate.
		found.codes = view.Union(inherited, found.codes, t.impliedBy(verb, words), t.memory.projects())
		return found, nil
	case len(inherited) > 0:
		return subjects{codes: inherited, source: named}, nil
	case verb.About == AnyProject && !words.Has(pointsAtOne) && !records.Is(action.KindProject, t.memory.quoted()):
		return subjects{codes: []string{""}, source: named}, nil
	}
	marked, certain := words.WithUnknownProject()
	unknown := marked.First(intent.Project).Typed
	implied := t.impliedBy(verb, words)
	if certain && len(implied) == 0 && verb.needsProject() {
		return subjects{codes: t.allowing(verb), unknown: unknown}, nil
	}
	if found, err = t.inMind(verb); err != nil {
		return found, err
	}
	// A factory or a revision that is named rules out the projects that do not have it.
	if shared := intersect(found.codes, implied); len(shared) == 1 {
		return subjects{codes: shared, source: named}, nil
	} else if len(implied) > 0 {
		return subjects{codes: implied, source: named}, nil
	}
	found.doubtful = unknown != "" && !verb.Loose && verb.About != OneRevision && !verb.dictated()
	switch {
	case len(found.codes) > 0:
		return found, nil
	case verb.About == AnyProject:
		return subjects{codes: []string{""}, source: named}, nil
	}
	return subjects{codes: t.allowing(verb)}, nil
}

// namedIn returns the projects that the words name, or whose concepts, tasks or revisions they name by code.
func (t *turn) namedIn(words intent.Phrase) (subjects, error) {
	found := subjects{source: named, each: words.Has(listsProjects)}
	denied := words.Find(deniedProject).First(intent.Project, intent.Task)
	values := words.All(intent.Project, intent.Task, intent.Concept, intent.Revision)
	firm := slices.DeleteFunc(slices.Clone(values), func(v intent.Value) bool { return v.Faint })
	if len(firm) > 0 {
		values = firm
	}
	for _, value := range values {
		var codes []string
		for _, name := range value.Names {
			if name.Kind == intent.Project {
				codes = append(codes, name.Code)
			}
		}
		found.doubtful = found.doubtful || value.Faint
		found.each = found.each && len(codes) <= 1
		if value.Kind != intent.Project {
			project, err := t.ProjectOfCode(value.Text)
			if err != nil {
				return found, err
			}
			codes = []string{project}
		} else if len(codes) == 0 {
			codes = []string{value.Text}
		}
		if value.Typed != denied.Typed {
			found.codes = view.Union(found.codes, codes)
		}
	}
	return found, nil
}

// impliedBy returns the projects that have a revision which the words mention, or an open task at the factory they name.
func (t *turn) impliedBy(verb *Verb, words intent.Phrase) (codes []string) {
	if verb.About == OneRevision {
		for _, mention := range words.Mentions(t.names.Revisions()) {
			for _, name := range mention.Names {
				codes = view.Union(codes, []string{t.names.ProjectOf(name.Code)})
			}
		}
	}
	if verb.Factory == NewFactory {
		return nil
	}
	atFactory := t.names.ProjectsAt(words.First(intent.Factory).Text)
	if shared := intersect(codes, atFactory); len(shared) > 0 {
		return shared
	} else if len(codes) > 0 {
		return codes
	}
	if verb.Factory == AnyFactory && len(t.memory.projects()) > 0 {
		return nil
	}
	return atFactory
}

// inMind returns what "this product" means: the quoted project, else those of the recent cards, else the one bound
// to the group, else the only one there is.
func (t *turn) inMind(verb *Verb) (subjects, error) {
	codes := t.memory.projects()
	if quoted := t.memory.quoted(); records.Is(action.KindProject, quoted) {
		if !t.in.Quote.Root {
			return subjects{codes: []string{quoted}, source: named}, nil
		}
		codes = view.Union([]string{quoted}, codes)
	}
	late := t.Runner.Now().Sub(t.in.SpokenAt) > lateAfter
	if late && !verb.reads() {
		return subjects{}, nil
	}
	if len(codes) == 0 && t.InGroup {
		var err error
		if codes, err = t.BoundProjects(t.in.GroupID); err != nil {
			return subjects{}, err
		}
	}
	open := t.names.ProjectsWhere(func(p product.ProjectName) bool { return !p.Stage.Closed() })
	switch {
	case len(open) == 1 && (len(codes) == 0 || slices.Equal(codes, open)):
		return subjects{codes: open, source: named}, nil
	case len(codes) > 0 && verb.reads():
		codes = codes[:1]
	}
	return subjects{codes: codes, source: remembered}, nil
}

// allowing returns the projects whose stage allows the verb, those of the recent cards first.
func (t *turn) allowing(verb *Verb) []string {
	staged := slices.Contains(flow.Actions(), verb.Action.Name)
	codes := t.names.ProjectsWhere(func(p product.ProjectName) bool {
		hidden := p.Private && t.InPublic()
		return !hidden && (!staged && !p.Stage.Closed() || flow.Allows(verb.Action.Name, p.Stage))
	})
	return view.Union(intersect(t.memory.projects(), codes), view.Head(codes, 30))
}

func intersect(codes, others []string) []string {
	return slices.DeleteFunc(slices.Clone(codes), func(code string) bool { return !slices.Contains(others, code) })
}
