package plan

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const maxSteps = 100

// AddStepInput describes a new step.
type AddStepInput struct {
	Input
	Needs

	Title            string `json:"title" label:"步骤标题" max:"200" jsonschema:"What the step is."`
	Description      string `json:"description,omitempty" label:"步骤说明" jsonschema:"What to do and how it will be judged, in Markdown."`
	Assignee         string `json:"assignee,omitempty" label:"执行人" jsonschema:"A person's name or code. Without one, a member takes it."`
	RequiresApproval *bool  `json:"requires_approval,omitempty" label:"需要审批" jsonschema:"False passes the step as soon as it is submitted."`
	InsertAfter      *int64 `json:"insert_after,omitempty" label:"插在第几步之后" jsonschema:"The order to follow, or 0. The default is the end."`
}

// AddStep adds a step. Any member of the workspace may, but only the creator can assign it to someone outside.
var AddStep = action.DefineOn(action.Spec{
	Name: addStepName, Title: "添加步骤", Who: action.Only(action.Member), Creates: true, Irreversible: true,
	Description: "Add a step to a plan, at its end or after a given step.",
}, find, addStep)

func addStep(c *action.Call, p *plan, in AddStepInput) (Assignment, error) {
	if !p.includes(c.Actor.UserID) {
		return Assignment{}, action.Forbidden("只有工作区的成员可以给 %s 添加步骤，请找它的创建者。", p.Code())
	}
	assignee, err := p.findAssignee(c, in.Assignee)
	if err != nil {
		return Assignment{}, err
	}
	after := int64(len(p.steps))
	if in.InsertAfter != nil {
		after = min(after, *in.InsertAfter)
	}
	step, err := p.insert(c, after, assignee.Actor().UserID, in)
	if err != nil {
		return Assignment{}, err
	}
	c.Record(action.Aside, "添加了第 %d 步", step.Place)
	if err := p.save(c); err != nil {
		return Assignment{}, err
	}
	if err := p.announceAssignment(c, step); err != nil {
		return Assignment{}, err
	}
	return target{p, step}.show(c)
}

// findAssignee returns the zero User when there is no name.
func (p *plan) findAssignee(c *action.Call, name string) (team.User, error) {
	if name == "" {
		return team.User{}, nil
	}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return team.User{}, err
	}
	user, err := roster.FindActive("assignee", name)
	if err == nil && !p.includes(user.Actor().UserID) && !p.OwnedBy(c.Actor) {
		return user, action.Forbidden("%s 不在这个工作区。只有计划的创建者可以把步骤分给工作区以外的人，请找创建者处理。", user.Name).In("assignee")
	}
	return user, err
}

// insert puts a step after the one in the given place. Pointers to the other steps are stale afterwards.
func (p *plan) insert(c *action.Call, after, assignee int64, in AddStepInput) (*db.PlanStep, error) {
	switch {
	case len(p.steps) >= maxSteps:
		return nil, action.Errorf(action.CodeTooLarge, "一项计划最多 %d 步，其余的请另建一项计划。", maxSteps)
	case after < 0:
		return nil, action.Invalid("插入的位置不能是负数；要放在最前面，请写 0。").In("insert_after")
	case after < int64(len(p.steps)) && StepStatus(p.steps[after].Status) != Pending:
		return nil, action.Refused("第 %d 步已经开始，不能在它前面插入步骤。请插在还没开始的步骤之前，或加在最后。", after+1).In("insert_after")
	}
	needs, err := json.Marshal(in.Needs)
	if err != nil {
		return nil, err
	}
	if err := c.DB.MakeRoomForStep(c, p.ID, after+1); err != nil {
		return nil, err
	}
	row, err := c.DB.AddPlanStep(c, db.AddPlanStepParams{
		PlanID: p.ID, Place: after + 1, Title: in.Title, Description: in.Description, Needs: string(needs),
		RequiresApproval: in.RequiresApproval == nil || *in.RequiresApproval, AssigneeID: storage.OptionalID(assignee),
	})
	if err != nil {
		return nil, err
	}
	p.steps = slices.Insert(p.steps, int(after), row)
	for i := range p.steps {
		p.steps[i].Place = int64(i + 1)
	}
	return &p.steps[after], p.addAuthor(c, row.ID)
}

func (t target) show(c *action.Call) (Assignment, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Assignment{}, err
	}
	whole, err := t.whole(c, roster)
	if err != nil {
		return Assignment{}, err
	}
	return Assignment{Step: whole.Steps[t.step.Place-1], Plan: whole.Heading}, nil
}

// AssignInput gives a step to someone else.
type AssignInput struct {
	StepInput

	Assignee string `json:"assignee,omitempty" label:"执行人" jsonschema:"A person's name or code. Without one, any member may take it."`
}

// Assign changes who does a step. A step in progress is taken back first, which also frees one whose agent has gone silent.
var Assign = action.DefineOn(action.Spec{
	Name: assignName, Title: "改派步骤", Who: action.Only(action.Member), Irreversible: true,
	Description: "Give a step that has not been submitted to someone else, or to nobody. Only the plan's creator can.",
}, findStep, assign)

func assign(c *action.Call, t target, in AssignInput) (Assignment, error) {
	if err := t.requireCreator(c.Actor); err != nil {
		return Assignment{}, err
	}
	if err := c.Fresh(topicOf(t.step)); err != nil {
		return Assignment{}, err
	}
	status := StepStatus(t.step.Status)
	if status != Pending && status != InProgress {
		return Assignment{}, action.Refused("第 %d 步现在是「%s」，不能改派。要换人重做，请打回后再改派，或添加一个新步骤。", t.step.Place, status.Label())
	}
	assignee, err := t.findAssignee(c, in.Assignee)
	if err != nil {
		return Assignment{}, err
	}
	t.step.AssigneeID = storage.OptionalID(assignee.Actor().UserID)
	t.step.Status = string(Pending)
	t.step.Agent = ""
	t.step.ClaimedAt = storage.Time{}
	c.Record(topicOf(t.step), "第 %d 步改由%s来做", t.step.Place, cmp.Or(assignee.Name, "领取的人"))
	if err := t.saveStep(c, t.step); err != nil {
		return Assignment{}, err
	}
	if err := t.announceAssignment(c, t.step); err != nil {
		return Assignment{}, err
	}
	return t.show(c)
}
