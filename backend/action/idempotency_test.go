package action_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

const lion = `{"title": "醒狮"}`

func TestAKeyMakesAWriteHappenOnce(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		owner := person(t, s, s.Owner).withKey("message\x00one")
		first := owner.do("create_product_project", lion)
		s.Skip(48 * time.Hour)
		again := owner.do("create_product_project", ` {"title":" 醒狮 ", "private": false}`)
		if !again.Replayed || first.Replayed {
			t.Errorf("replayed is %v, then %v", first.Replayed, again.Replayed)
		}
		again.Replayed = false
		if a, b := mustJSON(t, first), mustJSON(t, again); a != b {
			t.Errorf("the second answer is\n%s, the first was\n%s", b, a)
		}
		owner.refused(action.CodeConflict, "内容不同", "create_product_project", `{"title": "貔貅"}`)

		if person(t, s, s.Member).withKey(owner.Key).do("create_product_project", lion).Replayed ||
			owner.do("create_inspiration", lion).Replayed {
			t.Error("a key reached another caller or another action")
		}
		if n := owner.withKey("double click").race("create_product_project", `{"title": "麒麟"}`); n != 1 {
			t.Errorf("simultaneous repeats had %d effects", n)
		}
		if n := len(items(t, s, "list_projects", `{}`)); n != 3 {
			t.Errorf("there are %d projects, want 3", n)
		}

		retry := owner.withKey("too early")
		retry.refused(action.CodeRefused, "", "resume_project", `{"project": %q}`, first.Subject)
		owner.do("hold_project", `{"project": %q}`, first.Subject)
		if retry.do("resume_project", `{"project": %q}`, first.Subject).Replayed {
			t.Error("a refusal used up its key")
		}
	})
}

func mustJSON(t *testing.T, v any) string {
	t.Helper()
	raw, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

func TestAProgramsRepeatedCreateIsARetryForTenMinutes(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		owner := person(t, s, s.Owner)
		if n := owner.race("create_product_project", lion); n != 1 {
			t.Errorf("simultaneous repeats had %d effects", n)
		}
		again := agentOf(t, s, s.Owner).do("create_product_project", lion)
		if !again.Replayed || !strings.Contains(again.Summary, "idempotency_key") {
			t.Errorf("the owner's agent got %q", again.Summary)
		}
		for what, c := range map[string]caller{
			"a new key": owner.withKey("another"), "a page": owner.via(action.ViaPage), "another person": person(t, s, s.Member),
		} {
			if c.do("create_product_project", lion).Replayed {
				t.Errorf("%s was taken for a retry", what)
			}
		}
		s.Skip(11 * time.Minute)
		later := owner.do("create_product_project", lion)
		owner.do("confirm_action", "%s", owner.ask("cancel_project", `{"project": %q}`, later.Subject))
		if later.Replayed || owner.do("create_product_project", lion).Replayed {
			t.Error("a create after ten minutes, or after the first was cancelled, was taken for a retry")
		}
	})
}

func TestAnAgentsRepeatedWriteIsARetryUntilAnotherFollows(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		agent := agentOf(t, s, s.Designer)
		code := agent.do("create_inspiration", lion).Subject
		for i, step := range []struct {
			verdict string
			retry   bool
		}{{"kept", false}, {"kept", true}, {"dropped", false}, {"kept", false}, {"kept", true}} {
			reply := agent.do("review_inspiration", `{"inspiration": %q, "verdict": %q}`, code, step.verdict)
			if reply.Replayed != step.retry {
				t.Errorf("call %d: replayed is %v", i+1, reply.Replayed)
			}
			agent.withKey(strings.Repeat("k", i+1)).do("create_inspiration", `{"title": "别的事"}`)
		}
	})
}
