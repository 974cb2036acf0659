package orchestrator

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/remote"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

const ideaObjective = "完成材料中 inputs.idea 所说的事。inputs.replies 是委托人后来的答复和补充，按先后排列。"

// workOnIdeas finishes what is already ours before it claims more.
func (a *agent) workOnIdeas(ctx context.Context) error {
	var ideas []remote.Idea
	for _, status := range []string{remote.IdeaExecuting, remote.IdeaClaimed} {
		begun, err := a.client.Ideas(ctx, status)
		if err != nil {
			return err
		}
		ideas = append(ideas, begun...)
	}
	waiting, err := a.client.Poll(ctx)
	problems := []error{err}
	for _, idea := range append(ideas, waiting...) {
		if idea.Status != remote.IdeaPending && idea.AgentID != a.id {
			continue
		}
		if err := a.workOnIdea(ctx, idea); err != nil {
			problems = append(problems, fmt.Errorf("idea %d: %w", idea.ID, err))
		}
	}
	return errors.Join(problems...)
}

func (a *agent) workOnIdea(ctx context.Context, idea remote.Idea) error {
	if idea.Status == remote.IdeaPending {
		if err := a.client.Make(ctx, remote.Claim, idea.ID, a.id, ""); remote.Status(err) == http.StatusBadRequest {
			return nil // Another agent was quicker.
		} else if err != nil {
			return err
		}
	}
	if idea.Status != remote.IdeaExecuting {
		if err := a.client.Make(ctx, remote.Start, idea.ID, a.id, ""); err != nil {
			return err
		}
	}
	// The thread is read again after the run, so that words added meanwhile are not passed over.
	for session := (Session{}); ; {
		current, err := a.client.Idea(ctx, idea.ID)
		if err != nil || !a.executes(current) {
			return err
		}
		j, err := a.ideaJob(current)
		if err != nil {
			return err
		}
		if j.revision == session.Revision {
			return a.reportIdea(ctx, idea.ID, session)
		}
		if session, err = a.carryOut(ctx, j); errors.Is(err, errWithdrawn) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (a *agent) executes(idea remote.Idea) bool {
	return idea.Status == remote.IdeaExecuting && idea.AgentID == a.id
}

func (a *agent) ideaJob(idea remote.Idea) (job, error) {
	replies := []string{}
	for _, message := range idea.Messages {
		if message.Type == "user_input" {
			replies = append(replies, message.Content)
		}
	}
	inputs, err := encode(map[string]any{"idea": idea.Content, "replies": replies})
	name := fmt.Sprint("idea-", idea.ID)
	return job{
		runID:    name + "-" + digest(a.id, idea.CreatedAt),
		task:     spec.Task{ID: name, Objective: ideaObjective, Inputs: inputs},
		revision: digest(string(inputs)),
		mayAsk:   true,
		withdrawn: func(ctx context.Context) bool {
			current, err := a.client.Idea(ctx, idea.ID)
			// A proxy may answer 404 while the server restarts. That only interrupts the run, and a later pass goes on with it.
			return remote.Refused(err) || err == nil && !a.executes(current)
		},
		progress: func(ctx context.Context, text string) error {
			return a.client.Make(ctx, remote.Feedback, idea.ID, a.id, fit(text, name))
		},
	}, err
}

func (a *agent) reportIdea(ctx context.Context, id int64, session Session) error {
	move, text := remote.Fail, session.Error
	if session.Question != "" {
		move, text = remote.Ask, session.Question
	} else if session.Status == completed {
		move, text = remote.Complete, session.LastResult.Answer()
	}
	return a.client.Make(ctx, move, id, a.id, fit(text, session.ID))
}
