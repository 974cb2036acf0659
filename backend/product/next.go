package product

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// pageOf names the page for the steps that need eyes or typing.
var pageOf = map[string]link.Page{
	"add_concepts":                link.ImageReview,
	"select_ai_concept":           link.ImageReview,
	"confirm_modeling_brief":      link.ModelBrief,
	"deliver_model":               link.ModelBrief,
	"accept_model":                link.ModelBrief,
	"reject_model":                link.ModelBrief,
	"create_sample_task":          link.SampleFeedback,
	"open_sample_round":           link.SampleFeedback,
	"update_sample_round":         link.SampleFeedback,
	"keep_round_for_brief":        link.SampleFeedback,
	"record_sample_feedback":      link.SampleFeedback,
	"resolve_revision":            link.SampleFeedback,
	"reject_product_for_revision": link.ApprovalReview,
}

// Next suggests the steps that end the project's waits.
func (p *project) Next(c *action.Call) (steps []action.Step) {
	var names []string
	for _, w := range p.waits(c) {
		names = append(names, w.steps...)
	}
	if p.stage() == flow.Approval && !p.maySign(c.Actor) {
		names = []string{"withdraw_approval"}
	}
	for i, name := range names {
		if slices.Index(names, name) < i { // With several factories the caller must say which, and the error lists them.
			continue
		}
		input := map[string]any{"project": p.Code()}
		steps = append(steps, action.Step{Action: name, Input: input, Page: string(pageOf[name])})
	}
	return steps
}

// NextInWords names the next steps of a project at a stage, whoever has to take them.
func NextInWords(c *action.Call, project action.Subject, stage flow.Stage) string {
	if stage == flow.Approval { // Its steps depend on who asks.
		return "等审批人通过或打回"
	}
	var titles []string
	for _, step := range project.Next(c) {
		if verb, err := c.Lookup(step.Action); err == nil {
			titles = append(titles, "「"+verb.Title+"」")
		}
	}
	return strings.Join(titles, "或")
}

var wayBack = map[flow.Stage]string{
	flow.Modeling: "要换方案，请先退回到方案筛选。",
	flow.Sampling: "要改前面的工作，请先退回到那个阶段。",
	flow.Approval: "不想等，请先撤回审批。",
}

// advice ends the refusal of a step that the stage does not allow.
func (p *project) advice() string {
	if p.stage() == flow.OnHold {
		return "请先恢复项目。"
	}
	return "下一步：" + NextInWords(p.call, p, p.stage()) + "。" + wayBack[p.stage()]
}
