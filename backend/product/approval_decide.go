package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const topicApproval action.Topic = "approval"

// ApproveInput names the project to approve.
type ApproveInput struct {
	Input

	Comment string `json:"comment,omitempty" label:"审批意见" jsonschema:"For the owner, buyers, approvers and managers only."`
}

// Approve signs one level. The last level approves the product.
var Approve = action.DefineOn(action.Spec{
	Name: "approve_product", Title: "审批通过", Who: action.Only(action.Approver), HighRisk: true, Irreversible: true,
	Description: "Sign the current approval level. The last level approves the product for good.",
}, find, approve)

func approve(c *action.Call, p *project, in ApproveInput) (Project, error) {
	pending, b := p.pendingBallot()
	level, err := b.levelFor(c.Actor.UserID, true)
	if err != nil {
		return Project{}, err
	}
	name, final := b.Levels[level].Name, level == len(b.Levels)-1
	then := "这是最后一级，项目将结束，之后不能再改"
	if !final {
		then = "之后交给「" + b.Levels[level+1].Name + "」"
	}
	if err := c.Confirm("通过「%s」。%s", name, then); err != nil {
		return Project{}, err
	}
	if err := sign(c, pending, level, true, in.Comment); err != nil {
		return Project{}, err
	}
	if final {
		return p.finishApproval(c, name)
	}
	c.Record(topicApproval, "通过了「%s」，%s", name, then)
	head, err := p.head(c)
	if err != nil {
		return Project{}, err
	}
	_, b = p.pendingBallot()
	return head, p.callApprovers(c, b)
}

func (p *project) finishApproval(c *action.Call, level string) (Project, error) {
	if err := c.DB.SettleApproval(c, p.ID, string(Approved), ""); err != nil {
		return Project{}, err
	}
	if err := p.windUp(c); err != nil {
		return Project{}, err
	}
	if err := p.move(c, flow.Approved, "通过了「%s」", level); err != nil {
		return Project{}, err
	}
	if err := p.tellEveryone(c, p.news(notice.ApprovalDecided, link.ApprovalReview, "%s 审批通过了", c.Actor.Name)); err != nil {
		return Project{}, err
	}
	return p.head(c)
}

// RejectInput says where a submission is sent back to, and why.
type RejectInput struct {
	ReturnInput

	Comment string `json:"comment,omitempty" label:"审批意见" jsonschema:"For the owner, buyers, approvers and managers only."`
}

// Reject sends a submission back for rework.
var Reject = action.DefineOn(action.Spec{
	Name: "reject_product_for_revision", Title: "打回修改", Who: action.Only(action.Approver), HighRisk: true,
	Irreversible: true,
	Description:  "Send a submission back to concept, modeling or sampling, with a reason. Every pass is superseded.",
}, find, reject)

// reworkPage is where the work goes on after a rejection.
var reworkPage = map[flow.Stage]link.Page{
	flow.Concept: link.ImageReview, flow.Modeling: link.ModelBrief, flow.Sampling: link.SampleFeedback,
}

func reject(c *action.Call, p *project, in RejectInput) (Project, error) {
	pending, b := p.pendingBallot()
	level, err := b.levelFor(c.Actor.UserID, false)
	if err != nil {
		return Project{}, err
	}
	if err := p.checkWayBack(c, in.Stage); err != nil {
		return Project{}, err
	}
	if err := c.Confirm("打回到「%s」%s。%s", in.Stage.Label(), because(in.Reason), backEffects(in.Stage)); err != nil {
		return Project{}, err
	}
	if err := sign(c, pending, level, false, in.Comment); err != nil {
		return Project{}, err
	}
	if err := p.sendBack(c, pending, in.ReturnInput); err != nil {
		return Project{}, err
	}
	news := p.news(notice.ApprovalDecided, reworkPage[in.Stage], "%s 把审批打回到「%s」%s", c.Actor.Name, in.Stage.Label(), because(in.Reason))
	if in.Stage == flow.Sampling {
		news.Text += "，新的一轮还没有交期，请定一个"
	}
	if err := p.tellEveryone(c, news); err != nil {
		return Project{}, err
	}
	return p.head(c)
}

func (p *project) sendBack(c *action.Call, pending db.Approval, in ReturnInput) error {
	if err := c.DB.SettleApproval(c, p.ID, string(Rejected), in.Reason); err != nil {
		return err
	}
	if err := p.goBack(c, in.Stage); err != nil {
		return err
	}
	if in.Stage == flow.Sampling {
		submitted, _ := last(p.rounds, func(r db.Round) bool { return r.ID == pending.RoundID })
		if err := p.askAgain(c, p.task(submitted.TaskID), RejectRoundInput{Reason: in.Reason}); err != nil {
			return err
		}
	}
	return p.move(c, in.Stage, "打回了审批%s", because(in.Reason))
}

func sign(c *action.Call, approval db.Approval, level int, approved bool, comment string) error {
	return c.DB.AddDecision(c, db.AddDecisionParams{
		ApprovalID: approval.ID, Level: int64(level + 1), UserID: c.Actor.UserID, Approved: approved, Comment: comment, CreatedAt: c.Stamp(),
	})
}
