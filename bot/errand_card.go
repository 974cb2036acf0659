package bot

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

const (
	mostSteps       = 12
	mostReportRunes = 1500
)

// isWork reports the code of an idea or a plan. Those are never a group's business.
func isWork(code string) bool { return is(action.KindIdea, code) || is(action.KindPlan, code) }

func (t *turn) idea(code string) (action.Reply[idea.Thread], error) {
	id, err := idea.ParseID(code)
	if err != nil {
		return action.Reply[idea.Thread]{}, err
	}
	return idea.Get.Run(t, t.runner, t.asSpeaker(), idea.Input{ID: id})
}

func (t *turn) addWork(v *view, code string) error {
	if v.Subject = code; is(action.KindIdea, code) {
		return t.addIdea(v, code)
	}
	return t.addPlan(v, code)
}

func (t *turn) addIdea(v *view, code string) error {
	found, err := t.idea(code)
	if err != nil {
		return err
	}
	thread := found.Result
	v.Fields = append(v.Fields, card.Field{Label: "项目", Value: join(" ", thread.Project, thread.ProjectTitle)})
	for _, step := range found.Next {
		if step.Action == idea.Execute.Name || step.Action == idea.Release.Name && !thread.SilentSince.IsZero() {
			v.Buttons = append(v.Buttons, button{Label: step.Label, Request: new(stepRequest(step, found.Version)), Primary: true})
		}
	}
	if thread.Mine && !thread.Status.Closed() && !v.Wrote {
		v.Buttons = append(v.Buttons, button{Label: idea.Cancel.Title, Request: new(ask(idea.Cancel.Name, input{"idea_id": code}))})
	}
	switch {
	case thread.Status == idea.Pending:
		v.Note = "等你的 Agent 来领取。它有问题或结果，我会告诉你。"
	case thread.Status == idea.WaitingUser && thread.Mine:
		v.AgentAsks, v.Note = true, "直接回复我就行。中间聊了别的，请引用这张卡片再回复。"
	}
	return t.addPage(v, link.Idea, code)
}

// addLastWords adds what the agent said last, for someone who asks after an idea.
func addLastWords(v *view, thread idea.Thread) {
	for _, message := range slices.Backward(thread.Messages) {
		if message.Type == idea.AgentFeedback {
			v.Text = lines(v.Text, message.Author+"："+clip(message.Words(), mostReportRunes))
			return
		}
	}
}

func (t *turn) addPlan(v *view, code string) error {
	found, err := plan.Get.Run(t, t.runner, t.asSpeaker(), plan.Input{Plan: code})
	if err != nil {
		return err
	}
	steps := found.Result.Steps
	current := max(0, slices.IndexFunc(steps, func(step plan.Step) bool { return step.Current }))
	v.Fields = append(v.Fields, card.Field{Label: "项目", Value: found.Result.Project})
	for _, step := range head(steps[max(0, current-mostSteps/2):], mostSteps) {
		standing := join("，", step.Status.Label(), step.Assignee.Name)
		v.Fields = append(v.Fields, card.Field{Label: fmt.Sprintf("第 %d 步", step.Order), Value: clip(step.Title, 40) + "｜" + standing})
		if submitted := step.Latest(); step.Status == plan.WaitingApproval {
			result := clip(cmp.Or(submitted.Result, submitted.Summary), mostReportRunes)
			v.Fields = append(v.Fields, card.Field{Label: "交来的结果", Value: result})
			if n := len(submitted.Attachments); n > 0 {
				v.Fields = append(v.Fields, card.Field{Label: "附件", Value: fmt.Sprintf("%d 个，请在页面上看", n)})
			}
		}
	}
	for _, step := range found.Next {
		req := stepRequest(step, found.Version)
		if step.Action == plan.Submit.Name {
			req.Need = []string{"result"}
		}
		v.Buttons = append(v.Buttons, button{Label: step.Label, Request: &req, Primary: len(v.Buttons) == 0})
	}
	return t.addPage(v, link.Plan, code)
}

// workCode needs the hyphen, and few words around it: R2 is as often the radius of a corner.
var workCode = regexp.MustCompile(`(?i)^\PP{0,6}?\b([RW]-\d{1,9})\b.{0,10}$`)

// lookAtWork returns the request that shows an idea or a plan, when the words name one or judge the step just shown.
// Its card has the buttons, and 通过 is kept from passing some product's sample.
func (t *turn) lookAtWork(r intent.Reading) (request, bool) {
	kind, id := action.ParseCode(stated(workCode, t.words))
	code := kind.Code(id)
	shown := cmp.Or(t.quoted.Card.Subject, t.newest().Subject)
	judges := slices.ContainsFunc(append(r.Maybe, r.Intent), func(i intent.Intent) bool {
		return i == intent.Approve || i == intent.RejectApproval || i == intent.RejectSample && r.Intent == intent.None
	})
	if code == "" && judges && r.Slots.Project == "" && is(action.KindPlan, shown) {
		code = shown
	}
	if is(action.KindIdea, code) {
		return ask(idea.Get.Name, input{"idea_id": code}), true
	}
	return ask(plan.Get.Name, input{"plan": code}), code != ""
}
