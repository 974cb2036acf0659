package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestEveryCallerAtEveryStatusGetsTheAgreedAnswer(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		c := newPlanCrew(serve(t, s, 0))
		backendtest.Do(s, s.Owner, plan.UpdateMembers, plan.MembersInput{Add: []string{s.Member.Name}})
		callers := map[string]client{
			"creator": c.creator, "owner": c.designer, "agent": c.agent, "member": c.as(s.Member), "stranger": c.as(s.Admin),
			"creator's agent": c.holding(team.TokenInput{User: s.Owner.Name, Agent: "龙虾"}),
			"team agent":      c.holding(team.TokenInput{User: s.Admin.Name, Agent: "值班", Team: true}),
			"read-only agent": c.holding(team.TokenInput{User: s.Designer.Name, Agent: "旁观", Scope: team.ScopeRead}),
		}
		const body = `{"result": "好了", "reason": "不行"}`
		_, steps := c.task("调研")
		// Each row is a status: the verbs that start from it, and who then takes the step to the next.
		for _, at := range []struct{ verbs, mover string }{{"claim", "agent"}, {"submit", "agent"}, {"approve reject", "creator"}, {}} {
			for verb, entitled := range map[string][2]string{
				"claim": {"agent", "owner"}, "submit": {"agent", "owner"}, "approve": {"creator", "owner"}, "reject": {"creator", "owner"},
			} {
				for name, caller := range callers {
					if name != entitled[0] && name != entitled[1] {
						caller.onStep(steps[0], verb, body).refusedWith(http.StatusForbidden)
					} else if !strings.Contains(at.verbs, verb) {
						caller.onStep(steps[0], verb, body).refusedWith(http.StatusBadRequest)
					}
				}
			}
			if verb, _, _ := strings.Cut(at.verbs, " "); verb != "" {
				callers[at.mover].onStep(steps[0], verb, body).is(200)
			}
		}
	})
}

func TestBadRequestsToTheTaskRoutesChangeNothing(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	task, steps := c.task("调研", "定价")
	nobody, stranger, addStep := client{c.site, http.Header{}}, c.as(c.Buyer), "POST /api/tasks/"+task+"/steps"
	for _, route := range []string{
		"GET /api/tasks", "POST /api/tasks", "GET /api/tasks/W-1", "POST /api/tasks/W-1/parse", addStep,
		"GET /api/my/tasks", "GET /api/my/steps",
		"GET /api/my/available-steps", "POST /api/steps/B-1/claim", "POST /api/steps/B-1/submit", "POST /api/steps/B-1/approve",
		"POST /api/steps/B-1/reject", "PATCH /api/agent/status", "GET /api/agent/subscribe",
	} {
		nobody.ask(route, "").refusedWith(http.StatusUnauthorized)
	}
	c.agent.onStep(steps[1], "claim", "").refusedWith(400).want("error", "第 1 步还没有完成，还没轮到第 2 步。轮到时会有通知。")
	c.agent.onStep("B-99", "claim", "").refusedWith(404)
	c.agent.onStep("nonsense", "claim", "").refusedWith(404)
	c.agent.ask("GET /api/steps/B-1/claim", "").refusedWith(405)
	c.agent.ask("GET /api/my/steps?status=soon", "").refusedWith(400)
	c.agent.ask("PATCH /api/agent/status", `{"status": "asleep"}`).refusedWith(400)
	c.holding(team.TokenInput{User: c.Owner.Name, Agent: "龙虾"}).ask("POST /api/tasks/"+task+"/parse", "").refusedWith(403)
	stranger.ask("GET /api/tasks/"+task, "").refusedWith(404)
	stranger.ask(addStep, `{"title": "插队"}`).refusedWith(404)
	c.creator.ask("POST /api/tasks/"+task+"/parse", "").refusedWith(400)
	for _, body := range []string{``, `{"title": " "}`, `{"title": 3}`, `[]`, `{"title"`, "{\"title\": \"\xff\"}", `{"title": "\u0000"}`} {
		c.creator.ask("POST /api/tasks", "%s", body).refusedWith(400)
		c.creator.ask(addStep, "%s", body).refusedWith(400)
	}
	c.creator.ask(addStep, `{"title": "询价", "assigneeId": "T-1"}`).refusedWith(400)

	c.agent.onStep(steps[0], "claim", "").is(200)
	c.agent.onStep(steps[0], "submit", `{}`).refusedWith(400)
	c.agent.onStep(steps[0], "submit", `{"result": "好了", "attachments": [{"url": "javascript:alert(1)"}]}`).refusedWith(400)
	c.agent.onStep(steps[0], "submit", `{"result": "`+strings.Repeat("长", 20_001)+`"}`).refusedWith(413)
	c.agent.onStep(steps[0], "submit", `{"result": "好了"}`).is(200)
	c.creator.onStep(steps[0], "reject", `{}`).refusedWith(400)
	c.creator.ask("GET /api/tasks", "").want("1", "").want("0.steps.2", "").want("0.steps.0.status", "waiting_approval").
		want("0.steps.0.history.1", "")
}
