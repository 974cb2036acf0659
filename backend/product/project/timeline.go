package project

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// timeline returns the project's history with its notes in their places.
func timeline(c *action.Call, p *state.Project) ([]product.Event, error) {
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	var notes []db.ProjectNote
	state.Read(c, &err, &notes, c.DB.ProjectNotes, p.ID)
	events := seq.Map(history, func(row db.History) product.Event { return newEvent(c, row) })
	for _, note := range seq.Where(notes, func(note db.ProjectNote) bool { return note.DeletedAt.IsZero() }) {
		place := len(events)
		for place > 0 && events[place-1].At.After(note.CreatedAt.Time) {
			place--
		}
		events = slices.Insert(events, place, product.Event{
			At: c.Local(note.CreatedAt), Actor: note.Author, Action: flow.AddProjectNote, Summary: "备注：" + note.Body,
			Note:      action.KindNote.Code(note.ID),
			Deletable: c.May(flow.DeleteProjectNote, state.Authored{Project: p, AuthorID: int64(note.AuthorID)}),
		})
	}
	return events, err
}

func newEvent(c *action.Call, row db.History) product.Event {
	return product.Event{
		At: c.Local(row.CreatedAt), Actor: row.Actor, Action: row.Action, Summary: row.Summary,
		From: flow.Stage(row.FromStage), To: flow.Stage(row.ToStage),
	}
}
