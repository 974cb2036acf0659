package model_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/model"
)

const testKey = "sk-test-0123456789"

var question = []model.Message{{Role: model.User, Content: "P-12 到哪一步了"}}

// answering returns a client whose service always gives one reply, and the request bodies that it received.
func answering(t *testing.T, status int, reply string) (*model.Client, <-chan any) {
	t.Helper()
	requests := make(chan any, 2)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body any
		err := json.NewDecoder(r.Body).Decode(&body)
		if err != nil || r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer "+testKey {
			t.Errorf("request to %s with %v: %v", r.URL.Path, r.Header, err)
		}
		requests <- body
		w.WriteHeader(status)
		fmt.Fprint(w, reply)
	}))
	t.Cleanup(server.Close)
	client, err := model.New(model.Config{URL: server.URL + "/v1/", Key: testKey, Name: "talker", ExtraBody: `{"enable_thinking":false}`})
	if err != nil {
		t.Fatal(err)
	}
	return client, requests
}

func finishing(reason, message string) string {
	return fmt.Sprintf(`{"choices":[{"finish_reason":%q,"message":%s}]}`, reason, message)
}

func calling(arguments string) string {
	return finishing("tool_calls", fmt.Sprintf(`{"tool_calls":[{"id":"1","function":{"name":"status","arguments":%q}}]}`, arguments))
}

func wantJSON(t *testing.T, got any, text string) {
	t.Helper()
	var want any
	if err := json.Unmarshal([]byte(text), &want); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("request (-want +got):\n%s", diff)
	}
}

func TestSettingsAreChecked(t *testing.T) {
	if client, err := model.New(model.Config{}); client != nil || err != nil {
		t.Errorf("no settings gave %v, %v", client, err)
	}
	for words, c := range map[string]model.Config{
		"LINGXI_MODEL_URL":  {Key: testKey, Name: "talker"},
		"LINGXI_MODEL_NAME": {URL: "http://127.0.0.1"},
		"a JSON object":     {URL: "http://127.0.0.1", Name: "talker", ExtraBody: `[]`},
		"tool_choice":       {URL: "http://127.0.0.1", Name: "talker", ExtraBody: `{"tool_choice":"required"}`},
	} {
		if _, err := model.New(c); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%+v gave %v, want %q", c, err, words)
		}
	}
}

func TestAToolCallGoesBackWholeAndIsNeverForced(t *testing.T) {
	const assistant = `{"role":"assistant","content":"","reasoning_content":"先查状态",
		"tool_calls":[{"id":"1","type":"function","function":{"name":"status","arguments":"{\"project\":\"P-12\"}"}}]}`
	client, requests := answering(t, 200, finishing("tool_calls", assistant))
	tools := []model.Tool{{Name: "status", Description: "查看进度", Parameters: json.RawMessage(`{"type":"object"}`)}}
	answer, err := client.Chat(t.Context(), question, tools)
	if err != nil {
		t.Fatal(err)
	}
	wantJSON(t, <-requests, `{"model":"talker","enable_thinking":false,"messages":[{"role":"user","content":"P-12 到哪一步了"}],
		"tools":[{"type":"function","function":{"name":"status","description":"查看进度","parameters":{"type":"object"}}}]}`)

	result := model.Message{Role: model.ToolResult, ToolCallID: answer.ToolCalls[0].ID, Content: "打样中"}
	if _, err := client.Chat(t.Context(), []model.Message{answer, result}, nil); err != nil {
		t.Fatal(err)
	}
	wantJSON(t, <-requests, `{"model":"talker","enable_thinking":false,
		"messages":[`+assistant+`,{"role":"tool","tool_call_id":"1","content":"打样中"}]}`)
}

func TestAnEmptyReasoningGoesBackAsASpace(t *testing.T) {
	client, requests := answering(t, 200, finishing("stop", `{"content":"打样中","reasoning_content":""}`))
	answer, err := client.Chat(t.Context(), question, nil)
	if err != nil {
		t.Fatal(err)
	}
	<-requests
	if _, err := client.Chat(t.Context(), []model.Message{answer}, nil); err != nil {
		t.Fatal(err)
	}
	wantJSON(t, <-requests, `{"model":"talker","enable_thinking":false,
		"messages":[{"role":"assistant","content":"打样中","reasoning_content":" "}]}`)
}

func TestACallWithoutArgumentsHasAnEmptyObject(t *testing.T) {
	client, _ := answering(t, 200, calling(""))
	got, err := client.Chat(t.Context(), question, nil)
	call := model.ToolCall{ID: "1", Type: "function", Function: model.Function{Name: "status", Arguments: "{}"}}
	if want := (model.Message{Role: model.Assistant, ToolCalls: []model.ToolCall{call}}); err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFailuresNameTheirCause(t *testing.T) {
	const (
		quota     = `{"error":{"code":"insufficient_quota","message":%q}}`
		perMinute = "You exceeded your current quota, please check your plan and billing details. " +
			"For details, see: https://help.aliyun.com/zh/model-studio/error-code#token-limit"
	)
	for name, c := range map[string]struct {
		status    int
		reply     string
		words     string
		temporary bool
	}{
		"bad request":     {400, `{}`, "不接受这次请求", false},
		"bad key":         {401, `{"error":{"message":"bad key ` + testKey + `"}}`, "LINGXI_MODEL_KEY", false},
		"no balance":      {402, `{}`, "充值", false},
		"no such model":   {404, `{}`, "LINGXI_MODEL_NAME", false},
		"no quota":        {429, `{"error":{"code":"insufficient_quota"}}`, "充值", false},
		"Alibaba's limit": {429, fmt.Sprintf(quota, perMinute), "限流", true},
		"its older words": {429, fmt.Sprintf(quota, "Allocated quota exceeded."), "限流", true},
		"its free quota":  {429, fmt.Sprintf(quota, "Free allocated quota exceeded."), "充值", false},
		"its free tier":   {403, `{"error":{"code":"AllocationQuota.FreeTierOnly"}}`, "充值", false},
		"its arrears":     {400, `{"error":{"code":"Arrearage","message":"Access denied."}}`, "充值", false},
		"Ark's arrears":   {403, `{"error":{"code":"AccountOverdueError"}}`, "充值", false},
		"rate limit":      {429, `{}`, "限流", true},
		"server error":    {503, `<html>`, "暂时出错", true},
		"not the API":     {200, `<html>`, "LINGXI_MODEL_URL", false},
		"no choices":      {200, `{"choices":[]}`, "无法识别", false},
		"too large":       {200, finishing("stop", `{"content":"`+strings.Repeat("a", 4<<20)+`"}`), "过大", false},
		"empty":           {200, finishing("stop", `{"content":null,"reasoning_content":"嗯"}`), "没有给出回复", true},
		"cut short":       {200, finishing("length", `{"content":"打样"}`), "截断", false},
		"filtered":        {200, finishing("content_filter", `{"content":""}`), "审核", false},
		"cut arguments":   {200, calling(`{"project":`), "参数", true},
		"null arguments":  {200, calling(`null`), "参数", true},
		"array arguments": {200, calling(`[]`), "参数", true},
	} {
		t.Run(name, func(t *testing.T) {
			client, _ := answering(t, c.status, c.reply)
			_, err := client.Chat(t.Context(), question, nil)
			failure, ok := errors.AsType[*model.Error](err)
			if !ok || !strings.Contains(failure.Message, c.words) || failure.Temporary != c.temporary {
				t.Fatalf("got %#v", err)
			}
			if strings.Contains(err.Error(), testKey) {
				t.Errorf("the error holds the key: %v", err)
			}
		})
	}
}

func TestACancelledCallKeepsItsCause(t *testing.T) {
	client, _ := answering(t, 200, `{}`)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := client.Chat(ctx, question, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPingNeedsOnlyAnAcceptedRequest(t *testing.T) {
	client, _ := answering(t, 200, finishing("length", `{"content":""}`))
	if err := client.Ping(t.Context()); err != nil {
		t.Error(err)
	}
	client, _ = answering(t, 401, `{}`)
	if err := client.Ping(t.Context()); err == nil || !strings.Contains(err.Error(), "LINGXI_MODEL_KEY") {
		t.Errorf("a bad key gave %v", err)
	}
}
