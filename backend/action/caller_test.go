package action_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

// caller calls the catalogue by name, as a surface does.
type caller struct {
	action.Request

	t *testing.T
	s *backendtest.Studio
}

func person(t *testing.T, s *backendtest.Studio, actor action.Actor) caller {
	return caller{action.Request{Actor: actor, Via: action.ViaAPI}, t, s}
}

func agentOf(t *testing.T, s *backendtest.Studio, owner action.Actor) caller {
	owner.Agent = "hermes"
	return caller{action.Request{Actor: owner, Via: action.ViaMCP}, t, s}
}

func teamAgent(t *testing.T, s *backendtest.Studio) caller {
	return agentOf(t, s, action.Actor{Name: "hermes", Roles: []action.Role{action.Member}, Team: true, Token: action.Token{Owner: "管理员"}})
}

func (c caller) withKey(key string) caller { c.Key = key; return c }

func (c caller) having(version int64) caller { c.Seen = version; return c }

func (c caller) via(channel action.Channel) caller { c.Via = channel; return c }

func (c caller) try(name, input string, args ...any) (action.Reply[any], error) {
	return c.s.Runner.Do(c.t.Context(), name, c.Request, json.RawMessage(fmt.Sprintf(input, args...)))
}

func (c caller) do(name, input string, args ...any) action.Reply[any] {
	c.t.Helper()
	reply, err := c.try(name, input, args...)
	if err != nil {
		c.t.Fatalf("%s as %s: %v", name, c.Actor, err)
	}
	return reply
}

// refused checks that a call fails with the code, and with the words in its message.
func (c caller) refused(code action.ErrorCode, words, name, input string, args ...any) {
	c.t.Helper()
	_, err := c.try(name, input, args...)
	if !action.HasCode(err, code) || !strings.Contains(err.Error(), words) {
		c.t.Errorf("%s as %s gave %.200v, want %s with %q", name, c.Actor, err, code, words)
	}
}

// ask makes a call that must stop for a confirmation, and returns the input that names that confirmation.
func (c caller) ask(name, input string, args ...any) string {
	c.t.Helper()
	reply := c.do(name, input, args...)
	if reply.Confirmation == nil {
		c.t.Fatalf("%s as %s asked nobody: %s", name, c.Actor, reply.Summary)
	}
	return fmt.Sprintf(`{"confirmation": %q}`, reply.Confirmation.ID)
}

func (c caller) wantStatus(confirmation string, want action.ConfirmationStatus) action.ConfirmationState {
	c.t.Helper()
	got := c.do("check_confirmation", "%s", confirmation).Result.(action.ConfirmationState)
	if got.State != want {
		c.t.Errorf("the confirmation is %s, want %s", got.State, want)
	}
	return got
}

// items returns the items of a list as the admin reads it.
func items(t *testing.T, s *backendtest.Studio, name, input string) []map[string]any {
	t.Helper()
	var list struct{ Items []map[string]any }
	raw, err := json.Marshal(person(t, s, s.Admin).do(name, "%s", input).Result)
	if err == nil {
		err = json.Unmarshal(raw, &list)
	}
	if err != nil {
		t.Fatal(err)
	}
	return list.Items
}

// race makes the same call several times at once, and counts those that took effect.
func (c caller) race(name, input string) (effects int) {
	var (
		calls sync.WaitGroup
		mu    sync.Mutex
	)
	for range 6 {
		calls.Go(func() {
			reply, err := c.try(name, "%s", input)
			if err != nil && action.Explain(err).Code != action.CodeConflict {
				c.t.Errorf("%s: %v", name, err)
			}
			mu.Lock()
			defer mu.Unlock()
			if err == nil && !reply.Replayed {
				effects++
			}
		})
	}
	calls.Wait()
	return effects
}
