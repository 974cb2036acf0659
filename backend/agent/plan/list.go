package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const listPage = 50

// Get returns one plan. The reply's Next is what the reader can do with its current step.
var Get = action.DefineOn(action.Spec{
	Name: "get_plan", Title: "查看计划", Who: action.Only(action.Member), Reads: true,
	Description: "Show a plan with its steps, their results and their history. From outside its workspace, only your own steps.",
}, find, func(c *action.Call, p *plan, _ Input) (Plan, error) {
	c.Say("%s", Status(p.Status).Label())
	step := p.current()
	if step != nil && Status(p.Status) != Cancelled {
		c.Say("第 %d 步%s，共 %d 步", step.Place, StepStatus(step.Status).Label(), len(p.steps))
	}
	return p.show(c)
})

// ListInput selects a page of plans.
type ListInput struct {
	Status    Status `json:"status,omitempty" label:"状态" jsonschema:"Only those that are todo, in_progress, done or cancelled."`
	Workspace string `json:"workspace,omitempty" label:"工作区" jsonschema:"Only those of this workspace, by its code."`
	Project   string `json:"project,omitempty" label:"项目" jsonschema:"Only those tied to this project."`
	Assigned  bool   `json:"assigned,omitempty" label:"只看分配给我的" jsonschema:"Only those with a step that is assigned to you."`
	Before    int64  `json:"before,omitempty" label:"起点" jsonschema:"The last page's older, to get the next."`
}

// Validate checks the status.
func (in ListInput) Validate() error {
	if in.Status != "" && in.Status.Label() == "" {
		return action.Invalid("状态只能是 todo、in_progress、done 或 cancelled。").In("status")
	}
	return nil
}

// Plans is up to 50 plans, newest first.
type Plans struct {
	Items []Plan `json:"items"`
	// Older is the Before of the next page, or 0 on the last.
	Older int64 `json:"older,omitempty"`
}

// List returns the plans that the reader sees, wholly or in part.
var List = action.Define(action.Spec{
	Name: "list_plans", Title: "查看计划列表", Who: action.Only(action.Member), Reads: true,
	Description: "List the plans of your workspaces, and those in which you have a step.",
}, list)

func list(c *action.Call, in ListInput) (plans Plans, err error) {
	query := db.VisiblePlansParams{
		UserID: c.Actor.UserID, Status: string(in.Status), Assigned: in.Assigned, Before: cmp.Or(in.Before, math.MaxInt64), Most: listPage + 1,
	}
	if query.WorkspaceID, err = optionalID(action.KindWorkspace, in.Workspace); err != nil {
		return plans, err
	}
	if query.ProjectID, err = projectref.ID(c, in.Project); err != nil {
		return plans, err
	}
	rows, err := c.DB.VisiblePlans(c, query)
	if err != nil {
		return plans, err
	}
	if len(rows) > listPage {
		plans.Older = rows[listPage-1].ID
		rows = rows[:listPage]
	}
	c.Say("列出 %d 项计划", len(rows))
	plans.Items, err = showAll(c, rows)
	return plans, err
}

func optionalID(kind action.Kind, code string) (int64, error) {
	if code == "" {
		return 0, nil
	}
	return kind.Parse(code)
}

func showAll(c *action.Call, rows []db.Plan) ([]Plan, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return nil, err
	}
	plans, err := loadAll(c, rows)
	if err != nil {
		return nil, err
	}
	around, err := loadSurroundings(c, roster, plans...)
	if err != nil {
		return nil, err
	}
	shown := make([]Plan, len(plans))
	for i, p := range plans {
		if shown[i], err = p.showWith(c, around); err != nil {
			return nil, err
		}
	}
	return shown, nil
}

// ListStepsInput selects steps.
type ListStepsInput struct {
	Status StepStatus `json:"status,omitempty" label:"状态" jsonschema:"Only those that are pending, in_progress, waiting_approval or done."`
	Plan   string     `json:"plan,omitempty" label:"计划" jsonschema:"Only those of this plan."`
}

// Validate checks the status.
func (in ListStepsInput) Validate() error {
	if in.Status != "" && in.Status.Label() == "" {
		return action.Invalid("状态只能是 pending、in_progress、waiting_approval 或 done；被打回的步骤是 pending。").In("status")
	}
	return nil
}

// Assignment is a step, and the plan that it is part of.
type Assignment struct {
	Step Step    `json:"step"`
	Plan Heading `json:"plan"`
}

// Assignments is steps in the order to do them: those that can be claimed now, and then by plan, oldest first.
// Those of a cancelled plan are left out.
type Assignments struct {
	Items []Assignment `json:"items"`
}

// ListSteps returns the steps that are assigned to the reader.
var ListSteps = action.Define(action.Spec{
	Name: "list_my_plan_steps", Title: "查看我的步骤", Who: action.Only(action.Member), Reads: true,
	Description: "List the plan steps that are assigned to you.",
}, func(c *action.Call, in ListStepsInput) (Assignments, error) {
	planID, err := optionalID(action.KindPlan, in.Plan)
	if err != nil {
		return Assignments{}, err
	}
	rows, err := c.DB.PlansWithStepsFor(c, planID, c.Actor.UserID, string(in.Status))
	if err != nil {
		return Assignments{}, err
	}
	return assignments(c, rows, func(s Step) bool {
		return s.Assignee.ID == action.KindUser.Code(c.Actor.UserID) && slices.Contains([]StepStatus{"", s.Status}, in.Status)
	})
})

// ListFreeSteps returns the steps that the reader could take.
var ListFreeSteps = action.Define(action.Spec{
	Name: "list_free_plan_steps", Title: "查看没人认领的步骤", Who: action.Only(action.Member), Reads: true,
	Description: "List the steps in your workspaces that have no assignee.",
}, func(c *action.Call, _ struct{}) (Assignments, error) {
	rows, err := c.DB.PlansWithFreeSteps(c, c.Actor.UserID)
	if err != nil {
		return Assignments{}, err
	}
	return assignments(c, rows, func(s Step) bool { return s.Assignee.ID == "" })
})

// urgency is lowest for a step that can be claimed, since a worker tries only the first that it is given.
func (s Step) urgency() int {
	if s.Current && s.Status == Pending {
		return 0
	}
	return 1
}

func assignments(c *action.Call, rows []db.Plan, wanted func(Step) bool) (Assignments, error) {
	plans, err := showAll(c, rows)
	found := Assignments{Items: []Assignment{}}
	for _, p := range plans {
		for _, step := range p.Steps {
			if wanted(step) {
				found.Items = append(found.Items, Assignment{Step: step, Plan: p.Heading})
			}
		}
	}
	slices.SortStableFunc(found.Items, func(a, b Assignment) int { return a.Step.urgency() - b.Step.urgency() })
	c.Say("列出 %d 个步骤", len(found.Items))
	return found, err
}
