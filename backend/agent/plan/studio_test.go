package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

// studio has a plan of the owner's. Its first step is the designer's, who is outside the workspace,
// its second the modeler's, who is inside, and its third nobody's.
type studio struct {
	*backendtest.Studio

	t                    *testing.T
	plan                 plan.Input
	first, second, third plan.StepInput
}

func each(t *testing.T, test func(*testing.T, studio)) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		backendtest.Do(s, s.Owner, plan.UpdateMembers, plan.MembersInput{Add: []string{s.Modeler.Name}})
		p := backendtest.Do(s, s.Owner, plan.Create, plan.CreateInput{
			Title: "醒狮上新", Description: "1. 调研竞品 @设计师\n2. 建模师：估算成本\n3. 写上新文案", Split: true,
		})
		step := func(i int) plan.StepInput { return plan.StepInput{Step: p.Steps[i].ID} }
		test(t, studio{s, t, plan.Input{Plan: p.ID}, step(0), step(1), step(2)})
	})
}

func agentOf(person action.Actor) action.Actor {
	person.Agent = "助手"
	return person
}

func (s studio) handIn(actor action.Actor, step plan.StepInput, result string) plan.Progress {
	s.t.Helper()
	backendtest.Do(s.Studio, actor, plan.Claim, step)
	return backendtest.Do(s.Studio, actor, plan.Submit, plan.SubmitInput{StepInput: step, Result: result})
}

func (s studio) seenBy(actor action.Actor) plan.Plan {
	s.t.Helper()
	return backendtest.Do(s.Studio, actor, plan.Get, s.plan)
}

// notices lists what the person has been told in the chat, oldest first.
func (s studio) notices(person action.Actor) (told []string) {
	for _, record := range slices.Backward(backendtest.Do(s.Studio, s.Admin, notice.List, notice.ListInput{}).Items) {
		if record.Recipient == person.Name {
			told = append(told, strings.TrimPrefix(record.Text, s.plan.Plan+" 醒狮上新"))
		}
	}
	return told
}

// refusal returns the code of the error that an action gives, or "".
func refusal[In, Out any](s *backendtest.Studio, actor action.Actor, a action.Action[In, Out], in In) action.ErrorCode {
	if _, err := backendtest.Try(s, actor, a, in); err != nil {
		return action.Explain(err).Code
	}
	return ""
}

func want(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func outline(p plan.Plan) (lines []string) {
	for _, step := range p.Steps {
		lines = append(lines, fmt.Sprintf("%d:%s:%s", step.Order, step.Title, step.Assignee.Name))
	}
	return lines
}
