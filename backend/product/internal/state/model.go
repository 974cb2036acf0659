package state

import (
	"cmp"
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
	if row.Delivery {
		note.Size = product.CheckSize(note.Files, cmp.Or(v.FigureRow(row.FigureID).Size, v.sizeFor(row, note.Current)))
		note.Guest = row.InvitationID != 0
		note.Author = cmp.Or(v.InvitationByID(row.InvitationID).Guest, note.Author)
		return note
	}
	if followed := v.Followed(row); followed.ID != 0 {
		note.About = v.NoteNumber(followed)
	}
	note.Open = v.RemarkIsOpen(row)
	note.Resolved = !row.ResolvedAt.IsZero()
	note.Answer = product.AnswerKind(row.Answer)
	note.AnswerNote = row.AnswerNote
	note.Retractable = v.Call.May(flow.DeleteModelRemark, Authored{Project: v.Project, AuthorID: row.AuthorID})
	return note
}

// sizeFor is what the brief asks of a delivery: today's size while it is current, and else the one that it was made to.
func (p *Project) sizeFor(delivery db.ModelNote, current bool) string {
	brief := p.BriefRow(delivery.BriefID)
	if current {
		brief = p.AgreedBrief()
	}
	return Decode[product.BriefSpec](brief.Spec).Size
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

// Covers reports whether a delivery holds the figure's model: it is of the whole project, or of the figure as it is now.
func Covers(delivery db.ModelNote, figure db.Figure) bool {
	return delivery.FigureID == 0 || int64(delivery.FigureID) == figure.ID && madeFor(delivery.ConceptID, figure)
}

func (p *Project) deliveries() []db.ModelNote {
	return seq.Where(p.ModelNotes, func(row db.ModelNote) bool { return row.Delivery })
}

// CurrentDeliveries returns, oldest first, the deliveries that no later one has replaced.
func (p *Project) CurrentDeliveries() []db.ModelNote { return p.LatestAmong(p.deliveries()) }

// LatestAmong is [Project.CurrentDeliveries] among some of the deliveries.
func (p *Project) LatestAmong(deliveries []db.ModelNote) []db.ModelNote {
	latest := latestOfEach(deliveries, p.Figures)
	return seq.Where(deliveries, func(row db.ModelNote) bool { return slices.Contains(latest, row) })
}

// ModelsAccepted reports whether every figure's latest delivery is accepted.
func (p *Project) ModelsAccepted() bool {
	return !slices.ContainsFunc(latestOfEach(p.deliveries(), p.Figures), func(row db.ModelNote) bool {
		return row.Verdict != string(product.ModelAccepted)
	})
}

// SubmittedModels returns the deliveries that the factory had when the product was submitted.
func (p *Project) SubmittedModels(a db.Approval) []db.ModelNote {
	var then []db.ModelNote
	for _, row := range p.deliveries() {
		if row.DecidedAt.After(a.SubmittedAt.Time) {
			row.Verdict = ""
		}
		sameConcept := p.IsSeries() || p.BriefRow(row.BriefID).ConceptID == p.BriefRow(int64(a.BriefID)).ConceptID
		if sameConcept && !row.CreatedAt.After(a.SubmittedAt.Time) && row.Verdict != string(product.ModelSentBack) {
			then = append(then, row)
		}
	}
	return p.ModelsAmong(then)
}

// ModelDue is the day by which the studio wants an outside modeler's next delivery, or "".
func (p *Project) ModelDue(modeler Invitation) string {
	if last, delivered := seq.Last(p.NotesFor(modeler), func(row db.ModelNote) bool { return row.Delivery }); delivered {
		return last.ReworkDue
	}
	if brief := p.AgreedBrief(); Confirmed(brief) {
		return Decode[product.BriefSpec](brief.Spec).Due
	}
	return ""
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
