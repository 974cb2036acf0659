// Package note holds what colleagues write on a project's timeline.
//
// A note is no line of the history, which never changes, so one that is deleted leaves the timeline whole.
package note

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{Add.Definition, Delete.Definition, Restore.Definition}
}

// AddInput is a note.
type AddInput struct {
	product.Input

	Text string `json:"text" label:"备注" max:"2000" jsonschema:"The note. Everyone who sees the project reads it; no guest does."`
}

// Add writes a note.
var Add = action.DefineOn(action.Spec{
	Name: flow.AddProjectNote, Title: "记备注", Who: action.Only(action.Member), Creates: true,
	Description: "Write a note on a project's timeline, also after approval.",
}, state.Find, func(c *action.Call, p *state.Project, in AddInput) (product.Note, error) {
	row, err := c.DB.AddProjectNote(c, db.AddProjectNoteParams{
		ProjectID: p.ID, AuthorID: storage.OptionalID(c.Actor.UserID), Author: c.Actor.String(), Body: in.Text, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return product.Note{}, err
	}
	return report(c, p, row, "记下了", flow.DeleteProjectNote)
})

// report says what was done to a note, and declares the action that takes that back.
func report(c *action.Call, p *state.Project, row db.ProjectNote, done, back string) (product.Note, error) {
	note := product.Note{ID: action.KindNote.Code(row.ID), Text: row.Body}
	c.Say("%s备注「%s」", done, text.Clip(row.Body, 60))
	return note, c.Reverse(back, Input{Input: p.Input(), Note: note.ID})
}

// Input names a note.
type Input struct {
	product.Input

	Note string `json:"note" label:"备注编号" jsonschema:"The note, such as N-12."`
}

// noted is a project as seen from one note.
type noted struct {
	state.Authored

	note db.ProjectNote
}

func find(c *action.Call, in Input) (noted, error) {
	p, err := state.Find(c, in)
	if err != nil {
		return noted{}, err
	}
	id, err := action.KindNote.Parse(in.Note)
	if err != nil {
		return noted{}, err
	}
	rows, err := c.DB.ProjectNotes(c, p.ID)
	row, found := seq.Last(rows, func(row db.ProjectNote) bool { return row.ID == id })
	if err == nil && !found {
		err = action.KindNote.NotFound(id)
	}
	return noted{Authored: state.Authored{Project: p, AuthorID: int64(row.AuthorID)}, note: row}, err
}

// Delete takes a note off the timeline.
var Delete = action.DefineOn(action.Spec{
	Name: flow.DeleteProjectNote, Title: "删除备注", Who: action.OwnerOr(),
	Description: "Take a note off the timeline. Its author may too. It can be restored.",
}, find, func(c *action.Call, p noted, _ Input) (product.Note, error) {
	if !p.note.DeletedAt.IsZero() {
		return product.Note{}, action.Refused("这条备注已经删除了，不用再删。")
	}
	if err := c.DB.SetProjectNoteDeleted(c, p.note.ID, c.Stamp()); err != nil {
		return product.Note{}, err
	}
	return report(c, p.Project, p.note, "删除了", flow.RestoreProjectNote)
})

// Restore undoes [Delete].
var Restore = action.DefineOn(action.Spec{
	Name: flow.RestoreProjectNote, Title: "恢复备注", Who: action.OwnerOr(),
	Description: "Put a deleted note back. Its author may too.",
}, find, func(c *action.Call, p noted, _ Input) (product.Note, error) {
	if p.note.DeletedAt.IsZero() {
		return product.Note{}, action.Refused("这条备注没有被删除，不需要恢复。")
	}
	if err := c.DB.SetProjectNoteDeleted(c, p.note.ID, storage.Time{}); err != nil {
		return product.Note{}, err
	}
	return report(c, p.Project, p.note, "恢复了", flow.DeleteProjectNote)
})
