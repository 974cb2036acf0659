package plan_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// withModel returns a studio whose model gives the replies in turn and then fails, and the requests that it gets.
func withModel(t *testing.T, replies ...string) (*backendtest.Studio, chan string) {
	requests := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if requests <- string(body); len(requests) > len(replies) {
			w.WriteHeader(http.StatusPaymentRequired)
			return
		}
		content, _ := json.Marshal(replies[len(requests)-1])
		fmt.Fprintf(w, `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":%s}}]}`, content)
	}))
	t.Cleanup(server.Close)
	client, err := model.New(model.Config{URL: server.URL, Name: "planner"})
	if err != nil {
		t.Fatal(err)
	}
	return backendtest.New(t, backend.Config{Model: client}), requests
}

func TestTheModelSplitsOnceAndAssignsOnlyThoseWhomTheTaskNames(t *testing.T) {
	s, requests := withModel(t, `{"steps": [{"title": " "}]}`, `{"steps": [
		{"title": "调研竞品", "assignee": "八爪", "inputs": ["电商平台", ""], "outputs": ["报告"], "requires_approval": false},
		{"title": "导出名单", "assignee": "管理员"}]}`)
	s.Token(team.TokenInput{User: s.Designer.Name, Agent: "八爪"})
	in := plan.SplitInput{Input: plan.Input{Plan: backendtest.Do(s, s.Owner, plan.Create, plan.CreateInput{Title: "上新"}).ID}}
	want(t, "with no description", refusal(s, s.Owner, plan.Split, in), action.CodeInvalid)
	in.Description = "让八爪看看竞品"
	want(t, "by an agent", refusal(s, agentOf(s.Owner), plan.Split, in), action.CodeForbidden)
	want(t, "calls before the guards have passed", len(requests), 0)

	p := backendtest.Do(s, s.Owner, plan.Split, in)
	want(t, "the steps", outline(p), "[1:调研竞品:设计师 2:导出名单:]")
	want(t, "the first step", []any{p.SplitBy, p.Steps[0].Needs, p.Steps[0].RequiresApproval}, "[model {[电商平台] [报告] []} true]")
	want(t, "a second split", refusal(s, s.Owner, plan.Split, in), action.CodeRefused)
	want(t, "calls, with one repair", len(requests), 2)
	if request := <-requests; !strings.Contains(request, "让八爪看看竞品") || strings.Contains(request, s.Admin.Name) {
		t.Errorf("the model was given %s", request)
	}
}

func TestWhenTheModelFailsAListIsUsedOrNothingIsCreated(t *testing.T) {
	s, _ := withModel(t)
	want(t, "prose", refusal(s, s.Owner, plan.Create, plan.CreateInput{Title: "上新", Description: "看看竞品", Split: true}), action.CodeInvalid)
	want(t, "the plans", backendtest.Do(s, s.Owner, plan.List, plan.ListInput{}).Items, "[]")
	in := plan.CreateInput{Title: "上新", Description: "1. 调研 2. 定价", Split: true}
	reply, err := plan.Create.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, in)
	want(t, "the error", err, nil)
	want(t, "the summary", reply.Summary, "W-1 上新：已创建，语言模型这次没有拆成，按编号列表拆成了 2 步，其中 2 步还没有执行人。")
}
