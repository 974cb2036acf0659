package approval

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// SubmitInput names the sample to approve.
type SubmitInput struct {
	product.TaskInput

	Note string `json:"note,omitempty" label:"给审批人的说明" jsonschema:"What the approver should know."`
}

// Submit asks for final approval of one passed round, and freezes what the approvers will see.
var Submit = action.DefineOn(action.Spec{
	Name: flow.SubmitProductApproval, Title: "提交最终审批", Who: action.OwnerOr(), HighRisk: true,
	Description: "Submit a passed sample round for final approval.",
}, state.Find, submit)

func submit(c *action.Call, p *state.Project, in SubmitInput) (product.Project, error) {
	t, err := taskToSubmit(c, p, in.TaskInput)
	if err != nil {
		return product.Project{}, err
	}
	settings, err := team.LoadSettings(c)
	if err != nil {
		return product.Project{}, err
	}
	b, err := p.OpenBallot(c, settings, settings.ApprovalLevels...)
	if err != nil {
		return product.Project{}, err
	}
	if err := c.Confirm("用%s提交最终审批，共 %d 级。审批期间不能再改", t.RoundName(), len(b.Levels)); err != nil {
		return product.Project{}, err
	}
	if err := freeze(c, p, t, b, in.Note); err != nil {
		return product.Project{}, err
	}
	if err := p.Move(c, flow.Approval, "用%s提交了最终审批", t.RoundName()); err != nil {
		return product.Project{}, err
	}
	if err := c.Reverse(flow.WithdrawApproval, product.ReasonInput{Input: p.Input(), Reason: state.Undone}); err != nil {
		return product.Project{}, err
	}
	if err := callApprovers(c, p, b); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
}

func taskToSubmit(c *action.Call, p *state.Project, in product.TaskInput) (state.Task, error) {
	ready := func(t state.Task) bool { return p.Submittable(t) == nil }
	open := seq.Prefer(p.OpenTasks(), func(t state.Task) bool { return !t.Alongside })
	if in.Task == "" && len(open) > 0 && !slices.ContainsFunc(open, ready) {
		return state.Task{}, p.Submittable(open[0]) // Asking which task would be pointless.
	}
	t, err := p.PickTask(c, in, ready)
	if err != nil {
		return t, err
	}
	return t, p.Submittable(t)
}

// freeze stores the submission.
func freeze(c *action.Call, p *state.Project, t state.Task, b state.Ballot, note string) error {
	quotes, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return err
	}
	quote, _ := seq.Last(quotes, func(row db.QuotesRow) bool { return row.Quote.FactoryID == t.FactoryID })
	if err := p.AdmitApprovers(c, b); err != nil {
		return err
	}
	if err := c.DB.VoidPendingSignOffs(c, p.ID); err != nil { // Only those that are out of date are left.
		return err
	}
	v, err := p.View(c)
	if err != nil {
		return err
	}
	err = c.DB.AddApproval(c, db.AddApprovalParams{
		ProjectID: p.ID, RoundID: t.Round.ID, BriefID: storage.OptionalID(state.BriefOf(t.Round)),
		QuoteID:   storage.OptionalID(quote.Quote.ID),
		Revisions: state.Encode(seq.Map(t.Revisions, v.Revision)), Chain: state.Encode(b.Rules), Note: note,
		SignOffs:    state.Encode(p.FrozenSignOffs()),
		SubmittedBy: c.Actor.UserID, SubmittedAt: c.Stamp(),
	})
	if err != nil {
		return err
	}
	return v.FreezeLineUp(t)
}

func callApprovers(c *action.Call, p *state.Project, b state.Ballot) error {
	return p.ApprovalCall(b).Tell(c, b.WaitingFor()...)
}

// Withdraw takes a submission back. The passed round still counts.
var Withdraw = action.DefineOn(action.Spec{
	Name: flow.WithdrawApproval, Title: "撤回审批", Who: action.OwnerOr(), Irreversible: true,
	Description: "Take a pending submission back. The project returns to sampling, and its pass stands.",
}, state.Find, func(c *action.Call, p *state.Project, in product.ReasonInput) (product.Project, error) {
	if err := c.Fresh(state.TopicApproval); err != nil {
		return product.Project{}, err
	}
	if err := c.DB.SettleApproval(c, p.ID, string(product.Withdrawn), in.Reason); err != nil {
		return product.Project{}, err
	}
	if err := p.Move(c, flow.Sampling, "撤回了审批%s", state.Because(in.Reason)); err != nil {
		return product.Project{}, err
	}
	_, b := p.PendingBallot()
	news := p.News(notice.ApprovalDecided, link.ApprovalReview, "%s 撤回了审批，不用再处理%s", c.Actor.Name, state.Because(in.Reason))
	if err := news.Tell(c, append(b.WaitingFor(), b.Submitter, p.OwnerID)...); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
})
