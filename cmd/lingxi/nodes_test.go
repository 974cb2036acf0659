package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// cluster is servers that share PostgreSQL and S3, and no folder.
type cluster struct {
	t      *testing.T
	ctx    context.Context
	tenant *emulator.Emulator
	// operator runs commands, on a machine of its own.
	operator *machine
	store    *storage.Store

	mu    sync.Mutex
	nodes []*process
	// stalled is set once the first download from Feishu hangs, which it does until its node hangs up.
	stalled atomic.Bool
}

func TestTwoNodesShareOneStudio(t *testing.T) {
	t.Parallel()
	c := newCluster(t, storage.Config{Dir: t.TempDir(), DatabaseURL: storagetest.Postgres(t), BlobURL: storagetest.S3(t)})
	c.aDeadNodesJobIsFinishedByTheOther()
	c.join()
	c.eventsSentToBothActOnce()
	c.ofTwoApproversOneSigns()
}

func newCluster(t *testing.T, cfg storage.Config) *cluster {
	ctx, cancel := context.WithTimeout(t.Context(), 3*storagetest.Patience)
	t.Cleanup(cancel)
	c := &cluster{t: t, ctx: ctx, store: storagetest.Open(t, cfg)}
	c.tenant, c.operator = newTenant(t)
	feishu := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/resources/") && c.stalled.CompareAndSwap(false, true) {
			<-r.Context().Done()
			return
		}
		c.tenant.ServeHTTP(w, r)
	}))
	t.Cleanup(feishu.Close)
	events := httptest.NewServer(http.HandlerFunc(c.broadcast))
	t.Cleanup(events.Close)
	c.operator.env = append(c.operator.env, "FEISHU_MODE=webhook", "FEISHU_BASE_URL="+feishu.URL,
		"LINGXI_DATABASE_URL="+cfg.DatabaseURL, "LINGXI_BLOB_URL="+cfg.BlobURL, withMetrics)
	c.join()
	storagetest.Await(t, "Feishu took the webhook", func() bool { return c.tenant.UseWebhook(ctx, events.URL) == nil })
	return c
}

func (c *cluster) join() {
	started := (&machine{t: c.t, dir: c.t.TempDir(), env: c.operator.env}).start("serve")
	c.mu.Lock()
	defer c.mu.Unlock()
	c.nodes = append(c.nodes, started)
}

// broadcast hands an event to every node at the same moment, and acknowledges it if all of them do.
func (c *cluster) broadcast(w http.ResponseWriter, r *http.Request) {
	event, _ := io.ReadAll(r.Body)
	answers, errs := c.onEach(func(int) request { return request{http.MethodPost, eventsPath, r.Header, event} })
	if err := errors.Join(errs...); err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	_, _ = w.Write(answers[0].body)
}

// onEach sends each node its request at the same moment.
func (c *cluster) onEach(requestFor func(node int) request) ([]answer, []error) {
	c.mu.Lock()
	nodes := slices.Clone(c.nodes)
	c.mu.Unlock()
	answers, errs := make([]answer, len(nodes)), make([]error, len(nodes))
	var all sync.WaitGroup
	for i, node := range nodes {
		all.Go(func() { answers[i], errs[i] = requestFor(i).send(c.ctx, node.url) })
	}
	all.Wait()
	return answers, errs
}

func (c *cluster) next(chat emulator.Chat, wanted ...string) {
	c.t.Helper()
	reply, err := chat.Next(c.ctx)
	must(c.t, err)
	expect(c.t, reply.Text, wanted...)
}

func (c *cluster) aDeadNodesJobIsFinishedByTheOther() {
	chat := c.tenant.AddAccount(emulator.Account{Name: "设计师"}).Direct()
	chat.Post("记个灵感：醒狮", numberedPicture(1))
	storagetest.Await(c.t, "the first node was downloading the picture", c.stalled.Load)
	c.join()
	c.mu.Lock()
	victim := c.nodes[0]
	c.nodes = c.nodes[1:]
	c.mu.Unlock()
	victim.crash()
	chat.Say("用这个灵感立项")
	c.nodes[0].await(`(a node has died)`)
	c.next(chat, "I-1 醒狮", "含 1 份")
	c.next(chat, "P-1 醒狮")
}

func (c *cluster) eventsSentToBothActOnce() {
	chat, titles := c.tenant.AddAccount(emulator.Account{Name: "建模师"}).Direct(), []string{"醒狮"}
	for i := range 10 {
		titles = append(titles, fmt.Sprint("熊猫", i, "号"))
		chat.Say("记个灵感：" + titles[i+1])
		must(c.t, c.tenant.Delivered(c.ctx)) // A retried event would arrive out of turn.
	}
	for _, title := range titles[1:] {
		c.next(chat, title)
	}
	for _, node := range c.nodes {
		if taken := node.metric(`lingxi_requests_total{route="POST /feishu/events",status="200"}`); taken < 10 {
			c.t.Errorf("a node took only %.0f events", taken)
		}
	}
	if n := len(chat.Messages()); n != 20 {
		c.t.Errorf("the chat holds %d messages, want ten and their replies", n)
	}
	checkTitles(c.t, c.store, "inspirations", titles)
}

func (c *cluster) ofTwoApproversOneSigns() {
	hire := func(name, role string) string {
		c.operator.run("user", "add", name, "--role", role)
		return c.operator.run("token", "create", name)
	}
	manager, approvers := hire("主管", "manager"), []string{hire("审批人甲", "approver"), hire("审批人乙", "approver")}
	picture := c.nodes[0].do(uploadRequest(manager, numberedPicture(2))).Result.ID
	if !bytes.Equal(c.nodes[1].do(downloadRequest(manager, picture)).body, numberedPicture(2)) {
		c.t.Error("one node does not serve what the other stored")
	}
	confirm := func(token string, asked answer) request {
		return actionRequest(token, "confirm_action", `{"confirmation": %q}`, asked.Confirmation.ID)
	}
	var last answer
	for i, step := range [][2]string{
		{"add_concepts", `, "assets": ["` + picture + `"]`}, {"select_ai_concept", `, "concept": "C-1"`},
		{"create_modeling_brief", `, "size": "100 mm", "material": "PVC"`}, {"confirm_modeling_brief"},
		{"create_sample_task", `, "factory": "东莞一厂", "due": "` + time.Now().AddDate(0, 1, 0).Format(time.DateOnly) + `"`},
		{"receive_sample_round"}, {"pass_sample_round"}, {"submit_product_approval"},
	} {
		last = c.nodes[i%2].do(actionRequest(manager, step[0], `{"project": "P-1"%s}`, step[1]))
	}
	c.nodes[1].do(confirm(manager, last))

	asked, errs := c.onEach(func(i int) request { return actionRequest(approvers[i], "approve_product", `{"project": "P-1"}`) })
	must(c.t, errors.Join(errs...))
	answers, errs := c.onEach(func(i int) request { return confirm(approvers[i], asked[i]) })
	if min(answers[0].status, answers[1].status) != http.StatusOK || max(answers[0].status, answers[1].status) != http.StatusConflict {
		c.t.Errorf("the approvers got %v, want one to sign and one to be told so", errs)
	}
	status := c.nodes[0].do(actionRequest(manager, "get_product_project_status", `{"project": "P-1"}`))
	if status.Result.Stage != "approved" {
		c.t.Errorf("the project is at %s", status.Result.Stage)
	}
}
