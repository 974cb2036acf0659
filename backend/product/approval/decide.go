package approval

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// ApproveInput names the project to approve.
type ApproveInput struct {
	product.Input

	Comment string `json:"comment,omitempty" label:"审批意见" jsonschema:"For the owner, buyers, approvers and managers only."`
}

// Approve signs one level. The last level approves the product.
var Approve = action.DefineOn(action.Spec{
	Name: flow.ApproveProduct, Title: "审批通过", Who: action.Only(action.Approver), HighRisk: true, Irreversible: true,
	Description: "Sign the current approval level. The last level approves the product for good.",
}, state.Find, approve)

func approve(c *action.Call, p *state.Project, in ApproveInput) (product.Project, error) {
	pending, b := p.PendingBallot()
	level, err := b.LevelFor(c.Actor.UserID, true)
	if err != nil {
		return product.Project{}, err
	}
	name := b.Levels[level].Name
	final := level == len(b.Levels)-1
	then := "这是最后一级，项目将结束，之后不能再改" + closing(p, "，会关闭 ")
	if !final {
		then = "之后交给「" + b.Levels[level+1].Name + "」"
	}
	if err := c.Confirm("通过「%s」。%s%s", name, then, waivers(p, pending)); err != nil {
		return product.Project{}, err
	}
	if err := sign(c, pending, level, true, in.Comment); err != nil {
		return product.Project{}, err
	}
	if final {
		return finishApproval(c, p, name)
	}
	c.Record(state.TopicApproval, "通过了「%s」，%s", name, then)
	signed, err := p.Latest(c)
	if err != nil {
		return product.Project{}, err
	}
	_, b = signed.PendingBallot()
	return p.Head(c), callApprovers(c, p, b)
}

func finishApproval(c *action.Call, p *state.Project, level string) (product.Project, error) {
	if err := c.DB.SettleApproval(c, p.ID, string(product.Approved), ""); err != nil {
		return product.Project{}, err
	}
	if err := p.WindUp(c); err != nil {
		return product.Project{}, err
	}
	if err := p.Move(c, flow.Approved, "通过了「%s」", level); err != nil {
		return product.Project{}, err
	}
	if closed := closing(p, "关闭了 "); closed != "" {
		c.Record(action.Aside, "%s", closed)
	}
	news := p.News(notice.ApprovalDecided, link.ApprovalReview, "%s 审批通过了%s", c.Actor.Name, closing(p, "，关闭了 "))
	return p.Head(c), p.TellEveryone(c, news)
}

// otherTasks names the open sample tasks beside the submitted one. Approval closes them, whatever they are still making.
func otherTasks(p *state.Project) (names []string) {
	pending, _ := p.PendingBallot()
	for _, t := range p.OpenTasks() {
		if t.Round.ID != pending.RoundID {
			names = append(names, t.RoundName())
		}
	}
	return names
}

// closing names the other tasks after the lead, and is empty with none.
func closing(p *state.Project, lead string) string {
	tasks := otherTasks(p)
	if len(tasks) == 0 {
		return ""
	}
	return lead + strings.Join(tasks, "、") + "的打样任务"
}

// waivers says which sign-offs a submission goes without, and why, for an approver who never opens its page.
func waivers(p *state.Project, submission db.Approval) (words string) {
	for _, frozen := range state.Decode[[]state.FrozenSignOff](submission.SignOffs) {
		if frozen.Status == product.Excused {
			words += "。" + route.SignOff(p.SignOffRow(frozen.ID).Kind).Title() + "已免签" + state.Because(frozen.Reason)
		}
	}
	return words
}

// RejectInput says where a submission is sent back to, and why.
type RejectInput struct {
	product.ReturnInput

	Comment string `json:"comment,omitempty" label:"审批意见" jsonschema:"For the owner, buyers, approvers and managers only."`
}

// Reject sends a submission back for rework.
var Reject = action.DefineOn(action.Spec{
	Name: flow.RejectProductForRevision, Title: "打回修改", Who: action.Only(action.Approver), HighRisk: true,
	Irreversible: true,
	Description:  "Send a submission back to concept, modeling or sampling, with a reason. Every pass is superseded.",
}, state.Find, reject)

func reject(c *action.Call, p *state.Project, in RejectInput) (product.Project, error) {
	pending, b := p.PendingBallot()
	level, err := b.LevelFor(c.Actor.UserID, false)
	if err != nil {
		return product.Project{}, err
	}
	if err := p.CheckWayBack(c, in.Stage); err != nil {
		return product.Project{}, err
	}
	if err := c.Confirm("打回到「%s」%s。%s",
		p.StageLabel(in.Stage), state.Because(in.Reason), state.BackEffects(in.Stage)); err != nil {
		return product.Project{}, err
	}
	if err := sign(c, pending, level, false, in.Comment); err != nil {
		return product.Project{}, err
	}
	if err := sendBack(c, p, pending, in.ReturnInput); err != nil {
		return product.Project{}, err
	}
	news := p.News(notice.ApprovalDecided, product.PageAt(in.Stage), "%s 把审批打回到「%s」%s",
		c.Actor.Name, p.StageLabel(in.Stage), state.Because(in.Reason))
	if in.Stage == flow.Sampling {
		news.Text += "，新的一轮还没有交期，请定一个"
	}
	if err := p.TellEveryone(c, news); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
}

func sendBack(c *action.Call, p *state.Project, pending db.Approval, in product.ReturnInput) error {
	if err := c.DB.SettleApproval(c, p.ID, string(product.Rejected), in.Reason); err != nil {
		return err
	}
	if err := p.GoBack(c, in.Stage); err != nil {
		return err
	}
	if in.Stage == flow.Sampling {
		submitted, _ := seq.Last(p.Rounds, func(r db.Round) bool { return r.ID == pending.RoundID })
		if err := p.AskAgain(c, p.Task(submitted.TaskID), in.Reason, "", ""); err != nil {
			return err
		}
	}
	return p.Move(c, in.Stage, "打回了审批%s", state.Because(in.Reason))
}

func sign(c *action.Call, approval db.Approval, level int, approved bool, comment string) error {
	return c.DB.AddDecision(c, db.AddDecisionParams{
		ApprovalID: approval.ID, Level: int64(level + 1), UserID: c.Actor.UserID, Approved: approved, Comment: comment,
		CreatedAt: c.Stamp(),
	})
}
