package state

import (
	"slices"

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
		ReworkDue: row.ReworkDue, Figure: v.FigureRow(row.FigureID).Name,
		Current: slices.Contains(v.CurrentDeliveries(), row),
	}
	if !row.Delivery {
		if followed, ok := seq.Last(v.ModelNotes, func(d db.ModelNote) bool { return d.Delivery && RemarksOn(row, d) }); ok {
			note.About = v.NoteNumber(followed)
		}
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

// RemarksOn reports whether a note is a remark that followed the delivery, and is not about another figure.
func RemarksOn(note, delivery db.ModelNote) bool {
	apart := note.FigureID != 0 && delivery.FigureID != 0 && note.FigureID != delivery.FigureID
	return !note.Delivery && note.ID > delivery.ID && !apart
}

// Covers reports whether a delivery holds the figure's model: it is of the whole project, or of the figure as it is now.
func Covers(delivery db.ModelNote, figure db.Figure) bool {
	return delivery.FigureID == 0 || int64(delivery.FigureID) == figure.ID && madeFor(delivery.ConceptID, figure)
}

func (p *Project) deliveries() []db.ModelNote {
	return seq.Where(p.ModelNotes, func(row db.ModelNote) bool { return row.Delivery })
}

// CurrentDeliveries returns, oldest first, the deliveries that no later one has replaced.
func (p *Project) CurrentDeliveries() []db.ModelNote {
	all := p.deliveries()
	latest := latestOfEach(all, p.Figures)
	return seq.Where(all, func(row db.ModelNote) bool { return slices.Contains(latest, row) })
}

// latestOfEach returns each figure's latest delivery, or the zero one. A project without figures counts as one.
func latestOfEach(deliveries []db.ModelNote, figures []db.Figure) []db.ModelNote {
	if len(figures) == 0 {
		figures = []db.Figure{{}}
	}
	return seq.Map(figures, func(figure db.Figure) db.ModelNote {
		latest, _ := seq.Last(deliveries, func(row db.ModelNote) bool { return Covers(row, figure) })
		return latest
	})
}

// delivery returns the one that holds the project up: one to judge, one to rework, or the zero one for a figure that has none.
func (s Standing) delivery() db.ModelNote {
	urgency := func(row db.ModelNote) int {
		delivered := row.ProjectID != 0
		sentBack := row.Verdict == string(product.ModelSentBack)
		return slices.Index([]bool{delivered && row.Verdict == "", sentBack, !delivered, true}, true)
	}
	return slices.MinFunc(latestOfEach(s.Deliveries, s.Figures), func(a, b db.ModelNote) int { return urgency(a) - urgency(b) })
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
	if len(people) == 0 && briefed && p.Stage() == flow.Modeling && p.Kind().Modeled() {
		return p.Roster.With(action.Modeler)
	}
	return people
}
