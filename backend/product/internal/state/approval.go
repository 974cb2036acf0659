package state

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Approval shows the submission with the given index.
func (v View) Approval(index int, quotes []product.Quote) product.Approval {
	row := v.Approvals[index]
	round, _ := seq.Last(v.Rounds, func(r db.Round) bool { return r.ID == row.RoundID })
	t := v.Task(round.TaskID)
	approval := product.Approval{
		Number: index + 1, Status: product.ApprovalStatus(row.Status), Note: row.Note, Reason: row.Reason,
		SubmittedBy: v.NameOf(row.SubmittedBy), SubmittedAt: v.Call.Local(row.SubmittedAt),
		Brief: v.Brief(int64(row.BriefID)), Task: t.Code(), Factory: t.Factory.Name, Round: v.Round(round),
		Revisions: Decode[[]product.Revision](row.Revisions),
		Levels:    v.levels(NewBallot(row, v.Roster, v.Decisions), row.Status == string(product.Pending)),
		SignOffs:  seq.Map(Decode[[]FrozenSignOff](row.SignOffs), v.frozenSignOff),
		MaySign:   row.Status == string(product.Pending) && v.maySign(v.Call.Actor),
	}
	approval.LineUp = v.frozenLineUp(row)
	approval.Round.KeptFor = seq.Where(approval.Round.KeptFor, func(k product.KeptFor) bool {
		return k.Version <= approval.Brief.Version
	})
	for _, frozen := range approval.Revisions { // A photo's address depends on today's public URL.
		for i, photo := range frozen.Photos {
			frozen.Photos[i] = photo.On(v.Call.Site)
		}
	}
	if quote, ok := seq.Last(quotes, func(q product.Quote) bool { return IDIn(q.ID) == int64(row.QuoteID) }); ok {
		approval.Quote = &quote
	}
	return approval
}

func (v View) levels(b Ballot, pending bool) []product.ApprovalLevel {
	levels := make([]product.ApprovalLevel, len(b.Levels))
	for i, level := range b.Levels {
		levels[i].Name = level.Name
		switch {
		case i < b.Current():
			levels[i].Decision = "skipped"
		case pending && i == b.Current():
			levels[i].WaitingFor = seq.Map(b.WaitingFor(), v.NameOf)
		case pending:
			levels[i].Approvers = seq.Map(b.Candidates(i), v.NameOf)
		}
	}
	for _, h := range b.HandOffs {
		shown := product.ApprovalHandOver{By: h.By, To: v.NameOf(h.To), Reason: h.Reason, At: h.At.In(v.Call.Site.Zone)}
		levels[h.Level].HandOvers = append(levels[h.Level].HandOvers, shown)
	}
	for _, decision := range b.Signed {
		level := &levels[decision.Level-1]
		level.Decision = string(product.Rejected)
		level.By = v.NameOf(decision.UserID)
		level.At = v.Call.Local(decision.CreatedAt)
		if decision.Approved {
			level.Decision = string(product.Approved)
		}
		if v.Call.Actor.SeesPrices() || v.OwnedBy(v.Call.Actor) {
			level.Comment = decision.Comment
		}
	}
	return levels
}

func (p *Project) pendingApproval() (db.Approval, bool) {
	return seq.Last(p.Approvals, func(a db.Approval) bool { return a.Status == string(product.Pending) })
}

// PendingBallot is for a project in approval, which always has a pending submission.
func (p *Project) PendingBallot() (db.Approval, Ballot) {
	pending, _ := p.pendingApproval()
	return pending, NewBallot(pending, p.Roster, p.Decisions)
}

func (p *Project) maySign(actor action.Actor) bool {
	_, b := p.PendingBallot()
	_, err := b.LevelFor(actor.UserID, true)
	return err == nil
}

// Submittable returns why the task's latest round cannot be submitted, or nil.
func (p *Project) Submittable(t Task) error {
	current, _ := p.CurrentBrief()
	switch {
	case t.Alongside:
		return action.Refused("%s是另外打的，不能用来签样。请用产品本身的样品提交。", t.RoundName())
	case t.Round.Status != string(product.Passed) && !t.Round.Approvable:
		return action.Refused("%s不能用来签样。请继续打到可以签样的类型，通过后再提交。", t.RoundName())
	case t.Round.Status != string(product.Passed):
		return action.Refused("%s还没有通过，请先通过样品再提交审批。", t.RoundName())
	case t.Round.Superseded || !t.Round.Approvable:
		return action.Refused("%s已不能用来签样，请再打一轮。", t.RoundName())
	case !Confirmed(current):
		return action.Refused("%s 的%s v%d 还没有确认。请填好并确认；改版的草稿不想要了，也可以放弃。", p.Label(), p.BriefName(), current.Version)
	case p.Outdated(t):
		return action.Refused("%s是按%s v%d 做的，现在已经是 v%d。样品仍然符合新版，请沿用到新版；否则请再打一轮。",
			t.RoundName(), p.BriefName(), p.BriefRow(t.Round.BriefID).Version, current.Version)
	}
	return cmp.Or(p.checkAllPassed(t), t.CheckUnblocked(), p.checkSignedOff())
}

// AdmitApprovers lets in those who have yet to sign, should the project be private.
func (p *Project) AdmitApprovers(c *action.Call, b Ballot) error {
	for level := b.Current(); level < len(b.Levels); level++ {
		for _, id := range b.Candidates(level) {
			if err := c.DB.AddMember(c, p.ID, id, true); err != nil {
				return err
			}
		}
	}
	return nil
}

// ApprovalCall is the notice for those who can sign the current level.
func (p *Project) ApprovalCall(b Ballot) notice.Notice {
	return p.News(notice.ApprovalWaiting, link.ApprovalReview, "%s 提交的申请等你审批（%s）",
		p.NameOf(b.Submitter), b.Levels[b.Current()].Name)
}

// TopicApproval makes a form about the submission stale.
const TopicApproval action.Topic = "approval"
