package project

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// AdvanceInput names a target stage, with whatever the move to it needs.
type AdvanceInput struct {
	product.Input

	To      flow.Stage `json:"to" label:"目标阶段" jsonschema:"The stage to move to."`
	Prompt  string     `json:"prompt,omitempty" label:"出图描述" jsonschema:"To concept: what to draw."`
	Concept string     `json:"concept,omitempty" label:"方案" jsonschema:"To modeling: the chosen concept."`
	Factory string     `json:"factory,omitempty" label:"工厂" jsonschema:"To sampling: who makes the sample."`
	Due     string     `json:"due,omitempty" label:"交期" jsonschema:"To sampling: when it is due."`
	Task    string     `json:"task,omitempty" label:"打样任务" jsonschema:"To approval: the sample task, if several have passed."`
	Reason  string     `json:"reason,omitempty" label:"原因" jsonschema:"Going back, pausing or cancelling: why."`
}

// Validate checks that the stage is one.
func (in AdvanceInput) Validate() error { return product.CheckStage("to", in.To) }

// Advance runs the action that the table has for a move, with that action's rights, guards and confirmation.
var Advance = action.DefineOn(action.Spec{
	Name: flow.AdvanceWorkflowState, Title: "推进项目", Who: action.Only(action.Member),
	Description: "Move a project to a stage by the action that leads there, or learn what is missing. It skips no rule.",
}, state.Find, advance)

func advance(c *action.Call, p *state.Project, in AdvanceInput) (product.Project, error) {
	name := flow.Toward(p.Stage(), in.To)
	switch {
	case p.Stage() == flow.Approval:
		return product.Project{}, action.Refused("%s 正在审批，不能直接推进。请由审批人通过或打回，或由负责人撤回。", p.Label()).
			Hinting("Use approve_product, reject_product_for_revision or withdraw_approval.")
	case name == "", p.Stage() == flow.OnHold && in.To != flow.Cancelled && in.To != flow.Stage(p.HeldFrom):
		return product.Project{}, action.Refused("%s 不能从「%s」直接到「%s」。%s",
			p.Label(), p.StageLabel(p.Stage()), p.StageLabel(in.To), p.Advice())
	}
	known := map[string]any{
		"project": p.Code(), "stage": in.To, "prompt": in.Prompt, "concept": in.Concept,
		"factory": in.Factory, "due": in.Due, "task": in.Task, "reason": in.Reason,
	}
	def, err := c.Lookup(name)
	if err != nil {
		return product.Project{}, err
	}
	input := map[string]any{}
	for _, field := range def.Fields() {
		value, ok := known[field.Name]
		if field.Required && value == "" {
			return product.Project{}, action.Refused("%s 要进入「%s」，需要「%s」（%s），还缺少%s（%s）。%s",
				p.Label(), p.StageLabel(in.To), def.Title, name, field.Label, field.Name, p.Advice()).In(field.Name)
		} else if ok {
			input[field.Name] = value
		}
	}
	if _, err := c.Delegate(name, input); err != nil {
		return product.Project{}, err
	}
	if p, err = state.ByID(c, p.ID); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
}
