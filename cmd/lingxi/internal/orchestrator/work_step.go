package orchestrator

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/remote"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

const stepObjective = "完成一项计划里的一个步骤，即材料中的 inputs.currentStep，不要做别的步骤。inputs.previousOutputs 是前面各步的产出。" +
	"如果 inputs.rejection 不为空，说明这一步被打回了，请针对其中的 reason 修改。"

// ticket marks a step as claimed here. The server knows only its assignee, who may be doing it by hand or with another agent.
type ticket struct {
	Revision string `json:"revision"`
	// Material is what the claim returned, and Authors are those who had written it by then.
	Material json.RawMessage `json:"material,omitempty"`
	Authors  []remote.Person `json:"authors,omitempty"`
}

func (a *agent) ticketPath(step remote.Step) string {
	return filepath.Join(a.dir, "step-"+digest(step.ID)+".json")
}

// workOnSteps finishes what is already ours before it claims more.
func (a *agent) workOnSteps(ctx context.Context) error {
	begun, err := a.client.Steps(ctx, remote.StepInProgress)
	if err != nil {
		return err
	}
	var problems []error
	entries, err := os.ReadDir(a.dir)
	for _, entry := range entries {
		path := filepath.Join(a.dir, entry.Name())
		if i := slices.IndexFunc(begun, func(step remote.Step) bool { return a.ticketPath(step) == path }); i >= 0 {
			problems = append(problems, a.workOnStep(ctx, begun[i]))
		} else if strings.HasPrefix(entry.Name(), "step-") {
			problems = append(problems, os.Remove(path))
		}
	}
	return errors.Join(append(problems, err, a.claimSteps(ctx))...)
}

func (a *agent) claimSteps(ctx context.Context) error {
	waiting, err := a.client.Steps(ctx, remote.StepPending)
	waiting = slices.DeleteFunc(waiting, func(step remote.Step) bool { return a.passOver(step, step.Authors) })
	if err != nil || len(waiting) == 0 {
		return err
	}
	visible, err := a.client.VisibleSteps(ctx)
	if err != nil {
		return err
	}
	var problems []error
	for _, step := range waiting {
		// A server may let a step be claimed early, when the outputs that it builds on do not exist yet.
		if !slices.ContainsFunc(stepsBefore(step, visible), func(earlier remote.Step) bool { return earlier.Status != remote.StepDone }) {
			problems = append(problems, a.claimStep(ctx, step))
		}
	}
	return errors.Join(problems...)
}

func stepsBefore(step remote.Step, visible []remote.Step) (before []remote.Step) {
	for _, other := range visible {
		if other.Task.ID == step.Task.ID && other.Order < step.Order {
			other.Task = remote.Plan{}
			other.Authors = nil
			before = append(before, other)
		}
	}
	return before
}

// claimStep writes the ticket first, so that a claim whose reply is lost is still known to be ours.
func (a *agent) claimStep(ctx context.Context, step remote.Step) error {
	t := ticket{Revision: rand.Text()}
	if err := writeJSON(a.ticketPath(step), t); err != nil {
		return err
	}
	claimed, err := a.client.ClaimStep(ctx, step.ID)
	if remote.Refused(err) {
		if remote.Status(err) == http.StatusBadRequest {
			err = nil // It is taken, or not yet its turn.
		}
		return errors.Join(err, os.Remove(a.ticketPath(step)))
	} else if err != nil {
		return err
	}
	material, err := encode(claimed.Material)
	if err != nil {
		return err
	}
	t.Material = a.keeper.HideJSON(material)
	t.Authors = claimed.Authors
	if err := writeJSON(a.ticketPath(step), t); err != nil {
		return err
	}
	return a.workOnStep(ctx, step)
}

func (a *agent) workOnStep(ctx context.Context, step remote.Step) (err error) {
	var t ticket
	if err := readJSON(a.ticketPath(step), &t); err != nil {
		return err
	}
	if t.Material == nil {
		t.Authors = step.Authors
		if t.Material, err = a.rebuildMaterial(ctx, step); err != nil {
			return err
		}
	}
	// Someone may have added words just before the claim, or a restart may trust fewer people.
	if a.passOver(step, t.Authors) {
		return nil
	}
	// The status is only shown to people, so it never holds up the work.
	_ = a.client.SetStatus(ctx, "working")
	defer func() { _ = a.client.SetStatus(ctx, "online") }()
	session, err := a.carryOut(ctx, job{
		runID:    "step-" + digest(a.id, step.ID),
		task:     spec.Task{ID: step.ID, Objective: stepObjective, Inputs: t.Material},
		revision: t.Revision,
		withdrawn: func(ctx context.Context) bool {
			begun, err := a.client.Steps(ctx, remote.StepInProgress)
			return err == nil && !slices.ContainsFunc(begun, func(other remote.Step) bool { return other.ID == step.ID })
		},
		progress: func(ctx context.Context, _ string) error { return a.client.SetStatus(ctx, "working") },
	})
	if errors.Is(err, errWithdrawn) {
		return nil
	} else if err != nil {
		return err
	}
	if err := a.reportStep(ctx, step, session); err != nil {
		return err
	}
	return os.Remove(a.ticketPath(step))
}

// rebuildMaterial stands in for the reply to a claim, which the server gives only once.
func (a *agent) rebuildMaterial(ctx context.Context, step remote.Step) (json.RawMessage, error) {
	visible, err := a.client.VisibleSteps(ctx)
	if err != nil {
		return nil, err
	}
	step.Authors = nil
	rebuilt := remote.Material{
		TaskTitle: step.Task.Title, TaskDescription: step.Task.Description,
		CurrentStep: step, PreviousOutputs: stepsBefore(step, visible),
	}
	if step.RejectionReason != "" {
		rebuilt.Rejection = map[string]string{"reason": step.RejectionReason}
	}
	return encode(rebuilt)
}

// reportStep hands a failure to the approver, as a step has no other way to fail. Rejecting it brings a new try.
func (a *agent) reportStep(ctx context.Context, step remote.Step, session Session) error {
	result := session.LastResult.Answer()
	if session.Status != completed {
		if step.RequiresApproval != nil && !*step.RequiresApproval {
			return fmt.Errorf("step %s failed and stays claimed, as handing it in would pass it unseen; remove the folder %s to try again: %s",
				step.ID, filepath.Join(a.Workspace, session.ID), session.Error)
		}
		result = "未能完成，请打回重做或改派。\n\n" + session.Error + "\n\n" + result
	}
	result = fit(result, session.ID)
	headline, _, _ := strings.Cut(strings.TrimLeft(result, "# \n"), "\n")
	return a.client.Submit(ctx, step.ID, result, fmt.Sprintf("%.100s", headline))
}
