package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// ideaRequest sends a line such as "POST /api/ideas", with a body.
func (c client) ideaRequest(line, body string) reply {
	c.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	return c.send(method, path, strings.NewReader(body))
}

func (s site) ideaAgent(owner action.Actor) client {
	return s.holding(team.TokenInput{User: owner.Name, Agent: "worker"})
}

var ideaTimes = regexp.MustCompile(`"2027-01-04T02:\d\d:\d\d\.\d{6}"`)

// isIdeaBody compares the whole body. TIME stands for a time in UTC, where the studio's morning is 02:00.
func (r reply) isIdeaBody(status int, body string) {
	r.t.Helper()
	raw, _ := json.Marshal(r.is(status).body)
	var got, want any
	_ = json.Unmarshal(ideaTimes.ReplaceAll(raw, []byte(`"TIME"`)), &got)
	if err := json.Unmarshal([]byte(body), &want); err != nil {
		r.t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("%s:\n%s", r.what, diff)
	}
}

func (r reply) failsWithDetail(status int) reply {
	r.t.Helper()
	if body, _ := r.body.(map[string]any); r.status != status || len(body) != 1 || r.at("detail") == "" {
		r.t.Errorf("%s answered %d %v, want %d and a detail", r.what, r.status, r.body, status)
	}
	return r
}

func TestAnIdeaGoesFromDraftToCompletedOverHTTP(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, studio *backendtest.Studio) {
		s := serve(t, studio, 0)
		user := s.as(s.Owner)
		agent := client{s, http.Header{"X-Api-Key": {s.Token(team.TokenInput{User: s.Owner.Name, Agent: "worker"})}}}
		const times = `"created_at": "TIME", "updated_at": "TIME"`
		shown := func(status, agent, more string) string {
			return fmt.Sprintf(`{"id": 1, "content": "调研价位", "status": %q, "agent_id": %s, %s%s}`, status, agent, times, more)
		}
		moved := func(c client, path, more, from, to, message string) {
			t.Helper()
			c.ideaRequest("POST "+path, more).
				isIdeaBody(200, fmt.Sprintf(`{"id": 1, "old_status": %q, "new_status": %q, "message": %q}`, from, to, message))
		}
		user.ideaRequest("GET /api/ideas", "").isIdeaBody(200, `[]`)
		user.ideaRequest("POST /api/ideas", `{"content": "调研材质"}`).
			isIdeaBody(201, `{"id": 1, "content": "调研材质", "status": "draft", "agent_id": null, `+times+`}`)
		user.ideaRequest("PUT /api/ideas/1", `{"content": "调研价位"}`).isIdeaBody(200, shown("draft", "null", ""))
		agent.ideaRequest("GET /api/agent/poll", "").isIdeaBody(200, `[]`)
		moved(user, "/api/ideas/1/execute", "", "draft", "pending", "Idea marked for execution")
		user.ideaRequest("GET /api/ideas?status_filter=draft", "").isIdeaBody(200, `[]`)
		user.ideaRequest("GET /api/ideas?status_filter=pending", "").isIdeaBody(200, "["+shown("pending", "null", "")+"]")
		agent.ideaRequest("GET /api/agent/poll", "").isIdeaBody(200, "["+shown("pending", "null", "")+"]")

		const me = `{"agent_id": "agent-001"`
		moved(agent, "/api/agent/claim/1", me+`}`, "pending", "claimed", "Task claimed by agent agent-001")
		moved(agent, "/api/agent/start/1", me+`}`, "claimed", "executing", "Execution started")
		moved(agent, "/api/agent/feedback/1", me+`, "content": "已完成 50%"}`, "executing", "executing", "Feedback recorded")
		moved(agent, "/api/agent/ask/1", me+`, "question": "预算多少？"}`, "executing", "waiting_user", "Waiting for user instruction")
		user.ideaRequest("POST /api/ideas/1/messages", `{"content": "十元以内"}`).
			isIdeaBody(201, `{"id": 8, "idea_id": 1, "type": "user_input", "content": "十元以内", "created_at": "TIME"}`)
		agent.ideaRequest("GET /api/agent/poll", "").isIdeaBody(200, "["+shown("waiting_agent", `"agent-001"`, "")+"]")
		moved(agent, "/api/agent/start/1", me+`}`, "waiting_agent", "executing", "Execution started")
		moved(agent, "/api/agent/complete/1", me+`, "summary": "选锌合金"}`, "executing", "completed", "Task completed")

		var messages []string
		for i, line := range []string{
			"system_event Idea created", "system_event Idea marked for execution", "system_event Task claimed by agent agent-001",
			"system_event Execution started", "agent_feedback 已完成 50%", "agent_feedback 预算多少？", "system_event Waiting for user instruction",
			"user_input 十元以内", "system_event User replied", "system_event Execution started", "agent_feedback 选锌合金", "system_event Task completed",
		} {
			kind, content, _ := strings.Cut(line, " ")
			messages = append(messages, fmt.Sprintf(`{"id": %d, "idea_id": 1, "type": %q, "content": %q, "created_at": "TIME"}`, i+1, kind, content))
		}
		thread := "[" + strings.Join(messages, ",") + "]"
		user.ideaRequest("GET /api/ideas/1/messages", "").isIdeaBody(200, thread)
		user.ideaRequest("GET /api/ideas/1", "").isIdeaBody(200, shown("completed", `"agent-001"`, `, "messages": `+thread))
	})
}

// ideaRules is written from the manual, not from the code.
var ideaRules = map[string]struct{ from, to, message string }{
	"execute":  {"draft", "pending", "Idea marked for execution"},
	"cancel":   {"draft pending claimed executing waiting_user waiting_agent", "cancelled", "Idea cancelled"},
	"release":  {"claimed executing waiting_user waiting_agent", "pending", "Claim released"},
	"claim":    {"pending", "claimed", "Task claimed by agent a"},
	"start":    {"claimed waiting_agent", "executing", "Execution started"},
	"feedback": {"executing", "executing", "Feedback recorded"},
	"ask":      {"executing", "waiting_user", "Waiting for user instruction"},
	"complete": {"executing", "completed", "Task completed"},
	"fail":     {"executing", "failed", "Task failed"},
}

var waysToIdeaStatus = map[string]string{
	"draft": "", "pending": "execute", "claimed": "execute claim", "executing": "execute claim start",
	"waiting_user": "execute claim start ask", "waiting_agent": "execute claim start ask messages",
	"completed": "execute claim start complete", "failed": "execute claim start fail", "cancelled": "execute claim cancel",
}

func isOwnersMove(move string) bool {
	return slices.Contains([]string{"execute", "cancel", "release", "messages"}, move)
}

func (c client) moveIdea(id, move, agent string) reply {
	c.t.Helper()
	path := "/api/agent/" + move + "/" + id
	if isOwnersMove(move) {
		path = "/api/ideas/" + id + "/" + move
	}
	return c.ideaRequest("POST "+path, `{"agent_id": "`+agent+`", "content": "话", "question": "问", "reason": "因", "summary": null}`)
}

func (c client) ideaAt(status string) string {
	c.t.Helper()
	id := c.ideaRequest("POST /api/ideas", `{"content": "调研"}`).is(http.StatusCreated).at("id")
	for move := range strings.FieldsSeq(waysToIdeaStatus[status]) {
		c.moveIdea(id, move, "a")
	}
	c.ideaRequest("GET /api/ideas/"+id, "").want("status", status)
	return id
}

func TestEveryMoveOfAnIdeaFromEveryStatusByEveryCaller(t *testing.T) {
	s := newSite(t, 0)
	agent, sibling, stranger := s.ideaAgent(s.Owner), s.ideaAgent(s.Owner), s.ideaAgent(s.Admin)
	teams := s.holding(team.TokenInput{User: s.Owner.Name, Team: true})
	reader := s.holding(team.TokenInput{User: s.Owner.Name, Scope: team.ScopeRead})
	for status := range waysToIdeaStatus {
		id := agent.ideaAt(status)
		before := agent.ideaRequest("GET /api/ideas/"+id, "").body
		for move, rule := range ideaRules {
			stranger.moveIdea(id, move, "a").failsWithDetail(http.StatusNotFound)
			teams.moveIdea(id, move, "a").failsWithDetail(http.StatusNotFound)
			reader.moveIdea(id, move, "a").failsWithDetail(http.StatusForbidden)
			if !slices.Contains(strings.Fields(rule.from), status) {
				agent.moveIdea(id, move, "a").failsWithDetail(http.StatusBadRequest)
				sibling.moveIdea(id, move, "b").failsWithDetail(http.StatusBadRequest) // The status is checked before the caller.
				continue
			}
			if !isOwnersMove(move) && move != "claim" {
				agent.moveIdea(id, move, "b").failsWithDetail(http.StatusForbidden)
				sibling.moveIdea(id, move, "a").failsWithDetail(http.StatusForbidden)
			}
			agent.moveIdea(agent.ideaAt(status), move, "a").is(http.StatusOK).
				want("old_status", status).want("new_status", rule.to).want("message", rule.message)
		}
		if diff := cmp.Diff(before, agent.ideaRequest("GET /api/ideas/"+id, "").body); diff != "" {
			t.Errorf("refusals changed an idea that was %s:\n%s", status, diff)
		}
		agent.moveIdea(id, "messages", "").is(http.StatusCreated)
		agent.ideaRequest("PUT /api/ideas/"+id, `{"content": "改"}`).is(http.StatusOK).
			want("status", strings.Replace(status, "waiting_user", "waiting_agent", 1))
	}
}

func TestABadIdeaRequestGetsItsStatusAndADetailThatNamesTheCause(t *testing.T) {
	s := newSite(t, 0)
	agent := s.ideaAgent(s.Owner)
	agent.ideaAt("executing")
	for _, c := range []struct {
		line, body string
		status     int
		names      string
	}{
		{"POST /api/ideas", ``, 400, "content"},
		{"POST /api/ideas", `null`, 400, "content"},
		{"POST /api/ideas", `{"content": " "}`, 400, "content"},
		{"POST /api/ideas", `{"content": 7}`, 400, "content"},
		{"POST /api/ideas", `{"content": "调研"`, 400, "JSON"},
		{"POST /api/ideas", "{\"content\": \"\xb5\xf7\"}", 400, "UTF-8"},
		{"POST /api/ideas", `{"content": "a\u0000"}`, 400, "空字符"},
		{"POST /api/ideas", `{"content": "调研", "project": "P-9"}`, 404, "P-9"},
		{"POST /api/ideas", `{"content": "` + strings.Repeat("长", 20_001) + `"}`, 413, "20000"},
		{"GET /api/ideas?status_filter=done", ``, 400, "waiting_user"},
		{"GET /api/ideas/9", ``, 404, "R-9"},
		{"GET /api/ideas/9/messages", ``, 404, "R-9"},
		{"PUT /api/ideas/9", `{"content": "改", "idea_id": 1}`, 404, "R-9"},
		{"GET /api/ideas/0", ``, 404, "正整数"},
		{"GET /api/ideas/99999999999999999999", ``, 404, "正整数"},
		{"POST /api/ideas/1/finish", ``, 404, "没有这个接口"},
		{"DELETE /api/ideas/1", ``, 405, "GET, PUT"},
		{"GET /api/agent/claim/1", ``, 405, "POST"},
		{"POST /api/agent/complete/1", `{}`, 400, "agent_id"},
		{"POST /api/agent/ask/1", `{"agent_id": "a"}`, 400, "question"},
		{"POST /api/agent/fail/1", `{"agent_id": "a"}`, 400, "reason"},
		{"POST /api/agent/feedback/1", `{"agent_id": "a"}`, 400, "content"},
	} {
		if detail := agent.ideaRequest(c.line, c.body).failsWithDetail(c.status).at("detail"); !strings.Contains(detail, c.names) {
			t.Errorf("%s %.40s: %q does not name %s", c.line, c.body, detail, c.names)
		}
	}
}

func TestIdeaRoutesNeedATokenAndOnlyTheyTakeItAsAnAPIKey(t *testing.T) {
	s := newSite(t, 0)
	nobody := client{s, http.Header{}}
	nobody.ideaRequest("GET /api/agent/poll", "").failsWithDetail(http.StatusUnauthorized)
	nobody.with("X-API-Key", "lx_wrong").ideaRequest("GET /api/ideas", "").failsWithDetail(http.StatusUnauthorized)
	keyed := nobody.with("X-API-Key", s.Token(team.TokenInput{User: s.Owner.Name}))
	keyed.call("idea_list", `{}`).fails(http.StatusUnauthorized, "unauthenticated")
	keyed.site = serve(t, s.Studio, 0.001) // Under a limit, the bad tokens above would have used up this address's tries.
	keyed.ideaRequest("GET /api/ideas", "").is(http.StatusOK)
	keyed.ideaRequest("GET /api/ideas", "").failsWithDetail(http.StatusTooManyRequests)
}

func TestAnIdeaIsCreatedAgainUnlessItsKeyIsRepeated(t *testing.T) {
	s := newSite(t, 0)
	user := s.as(s.Owner)
	keyed := user.with("Idempotency-Key", "once")
	for i, c := range []client{user, user, keyed, keyed} {
		c.ideaRequest("POST /api/ideas", `{"content": "调研"}`).is(http.StatusCreated).want("id", fmt.Sprint(min(i+1, 3)))
	}
	keyed.ideaRequest("POST /api/ideas", `{"content": "别的"}`).failsWithDetail(http.StatusConflict)
}

func TestATeamTokenWorksOnSharedIdeasAndDecidesNothing(t *testing.T) {
	s := newSite(t, 0)
	project, teams := s.ProjectAt("醒狮", flow.Collecting), s.holding(team.TokenInput{User: s.Admin.Name, Team: true})
	s.as(s.Owner).ideaRequest("POST /api/ideas", `{"content": "调研", "execute": true, "shared": true, "project": "醒狮"}`).is(http.StatusCreated)
	teams.ideaRequest("GET /api/agent/poll", "").want("0.shared", "true").want("0.project", project)
	for _, move := range []string{"claim", "start", "ask"} {
		teams.moveIdea("1", move, "a").is(http.StatusOK)
	}
	for _, line := range []string{"POST /api/ideas", "PUT /api/ideas/1", "POST /api/ideas/1/messages", "POST /api/ideas/1/cancel"} {
		got := teams.ideaRequest(line, `{"content": "话"}`).failsWithDetail(http.StatusForbidden)
		if !strings.Contains(got.at("detail"), "/confirm/") {
			t.Errorf("%s got %v", line, got.body)
		}
	}
	teams.ideaRequest("GET /api/ideas", "").want("0.status", "waiting_user").want("0.content", "调研").want("1.id", "")
}
