package state

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Revision shows a revision.
func (v View) Revision(row db.Revision) product.Revision {
	return product.Revision{
		RevisionDetails: Decode[product.RevisionDetails](row.Details), ID: RevisionCode(row), Number: int(row.Number),
		Round: int(row.RaisedRound), Figure: v.FigureRow(row.FigureID).Name,
		Text: row.Body, Blocking: row.Blocking, Status: product.RevisionStatus(row.Status), Reason: row.Reason,
		JudgedRound: int(row.JudgedRound), Pin: Decode[*product.Pin](row.Pin), EarlierPins: Decode[[]product.Pin](row.EarlierPins),
		Photos: v.Files(asset.Revisions.Of(row.ID)), Author: v.NameOf(row.AuthorID),
		SettledBy: v.NameOf(int64(row.SettledBy)),
		CreatedAt: v.Call.Local(row.CreatedAt), SentAt: v.Call.Local(row.SentAt), Deleted: !row.DeletedAt.IsZero(),
	}
}

// RevisionCode is what people type for a revision.
func RevisionCode(row db.Revision) string { return action.KindRevision.Code(row.ID) }

// RevisionName names a revision by its code and its first words.
func RevisionName(row db.Revision) string {
	return RevisionCode(row) + "「" + text.Clip(row.Body, 30) + "」"
}

// FigureIsGone reports whether a revision is about a figure that has been removed.
func (p *Project) FigureIsGone(row db.Revision) bool {
	return p.FigureRow(row.FigureID).ID != int64(row.FigureID)
}

// Unsettled reports whether a revision is neither fixed nor waived.
func Unsettled(row db.Revision) bool { return !product.RevisionStatus(row.Status).Settled() }

// Blockers returns the revisions that keep a round from passing.
func (t Task) Blockers() []db.Revision {
	return seq.Where(t.Revisions, func(row db.Revision) bool { return row.Blocking && Unsettled(row) })
}

// CheckUnblocked refuses while there are blockers, and names them.
func (t Task) CheckUnblocked() error { return t.refuseFor(t.Blockers()) }

// BlockersOf returns the blockers that are about just this figure.
func (t Task) BlockersOf(figure db.Figure) []db.Revision {
	return seq.Where(t.Blockers(), func(row db.Revision) bool { return int64(row.FigureID) == figure.ID })
}

// CheckFiguresUnblocked is [Task.CheckUnblocked] for some figures, which their own blockers and those of the whole series hold up.
func (t Task) CheckFiguresUnblocked(figures []db.Figure) error {
	blockers := t.BlockersOf(db.Figure{})
	for _, figure := range figures {
		blockers = append(blockers, t.BlockersOf(figure)...)
	}
	return t.refuseFor(blockers)
}

func (t Task) refuseFor(blockers []db.Revision) error {
	if len(blockers) == 0 {
		return nil
	}
	return action.Refused("%s还有 %d 条必改意见未解决：%s。请先确认改好，或让步接收。",
		t.RoundName(), len(blockers), strings.Join(seq.Map(blockers[:min(len(blockers), 5)], RevisionName), "、"))
}

// NewRevision is what a revision is raised with. With no figure, it is about them all.
type NewRevision struct {
	Text     string
	Details  product.RevisionDetails
	Blocking bool
	Figure   db.Figure
}

// AddRevision raises a revision in the task's latest round.
func (p *Project) AddRevision(c *action.Call, t Task, in NewRevision) (db.Revision, error) {
	latest, _ := seq.Last(p.Revisions, func(row db.Revision) bool { return row.TaskID == t.ID })
	return c.DB.AddRevision(c, db.AddRevisionParams{
		ProjectID: p.ID, TaskID: t.ID, Number: latest.Number + 1, RaisedRound: t.Round.Number, Body: in.Text,
		FigureID: storage.OptionalID(in.Figure.ID),
		Details:  Encode(in.Details), Blocking: in.Blocking, AuthorID: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
}

// Authored is a project as seen from one revision, over which that revision's author has an owner's rights.
type Authored struct {
	*Project

	AuthorID int64
}

// OwnedBy counts the author as an owner.
func (a Authored) OwnedBy(actor action.Actor) bool {
	return actor.Is(a.AuthorID) || a.Project.OwnedBy(actor)
}

// CheckMark refuses a status that says nothing new. To find a carried-over revision still open is news once a round.
func (t Task) CheckMark(row db.Revision, to product.RevisionStatus) error {
	from := product.RevisionStatus(row.Status)
	switch {
	case from == product.RevisionOpen && to == product.RevisionOpen:
		if max(row.RaisedRound, row.JudgedRound) == t.Round.Number {
			return action.Refused("%s已经是「%s」，不需要重新打开。", RevisionName(row), from.Label())
		}
	case from == to || from.Settled() && to != product.RevisionOpen:
		return action.Refused("%s已经是「%s」了。要改判，请先重新打开它。", RevisionName(row), from.Label())
	}
	return nil
}

// Untouched reports whether nothing rests on the revision yet: no factory has seen it, and nobody has settled it.
func Untouched(row db.Revision) bool { return row.SentAt.IsZero() && Unsettled(row) }
