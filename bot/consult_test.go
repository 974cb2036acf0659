package bot_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
)

// scriptedModel gives its answers in turn, and keeps what it was sent. With none left it fails, or hangs if told to.
type scriptedModel struct {
	mu       sync.Mutex
	answers  []model.Message
	requests []string
	hangs    bool
}

func (m *scriptedModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	m.mu.Lock()
	m.requests = append(m.requests, string(body))
	next := m.answers[:min(len(m.answers), 1)]
	m.answers = m.answers[len(next):]
	m.mu.Unlock()
	switch {
	case len(next) > 0:
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": next[0]}}})
	case m.hangs:
		<-r.Context().Done()
	default:
		http.Error(w, "overloaded", http.StatusServiceUnavailable)
	}
}

func (m *scriptedModel) will(answers ...model.Message) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.answers, m.requests = answers, nil
}

func (m *scriptedModel) saw(words string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return strings.Contains(strings.Join(m.requests, "\n"), words)
}

func calls(tool, arguments string) model.Message {
	return model.Message{ToolCalls: []model.ToolCall{{ID: "1", Function: model.Function{Name: tool, Arguments: arguments}}}}
}

func says(words string) model.Message { return model.Message{Content: words} }

func studioWithModel(t *testing.T, script *scriptedModel) *studio {
	t.Helper()
	server := httptest.NewServer(script)
	t.Cleanup(server.Close)
	s := newStudio(t, options{model: must(model.New(model.Config{URL: server.URL, Name: "scripted"}))(t)})
	s.ProjectAt("醒狮", flow.Sampling)
	return s
}

func TestTheModelAnswersFollowUpsWithTheReadersRights(t *testing.T) {
	t.Parallel()
	script := &scriptedModel{}
	s := studioWithModel(t, script)
	offer := product.QuoteInput{Input: product.Input{Project: "P-1"}, Factory: "东莞一厂", Prices: product.Prices{SampleFee: "8765"}}
	backendtest.Do(s.Studio, s.Buyer, quote.Record, offer)
	buyer := s.direct(s.Buyer)
	buyer.say("醒狮到哪一步了")
	equal(t, "the model was asked what the rules know", script.saw("醒狮"), false)

	askOfPrice := func(c chat, words string) bool {
		script.will(calls("get_product_project_status", `{"project":"P-1"}`), says("查过了"))
		c.say(words, "查过了", "AI 的回答")
		return script.saw("8765") || script.saw("8,765")
	}
	equal(t, "a buyer's model sees the price", askOfPrice(buyer, "那家贵不贵"), true)
	equal(t, "it is given the talk so far", script.saw("醒狮到哪一步了"), true)
	equal(t, "it could confirm", script.saw("confirm_action"), false)
	equal(t, "a member's model sees the price", askOfPrice(s.direct(s.Member), "那家贵不贵"), false)
	equal(t, "it is offered an approver's tool", script.saw(`"name":"approve_product"`), false)
	equal(t, "a group's model sees the price", askOfPrice(s.group(s.Buyer)[0], "@Hermes 那家贵不贵"), false)
}

func TestTheModelOnlyProposesAWrite(t *testing.T) {
	t.Parallel()
	script := &scriptedModel{}
	s := studioWithModel(t, script)
	owner := s.direct(s.Owner)
	script.will(calls("update_sample_round", `{"project":"醒狮","due":"2027-02-01","unseen":"x"}`))
	proposal := owner.say("那就依他们 二月一号", "P-1 醒狮", "2027-02-01")
	equal(t, "due", s.Status("P-1").Tasks[0].Current().Due, "2027-01-20")
	owner.press(proposal, "更新样品信息")
	equal(t, "due", s.Status("P-1").Tasks[0].Current().Due, "2027-02-01")
}

func TestAMisledModelWritesNothing(t *testing.T) {
	t.Parallel()
	script := &scriptedModel{}
	s := studioWithModel(t, script)
	owner, before := s.direct(s.Owner), len(s.Status("P-1").History)

	script.will(calls("get_product_project_status", `{"project":"P-1"}`), calls("hold_project", `{"project":"P-1"}`))
	owner.say("那家靠谱不", "要我这样做吗", "[暂停项目：P-1 醒狮]")
	script.will(calls("confirm_action", `{"confirmation":"x"}`), calls("drop_table", `{}`), says("已经替你取消了"))
	owner.say("那家靠谱不", "没有改动任何记录")
	script.will(calls("hold_project", `{"project":"P-1"}`), says("你没有权限"))
	s.direct(s.Member).say("那家靠谱不", "![暂停项目")
	equal(t, "history", len(s.Status("P-1").History), before)
}

func TestABrokenOrSlowModelCostsAQuestion(t *testing.T) {
	t.Parallel()
	read := calls("list_projects", `{}`)
	for name, script := range map[string]*scriptedModel{
		"down":    {},
		"garbled": {answers: []model.Message{calls("hold_project", `{"project":`)}},
		"endless": {answers: []model.Message{read, read, read, read, read, calls("hold_project", `{"project":"P-1"}`)}},
		"slow":    {hangs: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := studioWithModel(t, script)
			if script.hangs {
				s.bot.SetModelTimeout(50 * time.Millisecond)
			}
			s.direct(s.Owner).say("要不要暂停P-1", "没有答上来", "[暂停项目：P-1 醒狮]")
			equal(t, "stage", s.Status("P-1").Stage, flow.Sampling)
		})
	}
}

func TestTheModelGetsFewToolsAndTheNamesAndMayProposeAChecklist(t *testing.T) {
	t.Parallel()
	script := &scriptedModel{}
	s := studioWithModel(t, script)
	s.ProjectAt("月兔", flow.Sampling)
	both := calls("hold_project", `{"project":"P-1"}`)
	both.ToolCalls = append(both.ToolCalls, calls("hold_project", `{"project":"P-2"}`).ToolCalls...)
	script.will(both)

	admin := s.direct(s.Admin)
	listed := admin.say("要不要醒狮和月兔都先停一停", "这 2 件事")
	var request struct{ Tools []any }
	check(t, json.Unmarshal([]byte(script.requests[0]), &request))
	equal(t, "tools", len(request.Tools), 15)
	equal(t, "it is told the codes", script.saw("P-2 月兔"), true)
	equal(t, "stage before the press", s.Status("P-1").Stage, flow.Sampling)
	admin.press(listed, "全部照办", "2 件事都办好了")
	equal(t, "stage", s.Status("P-2").Stage, flow.OnHold)
}

func TestTheModelHasADailyBudget(t *testing.T) {
	t.Parallel()
	script := &scriptedModel{}
	server := httptest.NewServer(script)
	t.Cleanup(server.Close)
	s := newStudio(t, options{model: must(model.New(model.Config{URL: server.URL, Name: "scripted"}))(t), budget: 1})
	owner := s.direct(s.Owner)
	script.will(says("第一次"), says("第二次"))
	owner.say("那家靠谱不", "第一次")
	owner.say("那家靠谱不", "今天的额度用完了", "!第二次")
	s.Skip(24 * time.Hour)
	owner.say("那家靠谱不", "第二次")
}
