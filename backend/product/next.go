package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// pageOf names the page for the steps that need eyes or typing.
var pageOf = map[string]link.Page{
	"add_concepts":                link.ImageReview,
	"select_ai_concept":           link.ImageReview,
	"confirm_modeling_brief":      link.ModelBrief,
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

// Next suggests the table's move onward when its guard holds, and otherwise the work that the guard waits for.
func (p *project) Next(c *action.Call) []action.Step {
	step := func(name string) action.Step {
		return action.Step{Action: name, Input: map[string]any{"project": p.Code()}, Page: string(pageOf[name])}
	}
	onward := step(flow.Toward(p.stage(), flow.Onward(p.stage())))
	switch p.stage() {
	case flow.Collecting:
		return []action.Step{onward, step("add_concepts")}
	case flow.Concept:
		if len(p.concepts) == 0 {
			return []action.Step{step("add_concepts")}
		}
		return []action.Step{onward, step("create_ai_generation_task")}
	case flow.Modeling:
		if current, ok := p.currentBrief(); !ok {
			return []action.Step{step("create_modeling_brief")}
		} else if !confirmed(current) {
			return []action.Step{step("confirm_modeling_brief")}
		}
		if delivery, ok := p.latestDelivery(); ok && delivery.Verdict == "" {
			return []action.Step{step("accept_model"), step("reject_model"), onward}
		}
		return []action.Step{onward}
	case flow.Sampling:
		return p.samplingSteps(step, onward)
	case flow.Approval:
		if p.maySign(c.Actor) {
			return []action.Step{onward, step("reject_product_for_revision")}
		}
		return []action.Step{step("withdraw_approval")}
	case flow.OnHold:
		return []action.Step{step("resume_project")}
	}
	return nil
}

func (p *project) samplingSteps(step func(string) action.Step, onward action.Step) (steps []action.Step) {
	tasks := p.openTasks()
	if current, _ := p.currentBrief(); !confirmed(current) {
		steps = append(steps, step("confirm_modeling_brief"))
	} else if len(tasks) == 0 {
		steps = append(steps, step("create_sample_task"))
	}
	if slices.ContainsFunc(tasks, func(t task) bool { return p.submittable(t) == nil }) {
		return append(steps, onward)
	}
	for _, t := range tasks {
		for _, name := range slices.Concat(p.missingVerbs(t), t.nextVerbs()) {
			// With several factories the caller must say which, and the error lists them.
			if !slices.ContainsFunc(steps, func(s action.Step) bool { return s.Action == name }) {
				steps = append(steps, step(name))
			}
		}
	}
	return steps
}

// missingVerbs names the steps that supply what a round lacks.
func (p *project) missingVerbs(t task) (names []string) {
	if t.lacksDue() {
		names = append(names, "update_sample_round")
	}
	if !t.underReview() && p.checkKeepable(t) == nil {
		names = append(names, "keep_round_for_brief")
	}
	return names
}

func (t task) nextVerbs() []string {
	switch blocked := len(t.blockers()) > 0; {
	case !t.underReview() && blocked:
		return []string{"resolve_revision", "open_sample_round"}
	case !t.underReview():
		return []string{"open_sample_round"}
	case t.round.Status == string(Making):
		return []string{"receive_sample_round", "record_sample_feedback"}
	case blocked:
		return []string{"resolve_revision", "reject_sample_round"}
	}
	return []string{"record_sample_feedback", "pass_sample_round", "reject_sample_round"}
}

// advice says in words what the project waits for.
func (p *project) advice() string {
	return map[flow.Stage]string{
		flow.Collecting: "下一步：出几版 AI 图，或上传方案图。",
		flow.Concept:    "下一步：选定一个方案。",
		flow.Modeling:   "下一步：确认建模需求单，然后下打样任务；要换方案，请先退回到方案筛选。",
		flow.Sampling:   "下一步：样品通过后提交审批；要改前面的工作，请先退回到那个阶段。",
		flow.Approval:   "请等审批结果，或先撤回审批。",
		flow.OnHold:     "请先恢复项目。",
	}[p.stage()]
}
