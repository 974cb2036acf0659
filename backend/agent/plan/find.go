package plan

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Input names a plan.
type Input struct {
	Plan string `json:"plan" label:"计划" jsonschema:"The plan's code, such as W-12."`
}

func (in Input) planCode() string { return in.Plan }

// StepInput names a step, by its own code or as the current step of a plan.
type StepInput struct {
	Plan string `json:"plan,omitempty" label:"计划" jsonschema:"A plan's code, such as W-12, for its first step that is not done."`
	Step string `json:"step,omitempty" label:"步骤" jsonschema:"The step's code, such as B-34."`
}

func (in StepInput) stepInput() StepInput { return in }

// Find locks and returns the plan with the given code. Given a step's code, it answers for that step's files,
// which the assignees of that step and of the later ones see too.
func Find(c *action.Call, code string) (action.Subject, error) {
	kind, id := action.ParseCode(code)
	if kind != action.KindStep {
		p, err := find(c, Input{code})
		if err != nil {
			return nil, err
		}
		return p, nil
	}
	t, err := stepByID(c, id)
	if err != nil {
		return nil, err
	}
	buildsOnIt := func(s db.PlanStep) bool { return s.Place >= t.step.Place && holds(c.Actor, &s) }
	if !t.includes(c.Actor.UserID) && !slices.ContainsFunc(t.steps, buildsOnIt) {
		return nil, action.KindStep.NotFound(id)
	}
	return t.plan, nil
}

func find[In interface{ planCode() string }](c *action.Call, in In) (*plan, error) {
	id, err := action.KindPlan.Parse(in.planCode())
	if err != nil {
		return nil, err
	}
	p, err := byID(c, id)
	if err == nil && !p.includes(c.Actor.UserID) && !p.assigns(c.Actor) {
		return nil, action.KindPlan.NotFound(id)
	}
	return p, err
}

// findOwn is find for what only the creator, in person, may do.
func findOwn[In interface{ planCode() string }](c *action.Call, in In) (*plan, error) {
	p, err := find(c, in)
	if err != nil {
		return nil, err
	}
	return p, p.requireCreator(c.Actor)
}

func (p *plan) requireCreator(actor action.Actor) error {
	if !p.OwnedBy(actor) {
		return action.Forbidden("只有 %s 的创建者可以这样做，请找创建者处理。", p.Code())
	}
	return requirePerson(actor)
}

func requirePerson(actor action.Actor) error {
	if !isPerson(actor) {
		return action.Forbidden("这件事要由本人来做，Agent 不能代替。请本人打开计划页面，或用本人的令牌。")
	}
	return nil
}

func byID(c *action.Call, id int64) (*plan, error) {
	if err := c.Lock(action.KindPlan.Code(id)); err != nil {
		return nil, err
	}
	row, err := c.DB.Plan(c, id)
	if db.Missing(err) {
		return nil, action.KindPlan.NotFound(id)
	} else if err != nil {
		return nil, err
	}
	return load(c, row)
}

// target is a plan, with the step of it that an action is about.
type target struct {
	*plan

	step *db.PlanStep
}

func stepByID(c *action.Call, id int64) (target, error) {
	planID, err := c.DB.PlanOfStep(c, id)
	if db.Missing(err) {
		return target{}, action.KindStep.NotFound(id)
	} else if err != nil {
		return target{}, err
	}
	p, err := byID(c, planID)
	if err != nil {
		return target{}, err
	}
	return target{p, &p.steps[slices.IndexFunc(p.steps, func(s db.PlanStep) bool { return s.ID == id })]}, nil
}

// findStep refuses a step that the actor does not see as forbidden, not as missing, because the routes promise 403 for it.
// The refusal tells nothing of the plan.
func findStep[In interface{ stepInput() StepInput }](c *action.Call, input In) (target, error) {
	t, err := input.stepInput().locate(c)
	if err == nil && !t.includes(c.Actor.UserID) && !holds(c.Actor, t.step) {
		return target{}, action.Forbidden("这个步骤没有分配给你，你也不在它的工作区里。请核对编号，或找计划的创建者。")
	}
	return t, err
}

func (in StepInput) locate(c *action.Call) (target, error) {
	if in.Step == "" {
		return currentStep(c, in.Plan)
	}
	id, err := action.KindStep.Parse(in.Step)
	if err != nil {
		return target{}, err
	}
	t, err := stepByID(c, id)
	if kind, planID := action.ParseCode(in.Plan); err == nil && in.Plan != "" && (kind != action.KindPlan || planID != t.ID) {
		return target{}, action.KindStep.NotFound(id)
	}
	return t, err
}

func currentStep(c *action.Call, code string) (target, error) {
	if code == "" {
		return target{}, action.Invalid("缺少计划或步骤，请补上，例如 W-12 或 B-34。").In("plan").Hinting("Give plan or step.")
	}
	p, err := find(c, Input{code})
	if err != nil {
		return target{}, err
	}
	step := p.current()
	if step == nil {
		return target{}, action.Refused("%s 没有未完成的步骤。还有事要做的话，请先添加步骤。", p.Label())
	}
	return target{p, step}, nil
}

// require checks that the caller's view of the step is not stale, and that the step has the status that a verb starts from.
func (t target) require(c *action.Call, from StepStatus, verb string) error {
	if err := c.Fresh(topicOf(t.step)); err != nil {
		return err
	}
	now := StepStatus(t.step.Status)
	if now != from {
		return action.Refused("第 %d 步现在是「%s」，只有「%s」的步骤可以%s。请查看最新进度。", t.step.Place, now.Label(), from.Label(), verb)
	}
	return nil
}
