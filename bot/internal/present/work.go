package present

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const (
	maxPlanSteps = 12
	maxReport    = 1500
)

// Work adds an idea or a plan, with what the speaker can do about it now.
func Work(r *records.Reader, v *view.View, code string) error {
	v.Subject = code
	if records.Is(action.KindIdea, code) {
		return showIdea(r, v, code)
	}
	return showPlan(r, v, code)
}

func showIdea(r *records.Reader, v *view.View, code string) error {
	found, err := r.Idea(code)
	if err != nil {
		return err
	}
	thread := found.Result
	v.AddField("项目", view.Join(" ", thread.Project, thread.ProjectTitle))
	for _, step := range found.Next {
		if step.Action == idea.Execute.Name || step.Action == idea.Release.Name && !thread.SilentSince.IsZero() {
			v.Buttons = append(v.Buttons, view.Button{Label: step.Label, Request: new(view.StepRequest(step, found.Version)), Primary: true})
		}
	}
	if thread.Mine && !thread.Status.Closed() && !v.Wrote {
		cancel := view.NewRequest(idea.Cancel.Name, view.Input{"idea_id": code})
		v.Buttons = append(v.Buttons, view.Button{Label: idea.Cancel.Title, Request: &cancel})
	}
	switch {
	case thread.Status == idea.Pending:
		v.Note = "等你的 Agent 来领取。它有问题或结果，我会告诉你。"
	case thread.Status == idea.WaitingUser && thread.Mine:
		v.AgentAsks = true
		v.Note = "直接回复我就行。中间聊了别的，请引用这张卡片再回复。"
	}
	return Page(r, v, link.Idea, code)
}

// LastWords returns what the agent said last, for someone who asks after an idea.
func LastWords(thread idea.Thread) string {
	for _, message := range slices.Backward(thread.Messages) {
		if message.Type == idea.AgentFeedback {
			return message.Author + "：" + view.Clip(message.Words(), maxReport)
		}
	}
	return ""
}

func showPlan(r *records.Reader, v *view.View, code string) error {
	found, err := r.Plan(code)
	if err != nil {
		return err
	}
	steps := found.Result.Steps
	current := max(0, slices.IndexFunc(steps, func(step plan.Step) bool { return step.Current }))
	v.AddField("项目", found.Result.Project)
	for _, step := range view.Head(steps[max(0, current-maxPlanSteps/2):], maxPlanSteps) {
		standing := view.Join("，", step.Status.Label(), step.Assignee.Name)
		v.AddField(fmt.Sprintf("第 %d 步", step.Order), view.Clip(step.Title, 40)+"｜"+standing)
		if step.Status != plan.WaitingApproval {
			continue
		}
		submitted := step.Latest()
		v.AddField("交来的结果", view.Clip(cmp.Or(submitted.Result, submitted.Summary), maxReport))
		if len(submitted.Attachments) > 0 {
			v.AddField("附件", fmt.Sprintf("%d 个，请在页面上看", len(submitted.Attachments)))
		}
	}
	for _, step := range found.Next {
		req := view.StepRequest(step, found.Version)
		if step.Action == plan.Submit.Name {
			req.Need = []string{"result"}
		}
		v.Buttons = append(v.Buttons, view.Button{Label: step.Label, Request: &req, Primary: len(v.Buttons) == 0})
	}
	return Page(r, v, link.Plan, code)
}
