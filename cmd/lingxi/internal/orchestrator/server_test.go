//go:build unix

package orchestrator

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
)

const agentToken = "ta_the_agents_token"

type object = map[string]any

// localServer is the agent's side of the Ideas and TeamAgent APIs. It fails the test on a request that no client should make.
type localServer struct {
	*httptest.Server
	t       *testing.T
	notices chan string

	mu           sync.Mutex
	ideas, steps []object
	// down answers everything with 502, and loseReply does so once, after acting on a request whose path holds it.
	down      bool
	loseReply string
	// hidePlans keeps the list of plans to people.
	hidePlans bool
	// authorsAtClaim stands for words that were added between the list and the claim.
	authorsAtClaim []object
	refused        int
	polls          int
}

func newLocalServer(t *testing.T) *localServer {
	s := &localServer{t: t, notices: make(chan string)}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/agent/subscribe", s.subscribe)
	mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { t.Errorf("there is no %s %s", r.Method, r.URL) })
	for pattern, answer := range map[string]func(*http.Request) (int, any){
		"GET /api/ideas": func(r *http.Request) (int, any) { return 200, having(s.ideas, r.FormValue("status_filter")) },
		"GET /api/agent/poll": func(*http.Request) (int, any) {
			s.polls++
			return 200, having(s.ideas, "pending", "waiting_agent")
		},
		"GET /api/ideas/{id}":         func(r *http.Request) (int, any) { return 200, find(s.ideas, r) },
		"POST /api/agent/{move}/{id}": s.moveIdea,
		"GET /api/my/steps":           s.mySteps,
		"GET /api/tasks":              s.plans,
		"POST /api/steps/{id}/claim":  s.claimStep,
		"POST /api/steps/{id}/submit": s.submitStep,
		"PATCH /api/agent/status":     func(*http.Request) (int, any) { return 200, object{} },
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.with(func() { s.serve(w, r, answer) }) })
	}
	s.Server = httptest.NewServer(mux)
	t.Cleanup(s.Close)
	return s
}

func (s *localServer) with(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *localServer) await(what string, done func() bool) {
	s.t.Helper()
	claudetest.Await(s.t, what, func() (is bool) { s.with(func() { is = done() }); return is })
}

func (s *localServer) awaitStatus(of object, status string) {
	s.t.Helper()
	s.await(status, func() bool { return of["status"] == status })
}

// awaitPasses returns once the agent has looked at everything anew.
func (s *localServer) awaitPasses() {
	s.t.Helper()
	var before int
	s.with(func() { before = s.polls })
	s.await("more polls", func() bool { return s.polls > before+2 })
}

func (s *localServer) serve(w http.ResponseWriter, r *http.Request, answer func(*http.Request) (int, any)) {
	status, reply := http.StatusBadGateway, any(nil)
	switch {
	case r.Header.Get("Authorization") != "Bearer "+agentToken:
		status = http.StatusUnauthorized
	case s.down:
		s.refused++
	default:
		status, reply = answer(r)
	}
	if s.loseReply != "" && strings.Contains(r.URL.Path, s.loseReply) {
		s.loseReply, status, reply = "", http.StatusBadGateway, nil
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply)
}

func (s *localServer) subscribe(w http.ResponseWriter, r *http.Request) {
	for {
		select {
		case <-r.Context().Done():
			return
		case kind := <-s.notices:
			_, _ = fmt.Fprintf(w, "data: {\"type\":%q}\n\n", kind)
			_ = http.NewResponseController(w).Flush()
		}
	}
}

func having(all []object, statuses ...string) []object {
	return slices.DeleteFunc(append([]object{}, all...), func(one object) bool { return !slices.Contains(statuses, one["status"].(string)) })
}

func find(all []object, r *http.Request) object {
	return all[slices.IndexFunc(all, func(one object) bool { return fmt.Sprint(one["id"]) == r.PathValue("id") })]
}

// body insists on exactly the given fields, each with a text that the server would take.
func (s *localServer) body(r *http.Request, fields ...string) (body map[string]string) {
	err := json.NewDecoder(r.Body).Decode(&body)
	unfit := func(name string) bool { return body[name] == "" || utf8.RuneCountInString(body[name]) > 20_000 }
	if err != nil || r.Header.Get("Content-Type") != "application/json" || len(body) != len(fields) || slices.ContainsFunc(fields, unfit) {
		s.t.Errorf("%s got %.200v, want %v: %v", r.URL, body, fields, err)
	}
	return body
}

func (s *localServer) addIdea(content string) (idea object) {
	s.with(func() {
		idea = object{"id": len(s.ideas) + 1, "content": content, "status": "pending", "agent_id": nil, "messages": []object{},
			"created_at": "2026-01-07T09:00:00.000000"}
		s.ideas = append(s.ideas, idea)
	})
	return idea
}

func say(idea object, kind, text string) {
	idea["messages"] = append(idea["messages"].([]object), object{"type": kind, "content": text})
}

func (s *localServer) thread(idea object) (text string) {
	s.with(func() { text = fmt.Sprint(idea["messages"]) })
	return text
}

func (s *localServer) moveIdea(r *http.Request) (int, any) {
	move := map[string]struct{ from, to, field string }{
		"claim": {"pending", "claimed", ""}, "start": {"claimed waiting_agent", "executing", ""},
		"feedback": {"executing", "executing", "content"}, "ask": {"executing", "waiting_user", "question"},
		"complete": {"executing", "completed", "summary"}, "fail": {"executing", "failed", "reason"},
	}[r.PathValue("move")]
	idea, body := find(s.ideas, r), s.body(r, strings.Fields("agent_id "+move.field)...)
	if !slices.Contains(strings.Fields(move.from), idea["status"].(string)) {
		return 400, object{"detail": "wrong status"}
	}
	if move.from != "pending" && idea["agent_id"] != body["agent_id"] {
		s.t.Errorf("%s by %s, who has not claimed it", r.URL, body["agent_id"])
		return 403, object{"detail": "not yours"}
	}
	if idea["status"], idea["agent_id"] = move.to, body["agent_id"]; move.field != "" {
		say(idea, "agent_feedback", body[move.field])
	}
	return 200, object{"id": idea["id"], "new_status": move.to}
}

func writtenBy(ids ...string) (authors []object) {
	for _, id := range ids {
		authors = append(authors, object{"id": id, "name": "同事"})
	}
	return authors
}

// addStep adds a step that the token's owner, U-1, has given to themselves.
func (s *localServer) addStep(title string) (step object) {
	s.with(func() {
		step = object{"id": fmt.Sprint("s", len(s.steps)+1), "order": len(s.steps) + 1, "title": title, "status": "pending",
			"requiresApproval": true, "assigneeId": "U-1", "authors": writtenBy("U-1"),
			"task": object{"id": "plan", "title": "新年礼盒"}}
		s.steps = append(s.steps, step)
	})
	return step
}

func (s *localServer) mySteps(r *http.Request) (int, any) {
	steps := slices.Clone(s.steps)
	if r.URL.Query().Has("status") {
		steps = having(steps, r.FormValue("status"))
	}
	return 200, object{"steps": slices.DeleteFunc(steps, func(step object) bool { return step["assigneeId"] == "other" })}
}

func (s *localServer) plans(*http.Request) (int, any) {
	if s.hidePlans {
		return 403, object{"error": "for people"}
	}
	return 200, []object{{"id": "plan", "steps": s.steps}}
}

// claimStep, like the original, lets a step be claimed before earlier ones are done.
func (s *localServer) claimStep(r *http.Request) (int, any) {
	step := find(s.steps, r)
	if step["status"] != "pending" {
		return 400, object{"error": "not pending"}
	}
	step["status"] = "in_progress"
	context := object{"taskTitle": "新年礼盒", "currentStep": step, "rejection": nil, "previousOutputs": having(s.steps, "done")}
	context["authors"] = step["authors"]
	if s.authorsAtClaim != nil {
		context["authors"] = s.authorsAtClaim
	}
	if step["rejectionReason"] != nil {
		context["rejection"] = object{"reason": step["rejectionReason"], "previousResult": nil}
	}
	return 200, object{"step": step, "context": context}
}

func (s *localServer) submitStep(r *http.Request) (int, any) {
	step, body := find(s.steps, r), s.body(r, "result", "summary")
	if step["status"] != "in_progress" {
		return 400, object{"error": "not in progress"}
	}
	step["status"], step["result"], step["summary"] = "waiting_approval", body["result"], body["summary"]
	return 200, object{"step": step}
}
