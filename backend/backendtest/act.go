package backendtest

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

// Try runs an action as the actor, who confirms it if asked.
func Try[In, Out any](s *Studio, actor action.Actor, a action.Action[In, Out], in In) (result Out, err error) {
	req := action.Request{Actor: actor}
	reply, err := a.Run(s.t.Context(), s.Runner, req, in)
	if err != nil || reply.Confirmation == nil {
		return reply.Result, err
	}
	confirmed, err := action.Confirm.Run(s.t.Context(), s.Runner, req, action.ConfirmationInput{Confirmation: reply.Confirmation.ID})
	if err != nil {
		return result, err
	}
	raw, err := json.Marshal(confirmed.Result)
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(raw, &result)
	return result, err
}

// Do is [Try] for an action that must succeed.
func Do[In, Out any](s *Studio, actor action.Actor, a action.Action[In, Out], in In) Out {
	s.t.Helper()
	result, err := Try(s, actor, a, in)
	if err != nil {
		s.t.Fatalf("%s as %s: %v", a.Name, actor.Name, err)
	}
	return result
}

// Refused is [Try] for an action that must fail with the code, and with each of the words in its message.
func Refused[In, Out any](s *Studio, actor action.Actor, a action.Action[In, Out], in In, code action.ErrorCode, words ...string) {
	s.t.Helper()
	_, err := Try(s, actor, a, in)
	unsaid := func(word string) bool { return !strings.Contains(err.Error(), word) }
	if !action.HasCode(err, code) || slices.ContainsFunc(words, unsaid) {
		s.t.Errorf("%s as %s: got %v, want %s with %q", a.Name, actor, err, code, words)
	}
}

// Status returns a project as the admin sees it.
func (s *Studio) Status(code string) product.Status {
	s.t.Helper()
	return Do(s, s.Admin, project.GetStatus, product.Input{Project: code})
}

// ProjectAt returns the code of a new project that has come to a stage the usual way. In modeling it has
// no brief yet; in sampling, one task at 东莞一厂 with its first round being made; on hold, it was sampling.
func (s *Studio) ProjectAt(title string, stage flow.Stage) string {
	s.t.Helper()
	in := product.Input{Project: Do(s, s.Owner, project.Create, project.CreateInput{Title: title}).ID}
	task := product.TaskInput{Project: in.Project}
	var concepts product.ConceptList
	for at := flow.Collecting; at != stage; at = s.Status(in.Project).Stage {
		switch {
		case stage == flow.Cancelled:
			Do(s, s.Owner, project.Cancel, product.ReasonInput{Input: in})
		case at == flow.Collecting:
			pictures := []string{s.Picture(s.Owner).ID, s.Picture(s.Owner).ID}
			concepts = Do(s, s.Owner, concept.Add, concept.AddInput{Input: in, Assets: pictures})
		case at == flow.Concept:
			Do(s, s.Owner, concept.Select, concept.SelectInput{Input: concept.Input{Concept: concepts.Items[0].ID}})
		case at == flow.Modeling:
			Do(s, s.Owner, brief.Write, brief.WriteInput{Input: in, BriefSpec: product.BriefSpec{Size: "100 mm", Material: "PVC"}})
			Do(s, s.Owner, brief.Confirm, in)
			Do(s, s.Owner, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "东莞一厂", Due: "2027-01-20"})
		case stage == flow.OnHold:
			Do(s, s.Owner, project.Hold, product.ReasonInput{Input: in})
		case at == flow.Sampling:
			Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
			Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
		default:
			Do(s, s.Approver, approval.Approve, approval.ApproveInput{Input: in})
		}
	}
	return in.Project
}
