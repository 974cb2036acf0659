package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// ModelNote shows a delivery or a remark.
func (v View) ModelNote(row db.ModelNote) product.ModelNote {
	note := product.ModelNote{
		Delivery: row.Delivery, Number: v.NoteNumber(row), BriefVersion: int(v.BriefRow(row.BriefID).Version),
		Text: row.Body, Files: v.Files(asset.Models.Of(row.ID)), Pin: Decode[*product.Pin](row.Pin),
		Author: v.NameOf(row.AuthorID), CreatedAt: v.Call.Local(row.CreatedAt), Deleted: !row.DeletedAt.IsZero(),
		Verdict: product.ModelVerdict(row.Verdict), DecidedBy: v.NameOf(int64(row.DecidedBy)),
		DecidedAt: v.Call.Local(row.DecidedAt),
		ReworkDue: row.ReworkDue,
	}
	if !row.Delivery {
		note.About = v.notesBefore(row.ID, true)
		note.Retractable = v.Call.May(flow.DeleteModelRemark, Authored{Project: v.Project, AuthorID: row.AuthorID})
	}
	return note
}

// NoteNumber is a note's place among the deliveries, or among the remarks. The note may be newer than the project.
func (p *Project) NoteNumber(note db.ModelNote) int { return p.notesBefore(note.ID, note.Delivery) + 1 }

func (p *Project) notesBefore(id int64, deliveries bool) int {
	return len(seq.Where(p.ModelNotes, func(row db.ModelNote) bool { return row.ID < id && row.Delivery == deliveries }))
}

// LatestDelivery returns the model that was handed in last.
func (p *Project) LatestDelivery() (db.ModelNote, bool) {
	return seq.Last(p.ModelNotes, func(row db.ModelNote) bool { return row.Delivery })
}

// ModelMakers returns whoever delivered last and whom the brief names. With neither, it returns all modelers
// while the project is being modeled.
func (p *Project) ModelMakers() (people []int64) {
	brief, briefed := p.CurrentBrief()
	if named, err := p.Roster.FindActive("modeler", Decode[product.BriefSpec](brief.Spec).Modeler); err == nil {
		people = append(people, IDIn(named.ID))
	}
	if delivery, ok := p.LatestDelivery(); ok {
		people = append(people, delivery.AuthorID)
	}
	if len(people) == 0 && briefed && p.Stage() == flow.Modeling {
		return p.Roster.With(action.Modeler)
	}
	return people
}
