//go:build unix

package orchestrator

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/model"
)

const wantsName = "expected_output: {type: object, required: [name], properties: {name: {type: string}, price: {type: number}}}\n"

func TestASchemasComplaintFeedsTheNextCycle(t *testing.T) {
	b := newBench(t, turn{Answer: "叫小醒吧"}, turn{Answer: "好的：\n```json\n{\"price\": \"九块\"}\n```"},
		turn{Output: json.RawMessage(`{"name":"小醒"}`), Files: map[string]string{"names.md": "小醒"}})
	id := b.create("", wantsName+"inputs: {sku: 007, style: 国潮}")
	session := b.complete(id)

	calls := b.wantCalls(3)
	wantIn(t, calls[0].Prompt, "给醒狮冰箱贴起名", `"sku": "007"`, "国潮")
	wantIn(t, calls[1].Prompt, "回答不是 JSON", "叫小醒吧")
	wantIn(t, calls[2].Prompt, "missing property 'name'", "/price", "九块")
	if got := session.LastResult; got.Answer() != `{"name":"小醒"}` || !slices.Equal(got.Artifacts, []string{"outputs/files/names.md"}) {
		t.Errorf("the result is %+v", got)
	}
	var state map[string]any
	must(t, readJSON(filepath.Join(b.Workspace, id, "state", "session.json"), &state))
	for _, name := range strings.Fields("session_id worker_config_ref task_ref status cycle_count input_payload last_result history") {
		if state[name] == nil {
			t.Errorf("the state lacks %s", name)
		}
	}
	if state["status"] != "completed" || state["cycle_count"] != 3.0 || len(session.History) != 3 {
		t.Errorf("the state is %v", state)
	}
	for _, name := range []string{"outputs/cycle-001.json", "outputs/cycle-003.json", "logs/cycle-003.log", "logs/run.log"} {
		if content, _ := os.ReadFile(filepath.Join(b.Workspace, id, name)); len(content) == 0 {
			t.Errorf("%s is missing or empty", name)
		}
	}
	b.complete(id)
	b.wantCalls(3)
}

func TestAnAnswerThatNestsTooDeepIsSentBack(t *testing.T) {
	deep := `{"name":"小醒","more":` + strings.Repeat("[", 9997) + strings.Repeat("]", 9997) + "}"
	b := newBench(t, turn{Answer: deep}, turn{Answer: `{"name":"小醒"}`})
	b.complete(b.create("", wantsName))
	wantIn(t, b.wantCalls(2)[1].Prompt, "嵌套超过 64 层")
}

func TestARoleBecomesFlags(t *testing.T) {
	b := newBench(t, turn{Answer: `{"name":"小醒"}`})
	b.Environ = append(b.Environ, "STUDIO_TOKEN=the-workers-own")
	b.complete(b.create(`
model: claude-sonnet
prompt: {system: --dangerously-skip-permissions, user: 先查重名, output: {type: object}}
tools_allow: [Read, "Bash(git diff:*)", "Bash(ls)", mcp__lingxi__search_inspirations]
tools_block: [WebFetch]
mcp_servers: [{name: lingxi, url: "http://127.0.0.1:1/mcp", headers: {Authorization: "Bearer ${STUDIO_TOKEN}"}}]`, ""))

	call := b.wantCalls(1)[0]
	want := []string{
		"-p", "--output-format=stream-json", "--verbose", "--permission-mode=dontAsk", "--setting-sources=", "--strict-mcp-config",
		"--no-session-persistence", "--tools=Read,Bash", "--allowedTools=Read,Bash(git diff:*),Bash(ls),mcp__lingxi__search_inspirations",
		"--disallowedTools=WebFetch", "--model=claude-sonnet", "--append-system-prompt=--dangerously-skip-permissions",
		`--json-schema={"type":"object"}`,
	}
	if diff := cmp.Diff(want, call.Args[:len(call.Args)-1]); diff != "" {
		t.Error(diff)
	}
	wantIn(t, call.Prompt, "先查重名")
	wantIn(t, call.Servers, `{"mcpServers":{"lingxi":{"type":"http"`, "Bearer the-workers-own")
	if _, err := os.Stat(strings.TrimPrefix(call.Args[len(want)], "--mcp-config=")); err == nil {
		t.Error("the file with the servers' credentials is still there")
	}
}

func TestACommandJudgesTheAnswerAndTheFiles(t *testing.T) {
	b := newBench(t, turn{Answer: "$(touch injected)"}, turn{Answer: "写好了", Files: map[string]string{"names.md": "小醒"}})
	must(t, os.Chmod(b.file("check.sh", "#!/bin/sh\necho \"收到 $(cat)\"; test -f names.md || { echo 缺少 names.md >&2; exit 3; }"), 0o700))
	b.complete(b.create("", "checker: {command: [./check.sh]}"))
	calls := b.wantCalls(2)
	wantIn(t, calls[1].Prompt, "状态 3", "收到 $(touch injected)", "缺少 names.md")
	if _, err := os.Stat(filepath.Join(calls[0].Dir, "injected")); err == nil {
		t.Error("the answer was run as a command")
	}
}

func TestABrokenCheckerCostsNoCycleAndNoAnswer(t *testing.T) {
	b := newBench(t, turn{Answer: "小醒"})
	id := b.create("", `checker: {command: '"$CHECKER_DIR/check.sh"'}`)
	session, err := b.resume(id)
	wantError(t, err, "could not be started", "orchestrate resume "+id)
	if session.Status != failed || session.CycleCount != 0 {
		t.Errorf("the session is %+v", session)
	}
	must(t, os.Chmod(b.file("check.sh", "#!/bin/sh\ngrep -q 小醒"), 0o700))
	b.complete(id)
	b.wantCalls(1)
}

func TestAModelGivesItsVerdict(t *testing.T) {
	b := newBench(t, turn{Answer: "狮子"}, turn{Answer: "小醒"})
	_, err := b.tryCreate("", "checker: {model: true}")
	wantError(t, err, "LINGXI_MODEL_URL")

	replies := []string{"", "我觉得还行", `{"pass":false,"complaint":"太普通"}`, "```json\n{\"pass\":true}\n```"}
	var asked atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []model.Message }
		_ = json.NewDecoder(r.Body).Decode(&request)
		wantIn(t, request.Messages[1].Content, "给醒狮冰箱贴起名", "两个字")
		if reply := replies[asked.Add(1)-1]; reply == "" {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": model.Message{Content: reply}}}})
		}
	}))
	defer server.Close()
	b.Model, err = model.New(model.Config{URL: server.URL, Name: "judge"})
	must(t, err)
	b.complete(b.create("", "checker: {model: 两个字}"))
	wantIn(t, b.wantCalls(2)[1].Prompt, "太普通")
}

func TestEveryWayThatAWorkerFailsIsAFailedCycle(t *testing.T) {
	b := newBench(t,
		turn{Answer: "先写个草稿"},
		turn{Status: 3, Stderr: "out of memory"},
		turn{Lines: []string{`{"type":"result","subtype":"success","is_error":true,"result":"API Error: 529"}`}},
		turn{Lines: []string{`{"type":"result","subtype":"error_max_turns","is_error":true,"errors":["too many turns"]}`}},
		turn{Answer: " "},
		turn{Answer: `{"name":"小醒"}`, Lines: []string{"not JSON", `{"type":"new_kind","text":"` + strings.Repeat("x", 1<<20) + `"}`}})
	history := b.complete(b.create("max_cycles: 6", wantsName)).History
	for i, want := range []string{"不是 JSON", "out of memory", "API Error: 529", "too many turns", "空的"} {
		wantIn(t, history[i].Complaint, want)
	}
	wantIn(t, b.wantCalls(6)[4].Prompt, "先写个草稿", "不是 JSON", "too many turns")
}

func TestRunningOutOfCyclesFailsTheRun(t *testing.T) {
	b := newBench(t, turn{Answer: "不合格"})
	worker, task := b.file("w.yaml", "max_cycles: 9\nwait: 100ms"), b.file("t.yaml", "objective: 起名\nmax_cycles: 8\n"+wantsName)
	id, err := Create(b.Config, worker, task, 2)
	must(t, err)
	for range 2 {
		_, err = b.resume(id)
		wantError(t, err, "试了 2 轮", "不是 JSON")
		b.wantCalls(2)
	}
	session := b.stored(id)
	if gap := session.History[1].Result.StartedAt.Sub(session.History[0].Timestamp); session.Status != failed || gap < 100*time.Millisecond {
		t.Errorf("the run is %s, and waited %s", session.Status, gap)
	}
}

func TestAResetStartsAfreshAndIsItselfLimited(t *testing.T) {
	b := newBench(t, turn{Answer: "死胡同"})
	session, err := b.resume(b.create("max_cycles: 2\non_max_cycles: reset", wantsName))
	wantError(t, err, "failed")
	calls := b.wantCalls(4)
	if calls[2].Prompt != calls[0].Prompt || calls[2].Dir == calls[1].Dir || session.Resets != 1 || len(session.History) != 4 {
		t.Errorf("after the reset: %+v in %+v", calls[2], session)
	}
}

func TestAnIDNeverLeavesTheWorkspace(t *testing.T) {
	b := newBench(t, turn{Answer: "小醒"})
	id := b.create("", "task_id: ../../escape")
	elsewhere := b.Config
	elsewhere.Workspace = filepath.Join(b.dir, "other")
	must(t, os.Mkdir(elsewhere.Workspace, 0o700))
	must(t, os.Symlink(filepath.Join(b.Workspace, id), filepath.Join(elsewhere.Workspace, "link")))
	for id, want := range map[string]string{
		"../workspace/" + id: "no run's id", filepath.Join(b.Workspace, id): "no run's id", "..": "no run's id", "": "no run's id",
		"link": "is a link", "unknown": "there is no run",
	} {
		_, err := Resume(t.Context(), elsewhere, id)
		wantError(t, err, want)
	}
	if entries, _ := os.ReadDir(elsewhere.Workspace); len(entries) != 1 {
		t.Errorf("the workspace holds %v", entries)
	}
	b.wantCalls(0)
}

func TestSecretsReachNeitherTheWorkerNorTheDisk(t *testing.T) {
	secrets := []string{"ta_lingxi_token", "feishu-secret", "database-password", "s3-secret-key", "from-dot-env", "sk-ant-key", "in-the-file"}
	leak := strings.Join(slices.Concat(secrets[:2], []string{"postgres://u:database-password@db"}, secrets[3:]), " ")
	b := newBench(t, turn{Stderr: leak, Status: 1}, turn{Answer: leak, Lines: []string{leak}})
	b.Secrets = []string{"from-dot-env"}
	b.Environ = append(b.Environ, "LINGXI_TOKEN=ta_lingxi_token", "FEISHU_APP_SECRET=feishu-secret", "AWS_SECRET_ACCESS_KEY=s3-secret-key",
		"LINGXI_DATABASE_URL=postgres://u:database-password@db", "ANTHROPIC_API_KEY=sk-ant-key", "GOPATH=/go")
	b.complete(b.create("env: [GOPATH]\nmcp_servers: {a: {url: 'http://127.0.0.1:1', headers: {X-API-Key: in-the-file}}}",
		"checker: {command: env > seen}"))

	if env := b.wantCalls(2)[0].Env; !slices.Equal(env, []string{"ANTHROPIC_API_KEY=sk-ant-key", "GOPATH=/go", "PATH=/usr/bin:/bin"}) {
		t.Errorf("the worker saw %v", env)
	}
	wantIn(t, b.everythingWritten(), "[hidden]", "GOPATH=/go")
	wantNotIn(t, b.everythingWritten(), secrets...)

	for worker, want := range map[string]string{
		"env: [LINGXI_TOKEN]": "LINGXI_TOKEN is Lingxi's own",
		"mcp_servers: {a: {url: 'http://a/${LINGXI_TOKEN}'}}":  "LINGXI_TOKEN is Lingxi's own",
		"mcp_servers: {a: {command: a, args: ['${NOT_SET}']}}": "${NOT_SET} is not set",
	} {
		_, err := b.tryCreate(worker, "")
		wantError(t, err, want)
	}
}
