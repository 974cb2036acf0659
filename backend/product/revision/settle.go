package revision

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Input names a revision.
type Input struct {
	Revision string `json:"revision" label:"修改意见" jsonschema:"The revision's code, such as F-12."`
	Project  string `json:"project,omitempty" label:"项目" jsonschema:"If given, the revision must belong to this project."`
}

// Ref says which project is meant.
func (in Input) Ref() product.Ref {
	return product.Ref{Project: in.Project, Kind: action.KindRevision, Part: in.Revision}
}

func revisionRow(p *state.Project, in Input) db.Revision {
	row, _ := seq.Last(p.Revisions, func(row db.Revision) bool { return row.ID == state.IDIn(in.Revision) })
	return row
}

// findAuthored finds the project of a revision, whose author has an owner's rights over it.
func findAuthored[In state.Referrer](c *action.Call, in In) (state.Authored, error) {
	p, err := state.Find(c, in)
	if err != nil {
		return state.Authored{}, err
	}
	row := revisionRow(p, Input{Revision: in.Ref().Part})
	return state.Authored{Project: p, AuthorID: row.AuthorID}, nil
}

// Resolve confirms that a revision has been fixed.
var Resolve = action.DefineOn(action.Spec{
	Name: flow.ResolveRevision, Title: "确认意见已改好", Who: state.Samplers,
	Description: "Confirm that a revision is fixed. Its author may too.",
}, findAuthored, func(c *action.Call, p state.Authored, in Input) (product.Revision, error) {
	return setStatus(c, p.Project, in, product.Fixed, "")
})

// ReportFixed enters a factory's word that a revision is fixed. The studio must still confirm it.
var ReportFixed = action.DefineOn(action.Spec{
	Name: flow.ReportRevisionFixed, Title: "代录：工厂称已改", Who: state.Samplers,
	Description: "Enter the factory's word that a revision is fixed. It blocks until the studio confirms it. " +
		"Its author may too.",
}, findAuthored, func(c *action.Call, p state.Authored, in Input) (product.Revision, error) {
	return setStatus(c, p.Project, in, product.ReportedFixed, "")
})

// ReopenInput names a revision that is not right yet.
type ReopenInput struct {
	Input

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What is still wrong."`
}

// Reopen opens a revision again, under its old number.
var Reopen = action.DefineOn(action.Spec{
	Name: flow.ReopenRevision, Title: "没改好，重新打开", Who: state.Samplers,
	Description: "Open a revision again. Its author may too.",
}, findAuthored, func(c *action.Call, p state.Authored, in ReopenInput) (product.Revision, error) {
	return setStatus(c, p.Project, in.Input, product.RevisionOpen, in.Reason)
})

// WaiveInput names a flaw that the studio accepts.
type WaiveInput struct {
	Input

	Reason string `json:"reason" label:"让步的理由" max:"2000" jsonschema:"Why it is acceptable. The approver sees this."`
}

// Waive accepts a flaw as it is.
var Waive = action.DefineOn(action.Spec{
	Name: flow.WaiveRevision, Title: "让步接收", Who: action.OwnerOr(),
	Description: "Accept a revision's flaw as it is, with a reason that the approver sees.",
}, state.Find, func(c *action.Call, p *state.Project, in WaiveInput) (product.Revision, error) {
	return setStatus(c, p, in.Input, product.Waived, in.Reason)
})

func setStatus(
	c *action.Call, p *state.Project, in Input, to product.RevisionStatus, reason string,
) (product.Revision, error) {
	row, err := liveRevision(c, p, in, false)
	if err != nil {
		return product.Revision{}, err
	}
	t := p.Task(row.TaskID)
	if err := t.CheckMark(row, to); err != nil {
		return product.Revision{}, err
	}
	if to != product.ReportedFixed {
		if err := c.DB.JudgeRevision(c, row.ID, t.Round.Number); err != nil {
			return product.Revision{}, err
		}
	}
	change := db.MarkRevisionParams{ID: row.ID, Status: string(to), Reason: reason}
	if to.Settled() {
		change.SettledBy = storage.OptionalID(c.Actor.UserID)
	}
	if err := c.DB.MarkRevision(c, change); err != nil {
		return product.Revision{}, err
	}
	if err := reverseMark(c, p, row, to); err != nil {
		return product.Revision{}, err
	}
	c.Record(action.Topic(state.RevisionCode(row)), "把 %s标为%s%s",
		state.RevisionName(row), to.Label(), state.Because(reason))
	return result(c, p, in)
}

// reverseMark declares the way back from a status to the one that the revision had.
func reverseMark(c *action.Call, p *state.Project, was db.Revision, now product.RevisionStatus) error {
	in := Input{Revision: state.RevisionCode(was)}
	switch product.RevisionStatus(was.Status) {
	case product.Fixed:
		return c.Reverse(flow.ResolveRevision, in)
	case product.Waived:
		if !p.OwnedBy(c.Actor) { // Only the owner accepts a flaw.
			return nil
		}
		return c.Reverse(flow.WaiveRevision, WaiveInput{Input: in, Reason: was.Reason})
	case product.ReportedFixed:
		if err := c.Reverse(flow.ReportRevisionFixed, in); err != nil {
			return err
		}
	case product.RevisionOpen:
	}
	if now == product.RevisionOpen {
		return nil
	}
	return c.Reverse(flow.ReopenRevision, ReopenInput{Input: in, Reason: was.Reason})
}

// liveRevision returns a revision of an open task, if it is as the caller saw it, and deleted or not as wanted.
func liveRevision(c *action.Call, p *state.Project, in Input, wantDeleted bool) (db.Revision, error) {
	row := revisionRow(p, in)
	if err := c.Fresh(action.Topic(state.RevisionCode(row))); err != nil {
		return row, err
	}
	deleted := !row.DeletedAt.IsZero()
	switch {
	case p.FigureIsGone(row):
		return row, action.Refused("%s所说的那一款已经去掉了，请先恢复那一款。", state.RevisionName(row))
	case deleted && !wantDeleted:
		return row, action.Refused("%s已删除，请先恢复它。", state.RevisionName(row))
	case !deleted && wantDeleted:
		return row, action.Refused("%s没有被删除，不需要恢复。", state.RevisionName(row))
	}
	return row, p.Task(row.TaskID).CheckOpen()
}

func result(c *action.Call, p *state.Project, in Input) (product.Revision, error) {
	v, err := p.View(c)
	if err != nil {
		return product.Revision{}, err
	}
	return v.Revision(revisionRow(v.Project, in)), nil
}
