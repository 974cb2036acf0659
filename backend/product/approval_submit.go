package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// SubmitInput names the sample to approve.
type SubmitInput struct {
	TaskInput

	Note string `json:"note,omitempty" label:"给审批人的说明" jsonschema:"What the approver should know."`
}

// Submit asks for final approval of one passed round, and freezes what the approvers will see.
var Submit = action.DefineOn(action.Spec{
	Name: "submit_product_approval", Title: "提交最终审批", Who: action.OwnerOr(), HighRisk: true,
	Description: "Submit a passed sample round for final approval.",
}, find, submit)

func submit(c *action.Call, p *project, in SubmitInput) (Project, error) {
	t, err := p.taskToSubmit(c, in.TaskInput)
	if err != nil {
		return Project{}, err
	}
	settings, err := team.LoadSettings(c)
	if err != nil {
		return Project{}, err
	}
	b := ballot{
		chain:     chain{Levels: settings.ApprovalLevels, AllowSelf: settings.AllowSelfApproval, AllowSkip: settings.AllowSkipLevel},
		submitter: c.Actor.UserID, approvers: p.roster.With(action.Approver),
	}
	if err := b.checkStaffed(); err != nil {
		return Project{}, err
	}
	if err := c.Confirm("用%s提交最终审批，共 %d 级。审批期间不能再改", t.roundName(), len(b.Levels)); err != nil {
		return Project{}, err
	}
	if err := p.freeze(c, t, b, in.Note); err != nil {
		return Project{}, err
	}
	if err := p.move(c, flow.Approval, "用%s提交了最终审批", t.roundName()); err != nil {
		return Project{}, err
	}
	if err := c.Reverse("withdraw_approval", ReasonInput{Input: p.input(), Reason: undone}); err != nil {
		return Project{}, err
	}
	if err := p.callApprovers(c, b); err != nil {
		return Project{}, err
	}
	return p.head(c)
}

func (p *project) taskToSubmit(c *action.Call, in TaskInput) (task, error) {
	ready := func(t task) bool { return p.submittable(t) == nil }
	if open := p.openTasks(); in.Task == "" && len(open) > 0 && !slices.ContainsFunc(open, ready) {
		return task{}, p.submittable(open[0]) // Asking which task would be pointless.
	}
	t, err := p.pickTask(c, in, ready)
	if err != nil {
		return t, err
	}
	return t, p.submittable(t)
}

// submittable returns why the task's latest round cannot be submitted, or nil.
func (p *project) submittable(t task) error {
	current, _ := p.currentBrief()
	switch {
	case t.round.Status != string(Passed) && !t.round.SignOff:
		return action.Refused("%s不能用来签样。请继续打到可以签样的类型，通过后再提交。", t.roundName())
	case t.round.Status != string(Passed):
		return action.Refused("%s还没有通过，请先通过样品再提交审批。", t.roundName())
	case t.round.Superseded || !t.round.SignOff:
		return action.Refused("%s已不能用来签样，请再打一轮。", t.roundName())
	case !confirmed(current):
		return action.Refused("%s 的建模需求单 v%d 还没有确认。请填好并确认；改版的草稿不想要了，也可以放弃。", p.Label(), current.Version)
	case p.outdated(t):
		return action.Refused("%s是按建模需求单 v%d 做的，现在已经是 v%d。样品仍然符合新版，请沿用到新版；否则请再打一轮。",
			t.roundName(), p.briefRow(t.round.BriefID).Version, current.Version)
	}
	return t.checkUnblocked()
}

// freeze stores the submission.
func (p *project) freeze(c *action.Call, t task, b ballot, note string) error {
	quotes, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return err
	}
	quote, _ := last(quotes, func(row db.QuotesRow) bool { return row.Quote.FactoryID == t.FactoryID })
	if err := p.admitApprovers(c, b); err != nil {
		return err
	}
	v, err := p.view(c)
	if err != nil {
		return err
	}
	return c.DB.AddApproval(c, db.AddApprovalParams{
		ProjectID: p.ID, RoundID: t.round.ID, BriefID: storage.OptionalID(briefOf(t.round)),
		QuoteID:   storage.OptionalID(quote.Quote.ID),
		Revisions: encode(each(t.revisions, v.revision)), Chain: encode(b.chain), Note: note,
		SubmittedBy: c.Actor.UserID, SubmittedAt: c.Stamp(),
	})
}

// admitApprovers lets in those who have yet to sign, should the project be private.
func (p *project) admitApprovers(c *action.Call, b ballot) error {
	for level := b.current(); level < len(b.Levels); level++ {
		for _, id := range b.candidates(level) {
			if err := c.DB.AddMember(c, p.ID, id, true); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *project) callApprovers(c *action.Call, b ballot) error {
	return p.approvalCall(b).Tell(c, b.waitingFor()...)
}

func (p *project) approvalCall(b ballot) notice.Notice {
	return p.news(notice.ApprovalWaiting, link.ApprovalReview, "%s 提交的申请等你审批（%s）", p.name(b.submitter), b.Levels[b.current()].Name)
}

// Withdraw takes a submission back. The passed round still counts.
var Withdraw = action.DefineOn(action.Spec{
	Name: "withdraw_approval", Title: "撤回审批", Who: action.OwnerOr(), Irreversible: true,
	Description: "Take a pending submission back. The project returns to sampling, and its pass stands.",
}, find, func(c *action.Call, p *project, in ReasonInput) (Project, error) {
	if err := c.Fresh(topicApproval); err != nil {
		return Project{}, err
	}
	if err := c.DB.SettleApproval(c, p.ID, string(Withdrawn), in.Reason); err != nil {
		return Project{}, err
	}
	if err := p.move(c, flow.Sampling, "撤回了审批%s", because(in.Reason)); err != nil {
		return Project{}, err
	}
	_, b := p.pendingBallot()
	news := p.news(notice.ApprovalDecided, link.ApprovalReview, "%s 撤回了审批，不用再处理%s", c.Actor.Name, because(in.Reason))
	if err := news.Tell(c, append(b.waitingFor(), b.submitter, p.OwnerID)...); err != nil {
		return Project{}, err
	}
	return p.head(c)
})
