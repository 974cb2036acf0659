package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// pageOf names the page for the steps that need eyes or typing.
var pageOf = map[string]link.Page{
	flow.AddConcepts:              link.ImageReview,
	flow.SelectAIConcept:          link.ImageReview,
	flow.ConfirmModelingBrief:     link.ModelBrief,
	flow.DeliverModel:             link.ModelBrief,
	flow.AcceptModel:              link.ModelBrief,
	flow.RejectModel:              link.ModelBrief,
	flow.CreateSampleTask:         link.SampleFeedback,
	flow.OpenSampleRound:          link.SampleFeedback,
	flow.UpdateSampleRound:        link.SampleFeedback,
	flow.KeepRoundForBrief:        link.SampleFeedback,
	flow.RecordSampleFeedback:     link.SampleFeedback,
	flow.ResolveRevision:          link.SampleFeedback,
	flow.RejectProductForRevision: link.ApprovalReview,
}

// Next suggests the steps that end the project's waits.
func (p *Project) Next(c *action.Call) (steps []action.Step) {
	var names []string
	for _, w := range p.Waits(c) {
		names = append(names, w.steps...)
	}
	if p.Stage() == flow.Approval && !p.maySign(c.Actor) {
		names = []string{flow.WithdrawApproval}
	}
	for i, name := range names {
		if slices.Index(names, name) < i { // With several factories the caller must say which, and the error lists them.
			continue
		}
		input := map[string]any{"project": p.Code()}
		step := action.Step{Action: name, Input: input, Page: string(pageOf[name])}
		if verb, err := c.Lookup(name); err == nil {
			step.Label = p.Kind().Reword(verb.Title)
		}
		steps = append(steps, step)
	}
	return p.withSignOffSteps(c, steps)
}

var wayBack = map[flow.Stage]string{
	flow.Modeling: "要换方案，请先退回到方案筛选。",
	flow.Sampling: "要改前面的工作，请先退回到那个阶段。",
	flow.Approval: "不想等，请先撤回审批。",
}

// Advice ends the refusal of a step that the stage does not allow.
func (p *Project) Advice() string {
	if p.Stage() == flow.OnHold {
		return "请先恢复项目。"
	}
	return "下一步：" + product.NextInWords(p.call, p, p.Stage()) + "。" + wayBack[p.Stage()]
}
