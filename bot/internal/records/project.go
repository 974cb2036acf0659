package records

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Project is a project as one reader sees it, with the steps that they could take. The zero Project is none.
type Project struct {
	product.Status

	Next    []action.Step
	Version int64
	Summary string
}

// Label is its code and its title.
func (p Project) Label() string { return view.Join(" ", p.ID, view.Clip(p.Title, 20)) }

// Brief returns the current brief, or the zero one.
func (p Project) Brief() product.Brief {
	if len(p.Briefs) == 0 {
		return product.Brief{}
	}
	return p.Briefs[len(p.Briefs)-1]
}

// OpenTasks returns the sample tasks that are under way.
func (p Project) OpenTasks() []product.SampleTask {
	return slices.DeleteFunc(slices.Clone(p.Tasks), func(t product.SampleTask) bool { return t.Status != product.TaskOpen })
}

// Revisions returns the revisions of the open tasks.
func (p Project) Revisions() (revisions []product.Revision) {
	for _, task := range p.OpenTasks() {
		revisions = append(revisions, task.Revisions...)
	}
	return revisions
}

// OpenRevisions returns those that are not settled.
func (p Project) OpenRevisions() []product.Revision {
	return slices.DeleteFunc(p.Revisions(), func(r product.Revision) bool { return r.Status.Settled() })
}

// Concept returns the first concept that fits, or the zero one.
func (p Project) Concept(fits func(product.Concept) bool) product.Concept {
	if i := slices.IndexFunc(p.Concepts, fits); i >= 0 {
		return p.Concepts[i]
	}
	return product.Concept{}
}

// Selected returns the chosen concept, or the zero one.
func (p Project) Selected() product.Concept {
	return p.Concept(func(c product.Concept) bool { return c.Selected })
}

// Candidates returns the concepts that have not been dropped.
func (p Project) Candidates() []product.Concept {
	return slices.DeleteFunc(slices.Clone(p.Concepts), func(c product.Concept) bool { return c.Verdict == inspiration.Dropped })
}

// Delivery returns the latest delivery of a model, or the zero one.
func (p Project) Delivery() product.ModelNote {
	for _, note := range slices.Backward(p.ModelNotes) {
		if note.Delivery {
			return note
		}
	}
	return product.ModelNote{}
}

// Allows reports whether the reader's rights and the stage allow the named write.
func (p Project) Allows(name string) bool { return slices.Contains(p.Allowed, name) }

// CallsFor reports whether the named action is among the reader's next steps.
func (p Project) CallsFor(name string) bool {
	return slices.ContainsFunc(p.Next, func(step action.Step) bool { return step.Action == name })
}

// Latest is the last line of the project's history that is no note.
func (p Project) Latest() string {
	events := slices.DeleteFunc(slices.Clone(p.History), func(event product.Event) bool { return event.Note != "" })
	for _, event := range view.Tail(events, 1) {
		return "最新进展：" + event.At.Format("1月2日 15:04") + " " + event.Actor + " " + event.Summary
	}
	return ""
}

// PictureIDs returns the codes of those of the files that are pictures.
func PictureIDs(files []asset.Asset) (ids []string) {
	for _, file := range files {
		if file.IsPicture() {
			ids = append(ids, file.ID)
		}
	}
	return ids
}
