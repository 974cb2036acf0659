package backend_test

import (
	"context"
	"errors"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

// slowUpdate stands in for a write on a project. Its result is that of work.
func slowUpdate(work func(context.Context) (string, error)) action.Action[product.Input, string] {
	find := func(c *action.Call, in product.Input) (action.Subject, error) { return c.Find(in.Project) }
	return action.DefineOn(action.Spec{Name: "update_project", Title: "修改项目", Who: action.OwnerOr()}, find,
		func(c *action.Call, _ action.Subject, _ product.Input) (string, error) {
			return action.Prepare(c, work)
		})
}

func TestPreparedWorkIsPaidForOnlyAfterEveryCheck(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		paid := 0
		update := slowUpdate(func(context.Context) (string, error) { paid++; return "答案", nil })
		open, closed := s.ProjectAt("醒狮", flow.Collecting), s.ProjectAt("貔貅", flow.Cancelled)
		for _, step := range []struct {
			name    string
			actor   action.Actor
			project string
			refusal action.ErrorCode
			paid    int
		}{
			{"no right", s.Member, open, action.CodeForbidden, 0},
			{"the wrong stage", s.Owner, closed, action.CodeRefused, 0},
			{"the first call", s.Owner, open, "", 1},
			{"the same key", s.Owner, open, "", 1},
			{"the same key with other input", s.Owner, closed, action.CodeConflict, 1},
		} {
			reply, err := update.Run(t.Context(), s.Runner, action.Request{Actor: step.actor, Key: "key"}, product.Input{Project: step.project})
			if err != nil && action.Explain(err).Code != step.refusal || err == nil && (step.refusal != "" || reply.Result != "答案") {
				t.Errorf("%s: got %q, %v", step.name, reply.Result, err)
			}
			if paid != step.paid {
				t.Errorf("%s: paid %d times, want %d", step.name, paid, step.paid)
			}
		}
	})
}

func TestPreparedWorkHoldsNoLockAndIsCheckedAgain(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}
		update := slowUpdate(func(context.Context) (string, error) {
			_, err := backendtest.Try(s, s.Owner, project.Cancel, product.ReasonInput{Input: in})
			return "答案", err
		})
		_, err := backendtest.Try(s, s.Owner, update, in)
		if action.Explain(err).Code != action.CodeRefused || s.Status(in.Project).Stage != flow.Cancelled {
			t.Errorf("a write on a project that was cancelled meanwhile gave %v, want a refusal", err)
		}
	})
}

func TestFailedPreparationLeavesTheKeyUnused(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in, req := product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}, action.Request{Actor: s.Owner, Key: "key"}
		failure := errors.New("no network")
		update := slowUpdate(func(context.Context) (string, error) { return "答案", failure })
		if _, err := update.Run(t.Context(), s.Runner, req, in); !errors.Is(err, failure) {
			t.Fatalf("got %v, want the work's error", err)
		}
		failure = nil
		if reply, err := update.Run(t.Context(), s.Runner, req, in); err != nil || reply.Replayed || reply.Result != "答案" {
			t.Errorf("the retry gave %+v, %v", reply, err)
		}
	})
}
