package project

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Hold pauses a project, and its reminders with it.
var Hold = action.DefineOn(action.Spec{
	Name: flow.HoldProject, Title: "暂停项目", Who: action.OwnerOr(),
	Description: "Pause a project. It takes no work and sends no reminders until it is resumed.",
}, state.Find, func(c *action.Call, p *state.Project, in product.ReasonInput) (product.Project, error) {
	if err := p.Move(c, flow.OnHold, "暂停了项目%s", state.Because(in.Reason)); err != nil {
		return product.Project{}, err
	}
	if err := c.Reverse(flow.ResumeProject, p.Input()); err != nil {
		return product.Project{}, err
	}
	return announce(c, p, "%s 暂停了项目%s", c.Actor.Name, state.Because(in.Reason))
})

// Resume undoes [Hold].
var Resume = action.DefineOn(action.Spec{
	Name: flow.ResumeProject, Title: "恢复项目", Who: action.OwnerOr(),
	Description: "Resume a paused project at the stage where it was.",
}, state.Find, func(c *action.Call, p *state.Project, _ product.Input) (product.Project, error) {
	if err := p.Move(c, flow.Stage(p.HeldFrom), "恢复了项目"); err != nil {
		return product.Project{}, err
	}
	if err := c.Reverse(flow.HoldProject, p.Input()); err != nil {
		return product.Project{}, err
	}
	return announce(c, p, "%s 恢复了项目", c.Actor.Name)
})

// Cancel ends a project for good.
var Cancel = action.DefineOn(action.Spec{
	Name: flow.CancelProject, Title: "取消项目", Who: action.OwnerOr(), HighRisk: true, Irreversible: true,
	Description: "Cancel a project for good. Its sample tasks close and a pending approval is voided.",
}, state.Find, cancel)

func cancel(c *action.Call, p *state.Project, in product.ReasonInput) (product.Project, error) {
	if err := c.Confirm("取消项目%s。打样任务会关闭，待审批的申请会作废，之后不能恢复", state.Because(in.Reason)); err != nil {
		return product.Project{}, err
	}
	if err := p.WindUp(c); err != nil {
		return product.Project{}, err
	}
	if err := c.DB.SettleApproval(c, p.ID, string(product.Voided), in.Reason); err != nil {
		return product.Project{}, err
	}
	if err := p.Move(c, flow.Cancelled, "取消了项目%s", state.Because(in.Reason)); err != nil {
		return product.Project{}, err
	}
	return announce(c, p, "%s 取消了项目%s", c.Actor.Name, state.Because(in.Reason))
}

// isOwnChoice reports whether the return takes back the actor's own choice of concept, which nothing has followed.
func isOwnChoice(c *action.Call, p *state.Project, _ product.ReturnInput) (bool, error) {
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	latest, _ := seq.Last(history, func(event db.History) bool { return event.Topic != string(action.Aside) })
	return latest.Action == flow.SelectAIConcept && latest.Actor == c.Actor.String() && c.Actor.Has(action.Designer), err
}

// Return takes a project back to an earlier stage.
var Return = action.DefineOn(action.Spec{
	Name: flow.ReturnToStage, Title: "退回到前面的阶段", Who: action.OwnerOr(), HighRisk: true, Irreversible: true,
	Description: "Go back to concept or modeling. Later work is superseded, and nothing is deleted. " +
		"A designer may take back their own choice of concept.",
}, state.FindWithOwn(isOwnChoice), returnToStage)

func returnToStage(c *action.Call, p state.Authored, in product.ReturnInput) (product.Project, error) {
	if err := p.CheckWayBack(c, in.Stage); err != nil {
		return product.Project{}, err
	}
	if err := c.Confirm("退回到「%s」%s。%s",
		p.StageLabel(in.Stage), state.Because(in.Reason), state.BackEffects(in.Stage)); err != nil {
		return product.Project{}, err
	}
	if err := p.GoBack(c, in.Stage); err != nil {
		return product.Project{}, err
	}
	if err := p.Move(c, in.Stage, "退回重做%s", state.Because(in.Reason)); err != nil {
		return product.Project{}, err
	}
	return announce(c, p.Project, "%s 把项目退回到「%s」%s", c.Actor.Name, p.StageLabel(in.Stage), state.Because(in.Reason))
}

// announce tells everyone on the project of a change of stage, and returns the project as it is now.
func announce(c *action.Call, p *state.Project, format string, args ...any) (product.Project, error) {
	if err := p.TellEveryone(c, p.News(notice.StageChanged, link.ProgressBoard, format, args...)); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
}
