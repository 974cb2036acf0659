package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// ReasonInput names a project, and may say why.
type ReasonInput struct {
	Input

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why. Everyone on the project can read it."`
}

// because returns a reason as an aside in a sentence.
func because(reason string) string {
	if reason == "" {
		return ""
	}
	return "（" + reason + "）"
}

// Hold pauses a project, and its reminders with it.
var Hold = action.DefineOn(action.Spec{
	Name: "hold_project", Title: "暂停项目", Who: action.OwnerOr(),
	Description: "Pause a project. It takes no work and sends no reminders until it is resumed.",
}, find, func(c *action.Call, p *project, in ReasonInput) (Project, error) {
	if err := p.move(c, flow.OnHold, "暂停了项目%s", because(in.Reason)); err != nil {
		return Project{}, err
	}
	if err := c.Reverse("resume_project", p.input()); err != nil {
		return Project{}, err
	}
	return p.announce(c, "%s 暂停了项目%s", c.Actor.Name, because(in.Reason))
})

// Resume undoes [Hold].
var Resume = action.DefineOn(action.Spec{
	Name: "resume_project", Title: "恢复项目", Who: action.OwnerOr(),
	Description: "Resume a paused project at the stage where it was.",
}, find, func(c *action.Call, p *project, _ Input) (Project, error) {
	if err := p.move(c, flow.Stage(p.HeldFrom), "恢复了项目"); err != nil {
		return Project{}, err
	}
	if err := c.Reverse("hold_project", p.input()); err != nil {
		return Project{}, err
	}
	return p.announce(c, "%s 恢复了项目", c.Actor.Name)
})

// Cancel ends a project for good.
var Cancel = action.DefineOn(action.Spec{
	Name: "cancel_project", Title: "取消项目", Who: action.OwnerOr(), HighRisk: true, Irreversible: true,
	Description: "Cancel a project for good. Its sample tasks close and a pending approval is voided.",
}, find, cancel)

func cancel(c *action.Call, p *project, in ReasonInput) (Project, error) {
	if err := c.Confirm("取消项目%s。打样任务会关闭，待审批的申请会作废，之后不能恢复", because(in.Reason)); err != nil {
		return Project{}, err
	}
	if err := p.windUp(c); err != nil {
		return Project{}, err
	}
	if err := c.DB.SettleApproval(c, p.ID, string(Voided), in.Reason); err != nil {
		return Project{}, err
	}
	if err := p.move(c, flow.Cancelled, "取消了项目%s", because(in.Reason)); err != nil {
		return Project{}, err
	}
	return p.announce(c, "%s 取消了项目%s", c.Actor.Name, because(in.Reason))
}

// ReturnInput says where a project goes back to, and why.
type ReturnInput struct {
	Input

	Stage  flow.Stage `json:"stage" label:"退回到的阶段" jsonschema:"concept or modeling; an approver may also say sampling."`
	Reason string     `json:"reason" label:"原因" max:"2000" jsonschema:"What must change. Everyone on the project can read it."`
}

// Validate checks that the stage is one.
func (in ReturnInput) Validate() error { return checkStage("stage", in.Stage) }

// isOwn reports whether the return takes back a choice of concept that the actor made, and that nothing has followed.
func (ReturnInput) isOwn(c *action.Call, p *project) (bool, error) {
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	latest, _ := last(history, func(event db.History) bool { return event.Topic != string(action.Aside) })
	return latest.Action == "select_ai_concept" && latest.Actor == c.Actor.String() && c.Actor.Has(action.Designer), err
}

func checkStage(field string, stage flow.Stage) error {
	if stage != "" && stage.Label() == "" {
		return action.Invalid("没有「%s」这个阶段。可用的阶段：%v。", text.Clip(string(stage), 30), flow.Stages()).In(field)
	}
	return nil
}

// checkWayBack refuses a stage that the running action cannot lead to, and offers those that it can.
func (p *project) checkWayBack(c *action.Call, to flow.Stage) error {
	if flow.Leads(c.Action(), p.stage(), to) {
		return nil
	}
	err := action.Refused("%s 不能从「%s」退回到「%s」。可以退回到：", p.Label(), p.stage().Label(), to.Label()).In("stage")
	for _, stage := range flow.Stages() {
		if flow.Leads(c.Action(), p.stage(), stage) {
			err.Choices = append(err.Choices, action.Choice{Value: string(stage), Label: stage.Label()})
			err.Message += "「" + stage.Label() + "」"
		}
	}
	return err
}

// Return takes a project back to an earlier stage.
var Return = action.DefineOn(action.Spec{
	Name: "return_to_stage", Title: "退回到前面的阶段", Who: action.OwnerOr(), HighRisk: true, Irreversible: true,
	Description: "Go back to concept or modeling. Later work is superseded, and nothing is deleted. " +
		"A designer may take back their own choice of concept.",
}, findWithOwn, returnToStage)

func returnToStage(c *action.Call, p authored, in ReturnInput) (Project, error) {
	if err := p.checkWayBack(c, in.Stage); err != nil {
		return Project{}, err
	}
	if err := c.Confirm("退回到「%s」%s。%s", in.Stage.Label(), because(in.Reason), backEffects(in.Stage)); err != nil {
		return Project{}, err
	}
	if err := p.goBack(c, in.Stage); err != nil {
		return Project{}, err
	}
	if err := p.move(c, in.Stage, "退回重做%s", because(in.Reason)); err != nil {
		return Project{}, err
	}
	return p.announce(c, "%s 把项目退回到「%s」%s", c.Actor.Name, in.Stage.Label(), because(in.Reason))
}

// announce tells everyone on the project of a change of stage, and returns the project as it is now.
func (p *project) announce(c *action.Call, format string, args ...any) (Project, error) {
	if err := p.tellEveryone(c, p.news(notice.StageChanged, link.ProgressBoard, format, args...)); err != nil {
		return Project{}, err
	}
	return p.head(c)
}
