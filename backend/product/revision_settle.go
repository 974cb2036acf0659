package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// RevisionInput names a revision.
type RevisionInput struct {
	Revision string `json:"revision" label:"修改意见" jsonschema:"The revision's code, such as F-12."`
	Project  string `json:"project,omitempty" label:"项目" jsonschema:"If given, the revision must belong to this project."`
}

func (in RevisionInput) locate(c *action.Call) (*project, error) {
	return byPart(c, action.KindRevision, in.Revision, c.DB.ProjectOfRevision, in.Project)
}

func (p *project) revisionRow(in RevisionInput) db.Revision {
	row, _ := last(p.revisions, func(row db.Revision) bool { return row.ID == idIn(in.Revision) })
	return row
}

// authored is a project as seen from one revision, over which that revision's author has an owner's rights.
type authored struct {
	*project

	authorID int64
}

func findAuthored[In interface{ named() RevisionInput }](c *action.Call, in In) (authored, error) {
	p, err := in.named().locate(c)
	if err != nil {
		return authored{}, err
	}
	return authored{project: p, authorID: p.revisionRow(in.named()).AuthorID}, nil
}

func (in RevisionInput) named() RevisionInput { return in }

// Next filters by the rights over the project, because the runner would take the author for its owner.
func (a authored) Next(c *action.Call) []action.Step {
	return where(a.project.Next(c), func(step action.Step) bool { return c.May(step.Action, a.project) })
}

func (a authored) OwnedBy(actor action.Actor) bool {
	return actor.Is(a.authorID) || a.project.OwnedBy(actor)
}

// ResolveRevision confirms that a revision has been fixed.
var ResolveRevision = action.DefineOn(action.Spec{
	Name: "resolve_revision", Title: "确认意见已改好", Who: samplers,
	Description: "Confirm that a revision is fixed. Its author may too.",
}, findAuthored, func(c *action.Call, p authored, in RevisionInput) (Revision, error) {
	return p.mark(c, in, Fixed, "")
})

// ReportRevisionFixed enters a factory's word that a revision is fixed. The studio must still confirm it.
var ReportRevisionFixed = action.DefineOn(action.Spec{
	Name: "report_revision_fixed", Title: "代录：工厂称已改", Who: samplers,
	Description: "Enter the factory's word that a revision is fixed. It blocks until the studio confirms it. " +
		"Its author may too.",
}, findAuthored, func(c *action.Call, p authored, in RevisionInput) (Revision, error) {
	return p.mark(c, in, ReportedFixed, "")
})

// ReopenInput names a revision that is not right yet.
type ReopenInput struct {
	RevisionInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What is still wrong."`
}

// ReopenRevision opens a revision again, under its old number.
var ReopenRevision = action.DefineOn(action.Spec{
	Name: "reopen_revision", Title: "没改好，重新打开", Who: samplers,
	Description: "Open a revision again. Its author may too.",
}, findAuthored, func(c *action.Call, p authored, in ReopenInput) (Revision, error) {
	return p.mark(c, in.RevisionInput, RevisionOpen, in.Reason)
})

// WaiveInput names a flaw that the studio accepts.
type WaiveInput struct {
	RevisionInput

	Reason string `json:"reason" label:"让步的理由" max:"2000" jsonschema:"Why it is acceptable. The approver sees this."`
}

// WaiveRevision accepts a flaw as it is.
var WaiveRevision = action.DefineOn(action.Spec{
	Name: "waive_revision", Title: "让步接收", Who: action.OwnerOr(),
	Description: "Accept a revision's flaw as it is, with a reason that the approver sees.",
}, find, func(c *action.Call, p *project, in WaiveInput) (Revision, error) {
	return p.mark(c, in.RevisionInput, Waived, in.Reason)
})

func (p *project) mark(c *action.Call, in RevisionInput, to RevisionStatus, reason string) (Revision, error) {
	row, err := p.liveRevision(c, in, false)
	if err != nil {
		return Revision{}, err
	}
	t := p.task(row.TaskID)
	if err := t.checkMark(row, to); err != nil {
		return Revision{}, err
	}
	if to != ReportedFixed {
		if err := c.DB.JudgeRevision(c, row.ID, t.round.Number); err != nil {
			return Revision{}, err
		}
	}
	change := db.MarkRevisionParams{ID: row.ID, Status: string(to), Reason: reason}
	if to.Settled() {
		change.SettledBy = storage.OptionalID(c.Actor.UserID)
	}
	if err := c.DB.MarkRevision(c, change); err != nil {
		return Revision{}, err
	}
	if err := p.reverseMark(c, row, to); err != nil {
		return Revision{}, err
	}
	c.Record(action.Topic(revisionCode(row)), "把 %s标为%s%s", revisionName(row), to.Label(), because(reason))
	return p.revisionAfter(c, in)
}

// reverseMark declares the way back from a status to the one that the revision had.
func (p *project) reverseMark(c *action.Call, was db.Revision, now RevisionStatus) error {
	in := RevisionInput{Revision: revisionCode(was)}
	switch RevisionStatus(was.Status) {
	case Fixed:
		return c.Reverse("resolve_revision", in)
	case Waived:
		if !p.OwnedBy(c.Actor) { // Only the owner accepts a flaw.
			return nil
		}
		return c.Reverse("waive_revision", WaiveInput{RevisionInput: in, Reason: was.Reason})
	case ReportedFixed:
		if err := c.Reverse("report_revision_fixed", in); err != nil {
			return err
		}
	case RevisionOpen:
	}
	if now == RevisionOpen {
		return nil
	}
	return c.Reverse("reopen_revision", ReopenInput{RevisionInput: in, Reason: was.Reason})
}

// checkMark refuses a status that says nothing new. To find a carried-over revision still open is news once a round.
func (t task) checkMark(row db.Revision, to RevisionStatus) error {
	from := RevisionStatus(row.Status)
	switch {
	case from == RevisionOpen && to == RevisionOpen:
		if max(row.RaisedRound, row.JudgedRound) == t.round.Number {
			return action.Refused("%s已经是「%s」，不需要重新打开。", revisionName(row), from.Label())
		}
	case from == to || from.Settled() && to != RevisionOpen:
		return action.Refused("%s已经是「%s」了。要改判，请先重新打开它。", revisionName(row), from.Label())
	}
	return nil
}

// liveRevision returns a revision of an open task, if it is as the caller saw it, and deleted or not as wanted.
func (p *project) liveRevision(c *action.Call, in RevisionInput, wantDeleted bool) (db.Revision, error) {
	row := p.revisionRow(in)
	if err := c.Fresh(action.Topic(revisionCode(row))); err != nil {
		return row, err
	}
	switch deleted := !row.DeletedAt.IsZero(); {
	case deleted && !wantDeleted:
		return row, action.Refused("%s已删除，请先恢复它。", revisionName(row))
	case !deleted && wantDeleted:
		return row, action.Refused("%s没有被删除，不需要恢复。", revisionName(row))
	}
	return row, p.task(row.TaskID).checkOpen()
}

func (p *project) revisionAfter(c *action.Call, in RevisionInput) (Revision, error) {
	v, err := p.viewAfter(c)
	return v.revision(p.revisionRow(in)), err
}
