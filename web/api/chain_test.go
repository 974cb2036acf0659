package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

const (
	chainTasks   = "/api/v1/tasks"
	zeroAddress  = "0x0000000000000000000000000000000000000000"
	balanceOfNil = `"goal": "查询账户余额", "chain_action": "eth_getBalance", "address": "` + zeroAddress + `"`
)

func chainNode(t *testing.T) string {
	results := map[string]string{"eth_chainId": "0x1", "eth_blockNumber": "0xabcdef", "eth_getBalance": "0x0234c8a3397aab58"}
	node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var call struct{ Method string }
		_ = json.NewDecoder(r.Body).Decode(&call) // A bad call gets an empty result, which fails the task.
		_, _ = fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": 1, "result": %q}`, results[call.Method])
	}))
	t.Cleanup(node.Close)
	return node.URL
}

func (c client) postChainTask(fields string) reply {
	c.t.Helper()
	return c.send(http.MethodPost, chainTasks, strings.NewReader("{"+fields+"}"))
}

func (c client) getChain(rest string) reply {
	c.t.Helper()
	return c.send(http.MethodGet, chainTasks+rest, nil)
}

func (c client) awaitChainTask(id string) (task reply) {
	c.t.Helper()
	storagetest.Await(c.t, id+" ended", func() bool {
		task = c.getChain("?id=" + id).is(http.StatusOK)
		return task.at("status") == "succeeded" || task.at("status") == "failed"
	})
	return task
}

// hasJustKeys takes them in alphabetical order.
func (r reply) hasJustKeys(want string) reply {
	r.t.Helper()
	object, _ := r.body.(map[string]any)
	if got := strings.Join(slices.Sorted(maps.Keys(object)), " "); got != want {
		r.t.Errorf("%s has the keys %s, want %s", r.what, got, want)
	}
	return r
}

func (r reply) failsChain(status int, code string) reply {
	r.t.Helper()
	return r.is(status).want("code", code).has("message").hasJustKeys("code message")
}

func TestAChainTaskIsCreatedPolledListedAndCounted(t *testing.T) {
	var clock atomic.Int64
	now := func() time.Time { return time.UnixMilli(clock.Load()) }
	const start = 1714564800_500
	clock.Store(start)
	backendtest.EachWith(t, backend.Config{ChainRPCURL: chainNode(t), Now: now}, func(t *testing.T, studio *backendtest.Studio) {
		defer clock.Store(start)
		s := serve(t, studio, 0)
		c := s.as(s.Member)
		c.getChain("").is(http.StatusOK).hasJustKeys("has_more tasks total").want("tasks", "[]")
		c.getChain("/stats").want("total", "0").want("oldest_updated_at", "0").want("newest_updated_at", "0")

		id := c.postChainTask(balanceOfNil+`, "metadata": {"project": "demo"}, "unknown": 1`).is(http.StatusAccepted).
			hasJustKeys("address attempts chain_action created_at goal max_retries metadata status task_id updated_at").
			want("status", "pending").want("attempts", "0").want("max_retries", "3").want("goal", "查询账户余额").
			want("address", zeroAddress).want("metadata.project", "demo").want("created_at", fmt.Sprint(1714564800.0)).at("task_id")
		clock.Add(20_000)
		s.RunJobs()
		c.awaitChainTask(id).want("id", id).want("status", "succeeded").want("attempts", "1").
			hasJustKeys("address attempts chain_action created_at goal id max_retries metadata result status updated_at").
			want("result.thought", "当前目标: 查询账户余额").want("result.chain_id", "0x1").want("result.block_number", "0xabcdef").
			want("result.observations", "eth_getBalance 返回: 0x0234c8a3397aab58").
			want("result.reply", "地址 "+zeroAddress+" 的余额为 0.158972490234375 ETH（158972490234375000 wei）。数据来自链 1 的区块 11259375。")
		c.getChain("/"+id).is(http.StatusOK).want("id", id)
		c.getChain("?limit=5&status=succeeded&has_result=true").want("tasks.0.id", id).want("total", "1").want("has_more", "false")

		clock.Add(40_000)
		c.postChainTask(`"id": "why", "goal": "100%_稳赚吗"`).is(http.StatusAccepted).want("task_id", "why")
		c.awaitChainTask("why").want("error_code", "MODEL_NOT_CONFIGURED").
			hasJustKeys("address attempts chain_action created_at error_code goal id last_error max_retries status updated_at")
		c.postChainTask(`"id": "why", "goal": "别的"`).is(http.StatusAccepted).want("goal", "100%_稳赚吗").want("status", "failed")

		for query, want := range map[string][]string{
			"": {"why", id}, "order=asc": {id, "why"}, "limit=99999999999999999999": {"why", id},
			"status=pending,failed": {"why"}, "status=failed&status=succeeded": {"why", id}, "status=running": nil,
			"has_result=false": {"why"}, "since=2024-05-01T12:01:00Z": {"why"}, "until=2024-05-01T12:00:20Z": {id},
			"until=2024-05-01T12:00:19Z": nil, "since=2024-05-01T20:00:21+08:00": {"why"}, "since=1970-01-01T00:00:00Z": {"why", id},
			"q=BALANCE": {id}, "q=" + id: {id}, "q=0xabcdef": {id}, "q=158972490234375000": {id}, "q=lingxi_model_url": {"why"},
			"q=%25_": {"why"}, "q=_%25": nil,
		} {
			page := c.getChain("?"+query).is(http.StatusOK).want("total", fmt.Sprint(len(want)))
			for i, id := range append(want, "") {
				page.want(fmt.Sprintf("tasks.%d.id", i), id)
			}
			c.getChain("/stats?"+query).is(http.StatusOK).want("total", fmt.Sprint(len(want)))
		}
		c.getChain("?limit=1").want("tasks.0.id", "why").want("total", "2").want("has_more", "true").want("next_offset", "1")
		c.getChain("?limit=1&offset=1").want("tasks.0.id", id).hasJustKeys("has_more tasks total").want("has_more", "false")
		c.getChain("?offset=9").want("tasks", "[]").want("total", "2").want("has_more", "false")
		c.getChain("/stats?limit=0").hasJustKeys("failed newest_updated_at oldest_updated_at pending running succeeded total").
			want("succeeded", "1").want("failed", "1").want("pending", "0").
			want("oldest_updated_at", fmt.Sprint(1714564820.0)).want("newest_updated_at", fmt.Sprint(1714564860.0))
	})
}

func TestEachChainRequestIsANewTaskAndAPageHoldsAtMostAHundred(t *testing.T) {
	s := newSite(t, 0)
	c := s.holding(team.TokenInput{User: s.Member.Name, Agent: "hermes", Team: true})
	for range 100 {
		c.postChainTask(`"goal": "查一下"`).is(http.StatusAccepted)
	}
	keyed := c.with("Idempotency-Key", "once")
	keyed.postChainTask(`"goal": "查一下"`).want("task_id", keyed.postChainTask(`"goal": "查一下"`).at("task_id"))
	c.getChain("").want("total", "101").want("next_offset", "20")
	c.getChain("?limit=500").want("next_offset", "100")
}

func TestChainMetadataKeepsItsOrderAndEveryDigit(t *testing.T) {
	const metadata = `{"z":123456789012345678901234567890,"a":[1.10,null," \u0000 "],"审核人":{}}`
	backendtest.Each(t, func(t *testing.T, studio *backendtest.Studio) {
		c := serve(t, studio, 0).as(studio.Member)
		c.postChainTask(`"id": "a", "goal": "查一下", "metadata": ` + metadata).is(http.StatusAccepted)
		c.do("create_chain_task", `{"id": "b", "goal": "查一下", "metadata": %s}`, metadata)
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, chainTasks, nil)
		request.Header = c.header
		recorder := httptest.NewRecorder()
		api.New(api.Config{Backend: studio.Backend}).ServeHTTP(recorder, request)
		if strings.Count(recorder.Body.String(), `"metadata":`+metadata) != 2 {
			t.Errorf("got %s", recorder.Body)
		}
	})
}

func TestEachFaultOfAChainRequestHasItsCode(t *testing.T) {
	s := newSite(t, 0)
	c := s.as(s.Member)
	for _, body := range []string{``, `{"goal": `, `{"goal": 7}`, `[]`, "{\"goal\": \"\xff\"}"} {
		c.send(http.MethodPost, chainTasks, strings.NewReader(body)).failsChain(400, "INVALID_ARGUMENT").want("message", "请求体解析失败")
	}
	for _, fields := range []string{
		`"chain_action": "eth_sendRawTransaction"`, `"chain_action": "anvil_setBalance"`, `"chain_action": "eth_getBalance"`,
		`"chain_action": "eth_getBalance", "address": "0x12"`, `"metadata": [1]`,
	} {
		c.postChainTask(`"goal": "查一下", `+fields).failsChain(400, "INVALID_ARGUMENT")
	}
	c.postChainTask(`"goal": " "`).failsChain(400, "TASK_VALIDATION_FAILED")
	c.postChainTask(`"goal": "查一下", "project": "P-9"`).failsChain(404, "PROJECT_NOT_FOUND")
	c.postChainTask(`"goal": "`+strings.Repeat("长", 20_001)+`"`).failsChain(413, "REQUEST_TOO_LARGE")
	c.getChain("").want("total", "0")

	for query := range strings.FieldsSeq("limit=0 limit=x offset=-1 offset=x status=done since=today until=1 has_result=2 order=up") {
		name, _, _ := strings.Cut(query, "=")
		c.getChain("?"+query).failsChain(400, "INVALID_"+strings.ToUpper(name))
		if name != "limit" {
			c.getChain("/stats?"+query).failsChain(400, "INVALID_"+strings.ToUpper(name))
		}
	}
	for path, method := range map[string]string{"": http.MethodDelete, "/stats": http.MethodPost, "/x": http.MethodPut} {
		c.send(method, chainTasks+path, nil).failsChain(405, "METHOD_NOT_ALLOWED")
	}

	s.as(s.Owner).postChainTask(`"id": "theirs", "goal": "查一下"`).is(http.StatusAccepted)
	c.postChainTask(`"id": "theirs", "goal": "查一下"`).failsChain(409, "TASK_CONFLICT")
	for _, rest := range []string{"?id=nothing", "/nothing", "/theirs"} {
		c.getChain(rest).failsChain(404, "TASK_NOT_FOUND")
	}
	for _, them := range []client{{s, http.Header{}}, c.with("Authorization", "Bearer wrong")} {
		for _, r := range []reply{them.postChainTask(balanceOfNil), them.getChain(""), them.getChain("/stats"), them.getChain("/x")} {
			r.failsChain(401, "INVALID_CREDENTIALS").want("message", "认证失败")
		}
	}
	s.holding(team.TokenInput{User: s.Member.Name, Scope: team.ScopeRead}).postChainTask(balanceOfNil).failsChain(403, "PERMISSION_DENIED")
	hasty := serve(t, s.Studio, 0.001).as(s.Member)
	hasty.getChain("").is(http.StatusOK)
	hasty.getChain("").failsChain(429, "RATE_LIMITED")

	unready := c.postChainTask(balanceOfNil).failsChain(503, "TASK_SERVICE_UNINITIALIZED").want("message", "任务服务未初始化")
	c.send(http.MethodGet, unready.header.Get("Location"), nil).want("status", "failed").want("address", zeroAddress).has("last_error")
}

func TestAChainTaskThatCannotBeQueuedLeavesItsContextInTheLog(t *testing.T) {
	s := backendtest.New(t, backend.Config{ChainRPCURL: chainNode(t)})
	s.BreakQueue()
	var log bytes.Buffer
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, chainTasks, strings.NewReader("{"+balanceOfNil+"}"))
	request.Header.Set("Authorization", "Bearer "+s.Token(team.TokenInput{User: s.Member.Name}))
	recorder := httptest.NewRecorder()
	api.New(api.Config{Backend: s.Backend, Log: slog.New(slog.NewTextHandler(&log, nil))}).ServeHTTP(recorder, request)

	body, _ := io.ReadAll(recorder.Body)
	if recorder.Code != http.StatusBadGateway || string(body) != `{"code":"TASK_PUBLISH_FAILED","message":"发布任务到队列失败"}`+"\n" {
		t.Errorf("got %d %s", recorder.Code, body)
	}
	for _, want := range []string{s.Member.Name, "查询账户余额", "eth_getBalance", zeroAddress, "river_job"} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("the log lacks %s: %s", want, &log)
		}
	}
}
