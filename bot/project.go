package bot

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// lateAfter is when a delayed message stops leaning on the conversation, which may have moved to another project.
const lateAfter = 10 * time.Minute

// project is a project as one reader sees it, with the steps that they could take.
type project action.Reply[product.Status]

func (p project) label() string { return p.Subject + " " + clip(p.Result.Title, 20) }

func (t *turn) project(reader action.Actor, name string) (project, error) {
	reply, err := product.GetStatus.Run(t, t.runner, action.Request{Actor: reader}, product.Input{Project: name})
	return project(reply), err
}

// namedProject looks a name up for the speaker. If their group would be told anything else, the turn goes private.
func (t *turn) namedProject(name string) (project, error) {
	p, err := t.project(t.speaker, name)
	if t.inPublic() {
		public, publicErr := t.project(action.Everyone(), name)
		t.private = public.Subject != p.Subject || err != nil && publicErr != nil && err.Error() != publicErr.Error()
	}
	return p, err
}

// impliedProject returns what "this product" means, or "" when it would be a guess: the quoted project, else the one
// in the recent cards, else the one bound to the group, else the only one there is.
func (t *turn) impliedProject(def *action.Definition) (string, error) {
	codes := t.memory.projects()
	if quoted := t.quotedSubject(); is(action.KindProject, quoted) {
		if !t.quoted.Root {
			return quoted, nil
		}
		codes = union([]string{quoted}, codes)
	}
	late := t.now().Sub(t.spokenAt) > lateAfter
	if late && !def.Reads || needsProject(def) && t.inspiration() != "" {
		return "", nil
	}
	if len(codes) == 0 && t.InGroup() {
		err := t.runner.View(t, t.reader(), func(c *action.Call) (err error) {
			codes, err = product.BoundTo(c, t.GroupID)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	if len(codes) == 0 {
		board, err := product.GetBoard.Read(t, t.runner, t.speaker, product.BoardInput{Open: true, Limit: 1})
		if err != nil || board.Total != 1 {
			return "", err
		}
		codes = []string{board.Items[0].ID}
	}
	if len(codes) == 1 || def.Reads {
		return codes[0], nil
	}
	// Among several, the stage may leave only one that the request could be about.
	if codes = slices.DeleteFunc(codes, func(code string) bool { return t.admits(def, code) != nil }); len(codes) == 1 {
		return codes[0], nil
	}
	return "", nil
}

// projectChoices lists the open projects whose stage allows the action, those in the recent cards first.
func (t *turn) projectChoices(def *action.Definition) ([]action.Choice, error) {
	board, err := product.GetBoard.Read(t, t.runner, t.reader(), product.BoardInput{Open: true, Limit: action.MaxListLength})
	rows := slices.DeleteFunc(board.Items, func(row product.BoardRow) bool {
		return !suitsEveryStage(def) && !flow.Allows(def.Name, row.Stage)
	})
	recent := t.memory.projects()
	slices.Reverse(recent)
	slices.SortStableFunc(rows, func(a, b product.BoardRow) int { return slices.Index(recent, b.ID) - slices.Index(recent, a.ID) })
	var choices []action.Choice
	for _, row := range head(rows, listed) {
		choices = append(choices, action.Choice{Value: row.ID, Label: row.ID + " " + clip(row.Title, 20)})
	}
	return choices, err
}

// needsProject reports what people ask of an inspiration, and only a project can have.
func needsProject(def *action.Definition) bool {
	return def.Name == product.Generate.Name || def.Name == draft.ImagePrompt.Name
}

func suitsEveryStage(def *action.Definition) bool {
	return def.Reads || isErrand(def.Name) || def.Name == draft.ProgressAccount.Name
}

// admits says why the speaker could not make a write on a project, so that nobody is asked questions in vain.
// The runner decides again when the write is made.
func (t *turn) admits(def *action.Definition, code string) error {
	if suitsEveryStage(def) {
		return nil
	}
	return t.runner.View(t, t.speaker, func(c *action.Call) error {
		subject, err := c.Find(code)
		if err != nil || c.May(def.Name, subject) {
			return err
		}
		return cmp.Or(subject.Admits(def.Name), error(action.Forbidden("「%s」只有%s可以做。请找他们处理，或请管理员调整你的角色。", def.Title, def.Who)))
	})
}

func (p project) brief() product.Brief {
	if briefs := p.Result.Briefs; len(briefs) > 0 {
		return briefs[len(briefs)-1]
	}
	return product.Brief{}
}

func (p project) openTasks() []product.SampleTask {
	return slices.DeleteFunc(slices.Clone(p.Result.Tasks), func(t product.SampleTask) bool { return t.Status != product.TaskOpen })
}

func (p project) openRevisions() (open []product.Revision) {
	for _, task := range p.openTasks() {
		open = append(open, slices.DeleteFunc(slices.Clone(task.Revisions), func(r product.Revision) bool { return r.Status.Settled() })...)
	}
	return open
}

// concept returns the first concept that fits, or the zero one.
func (p project) concept(fits func(product.Concept) bool) product.Concept {
	if i := slices.IndexFunc(p.Result.Concepts, fits); i >= 0 {
		return p.Result.Concepts[i]
	}
	return product.Concept{}
}

func (p project) selected() product.Concept {
	return p.concept(func(c product.Concept) bool { return c.Selected })
}

func (p project) allows(name string) bool { return slices.Contains(p.Result.Allowed, name) }

func (p project) calls(name string) bool {
	return slices.ContainsFunc(p.Next, func(step action.Step) bool { return step.Action == name })
}

// latest is the last line of the project's history.
func (p project) latest() string {
	for _, event := range tail(p.Result.History, 1) {
		return "最新进展：" + event.At.Format("1月2日 15:04") + " " + event.Actor + " " + event.Summary
	}
	return ""
}
