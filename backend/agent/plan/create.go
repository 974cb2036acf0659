package plan

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// CreateInput describes a new plan.
type CreateInput struct {
	Title       string `json:"title" label:"标题" max:"200" jsonschema:"What the task is."`
	Description string `json:"description,omitempty" label:"描述" jsonschema:"The task, in Markdown. @name in a list assigns a step."`
	Workspace   string `json:"workspace,omitempty" label:"工作区" jsonschema:"A workspace's code or name. The default is your own."`
	Project     string `json:"project,omitempty" label:"项目" jsonschema:"A product project to tie it to."`
	Split       bool   `json:"split,omitempty" label:"同时拆解" jsonschema:"Also split the description into steps, or create nothing."`
}

// Create makes a plan, and with Split its steps too.
var Create = action.Define(action.Spec{
	Name: "create_plan", Title: "新建计划", Who: action.Only(action.Member), Creates: true,
	Description: "Create a task that people and their agents do in ordered steps.",
}, create)

func create(c *action.Call, in CreateInput) (Plan, error) {
	if c.Actor.UserID == 0 {
		return Plan{}, action.Forbidden("计划要有一位创建者来审批，请用某位成员的身份创建。")
	}
	workspace, err := findWorkspace(c, in.Workspace)
	if err != nil {
		return Plan{}, err
	}
	projectID, err := projectref.ID(c, in.Project)
	if err != nil {
		return Plan{}, err
	}
	row, err := c.DB.AddPlan(c, db.AddPlanParams{
		WorkspaceID: workspace.ID, CreatorID: c.Actor.UserID, ProjectID: storage.OptionalID(projectID),
		Title: in.Title, Description: in.Description, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return Plan{}, err
	}
	p, err := load(c, row)
	if err != nil {
		return Plan{}, err
	}
	if err := p.addAuthor(c, wholePlan); err != nil {
		return Plan{}, err
	}
	if err := c.Reverse(cancelName, Input{p.Code()}); err != nil {
		return Plan{}, err
	}
	c.About(p)
	c.Record(action.Life, "已创建")
	if projectID != 0 { // Its title is for its workspace alone.
		c.RecordEvent(action.Event{Subject: action.KindProject.Code(projectID), Summary: "关联了计划 " + p.Code()})
	}
	if !in.Split {
		return p.show(c)
	}
	if err := requirePerson(c.Actor); err != nil {
		return Plan{}, err
	}
	return split(c, p, SplitInput{})
}

// Cancel stops a plan for good. It stays readable.
var Cancel = action.DefineOn(action.Spec{
	Name: cancelName, Title: "取消计划", Who: action.Only(action.Member), HighRisk: true, Irreversible: true,
	Description: "Stop a plan, so that no step of it can be claimed, submitted or decided. Only its creator can.",
}, findOwn, func(c *action.Call, p *plan, _ Input) (Plan, error) {
	if Status(p.Status) == Finished {
		return Plan{}, action.Refused("%s 已经完成，不用取消。", p.Label())
	}
	if err := c.Confirm("取消后不能恢复，没做完的步骤都会停下，已有的结果仍可查看"); err != nil {
		return Plan{}, err
	}
	p.Status = string(Cancelled)
	c.Record(action.Life, "已取消")
	if err := p.save(c); err != nil {
		return Plan{}, err
	}
	if err := p.announceCancellation(c); err != nil {
		return Plan{}, err
	}
	return p.show(c)
})
