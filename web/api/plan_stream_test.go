package api_test

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

// planListener is an open stream of notices.
type planListener struct {
	t      *testing.T
	lines  *bufio.Scanner
	lastID string
}

func (c client) subscribe(node string) *planListener {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), storagetest.Patience)
	c.t.Cleanup(cancel)
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, node+"/api/agent/subscribe", nil)
	request.Header = c.header
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // It ends with its context.
	if err != nil || !strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		c.t.Fatalf("subscribing gave %v, %v", response, err)
	}
	l := &planListener{t: c.t, lines: bufio.NewScanner(response.Body)}
	l.hears("connected")
	return l
}

func (l *planListener) hears(kind string) reply {
	l.t.Helper()
	for l.lines.Scan() {
		if id, ok := strings.CutPrefix(l.lines.Text(), "id: "); ok {
			l.lastID = id
		} else if data, ok := strings.CutPrefix(l.lines.Text(), "data: "); ok {
			event := reply{t: l.t, what: "the stream"}
			if err := json.Unmarshal([]byte(data), &event.body); err != nil {
				l.t.Fatal(err)
			}
			return event.want("type", kind)
		}
	}
	l.t.Fatalf("the stream ended before %s: %v", kind, l.lines.Err())
	return reply{}
}

func (l *planListener) ends() {
	l.t.Helper()
	for l.lines.Scan() {
		if strings.HasPrefix(l.lines.Text(), "data:") {
			l.t.Errorf("the stream went on with %s", l.lines.Text())
		}
	}
	if err := l.lines.Err(); err != nil {
		l.t.Errorf("the stream was not ended: %v", err)
	}
}

func TestAnAgentHearsItsOwnNoticesOnAnotherNode(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		c := newPlanCrew(serve(t, s, 0))
		other, err := backend.New(t.Context(), s.Store, backend.Config{Now: s.Runner.Now})
		if err != nil {
			t.Fatal(err)
		}
		node := httptest.NewServer(api.New(api.Config{Backend: other}))
		t.Cleanup(node.Close)
		agent, creator, stranger := c.agent.subscribe(node.URL), c.creator.subscribe(node.URL), c.as(s.Buyer).subscribe(node.URL)

		task := c.creator.ask("POST /api/tasks", `{"title": "上新", "description": "1. 八爪：调研\n2. 八爪：定价"}`).at("id")
		parsed := c.creator.ask("POST /api/tasks/"+task+"/parse", "").is(200)
		first, second := parsed.at("steps.0.id"), parsed.at("steps.1.id")
		c.agent.onStep(first, "claim", "").is(200)
		url := c.agent.onStep(first, "submit", `{"result": "一家"}`).is(200).at("workflow.approvalUrl")
		c.creator.onStep(first, "reject", `{"reason": "要三家\n\ndata: {}"}`).is(200)
		agent.hears("task:created").want("taskId", task).want("message", "你有新任务了")
		agent.hears("step:ready").want("stepId", first)
		agent.hears("approval:requested").want("url", url)
		agent.hears("approval:rejected").want("message", "需要修改：要三家\n\ndata: {}")
		creator.hears("approval:requested").want("message", "有步骤等待审核：一家")

		backendtest.Do(s, s.Admin, team.RevokeToken, team.RevokeTokenInput{Token: c.agent.ask("GET /api/my/steps", "").at("agent.id")})
		c.designer.onStep(first, "claim", "").is(200)
		c.designer.onStep(first, "submit", `{"result": "三家"}`).is(200)
		c.creator.onStep(first, "approve", "").is(200)
		agent.ends()
		back := c.designer.with("Last-Event-ID", agent.lastID).subscribe(node.URL)
		back.hears("step:ready").want("stepId", second).want("message", "轮到你了")

		if err := node.Config.Shutdown(t.Context()); err != nil {
			t.Fatal(err)
		}
		stranger.ends()
	})
}
