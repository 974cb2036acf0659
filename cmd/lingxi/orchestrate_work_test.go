//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// crew is a real server with two people, each as their own token, and the designer's agent with a stand-in for a worker.
type crew struct {
	t      *testing.T
	server *process
	claude *claudetest.StandIn
	// desk is the designer's machine, which has the agent's token and a worker.yaml.
	desk                  *machine
	lead, designer, agent string
}

const leadID, designerID = "U-1", "U-2"

func newCrew(t *testing.T, turns ...claudetest.Turn) crew {
	m := newMachine(t, "LINGXI_RATE_LIMIT=0")
	m.run("user", "add", "负责人")
	m.run("user", "add", "设计师")
	c := crew{t: t, server: m.start("serve"), claude: claudetest.New(t, turns...)}
	c.lead, c.designer = m.run("token", "create", leadID), m.run("token", "create", designerID)
	c.agent = m.run("token", "create", designerID, "--agent", "八爪")
	c.desk = newMachine(t, "LINGXI_CLAUDE_BIN="+c.claude.Path, "LINGXI_TOKEN="+c.agent)
	must(t, os.WriteFile(filepath.Join(c.desk.dir, "worker.yaml"), []byte("wait: 0\nmax_cycles: 1"), 0o600))
	return c
}

// workBriskly runs the agent until the test ends, in this process, since no flag shortens its waits.
func (c crew) workBriskly(trust ...string) {
	const briskly = 50 * time.Millisecond
	cfg := orchestrator.Config{Workspace: c.t.TempDir(), Program: c.claude.Path, Log: slog.New(slog.NewTextHandler(c.t.Output(), nil))}
	server := orchestrator.Server{URL: c.server.url, Token: c.agent, Trust: trust, Poll: briskly, Heartbeat: briskly}
	ended := make(chan error, 1)
	ctx, stop := context.WithCancel(c.t.Context())
	go func() { ended <- orchestrator.Work(ctx, cfg, filepath.Join(c.desk.dir, "worker.yaml"), server) }()
	c.t.Cleanup(func() { stop(); must(c.t, <-ended) })
}

// ask sends a request such as "POST /api/tasks", which must work.
func (c crew) ask(token, route, body string) string {
	c.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	return string(c.server.do(request{method, path, http.Header{"Authorization": {"Bearer " + token}}, []byte(body)}).body)
}

func (c crew) create(token, path, body string) (id string) {
	c.t.Helper()
	var created struct{ ID any }
	must(c.t, json.Unmarshal([]byte(c.ask(token, "POST "+path, body)), &created))
	return fmt.Sprint(created.ID)
}

// plan makes a plan whose steps are the designer's, and returns its path and theirs.
func (c crew) plan(creator string, titles ...string) (plan string, steps []string) {
	c.t.Helper()
	plan = "/api/tasks/" + c.create(creator, "/api/tasks", `{"title": "醒狮上新"}`)
	for _, title := range titles {
		steps = append(steps, "/api/steps/"+c.create(creator, plan+"/steps", fmt.Sprintf(`{"title": %q, "assigneeId": %q}`, title, designerID)))
	}
	return plan, steps
}

// await waits until what the designer reads at the path holds the text.
func (c crew) await(path, text string) {
	c.t.Helper()
	storagetest.Await(c.t, path+" holds "+text, func() bool { return strings.Contains(c.ask(c.designer, "GET "+path, ""), text) })
}

func TestTheOrchestratorTakesIdeasThroughAQuestionToTheirEnds(t *testing.T) {
	t.Parallel()
	c := newCrew(t, claudetest.Turn{Answer: "QUESTION: 预算多少？"}, claudetest.Turn{Answer: "选锌合金"},
		claudetest.Turn{Status: 1, Stderr: "no credit"})
	others := "/api/ideas/" + c.create(c.lead, "/api/ideas", `{"content": "别人的", "execute": true, "shared": true}`)
	c.workBriskly()

	idea := "/api/ideas/" + c.create(c.designer, "/api/ideas", `{"content": "调研"}`)
	c.ask(c.designer, "POST "+idea+"/execute", "")
	c.await(idea, `"status":"waiting_user"`)
	c.ask(c.designer, "POST "+idea+"/messages", `{"content": "单价十元以内"}`)
	c.await(idea, `"status":"completed"`)
	c.await(idea, `"content":"选锌合金"`)

	doomed := "/api/ideas/" + c.create(c.designer, "/api/ideas", `{"content": "调研包装", "execute": true}`)
	c.await(doomed, `"status":"failed"`)
	c.await(doomed, "no credit")
	if calls := c.claude.Calls(); len(calls) != 3 || !strings.Contains(calls[1].Prompt, "单价十元以内") {
		t.Errorf("the worker was given %+v", calls)
	}
	expect(t, c.ask(c.lead, "GET "+others, ""), `"status":"pending"`)
}

func TestTheOrchestratorKeepsSpeakingAndStopsWhenAnIdeaIsCancelled(t *testing.T) {
	t.Parallel()
	c := newCrew(t, claudetest.Turn{Hold: true})
	c.workBriskly()
	idea := "/api/ideas/" + c.create(c.designer, "/api/ideas", `{"content": "调研", "execute": true}`)
	c.claude.AwaitCalls(1)
	c.await(idea, "还在执行中")
	c.ask(c.designer, "POST "+idea+"/cancel", "")
	storagetest.Await(t, "the worker has ended", func() bool { return !c.claude.Alive() })
}

func TestTheOrchestratorDoesAndRedoesThePlansSteps(t *testing.T) {
	t.Parallel()
	c := newCrew(t, claudetest.Turn{Answer: "只看了一家"}, claudetest.Turn{Answer: "看了三家"}, claudetest.Turn{Answer: "醒狮来了"})
	plan, steps := c.plan(c.lead, "调研竞品", "写上新文案")
	c.workBriskly(leadID)

	c.await(plan, `"result":"只看了一家"`)
	c.ask(c.lead, "POST "+steps[0]+"/reject", `{"reason": "至少三家"}`)
	c.await(plan, `"result":"看了三家"`)
	c.ask(c.designer, "POST "+steps[0]+"/approve", "")
	c.await(plan, `"result":"醒狮来了"`)
	expect(t, c.ask(c.lead, "POST "+steps[1]+"/approve", ""), `"taskCompleted":true`)
	calls := c.claude.Calls()
	if len(calls) != 3 || !strings.Contains(calls[1].Prompt, "至少三家") || !strings.Contains(calls[2].Prompt, "看了三家") {
		t.Errorf("the worker was given %v", calls)
	}
}

func TestWorkTakesAColleaguesStepOnlyWhenAFlagTrustsThem(t *testing.T) {
	t.Parallel()
	c := newCrew(t, claudetest.Turn{Answer: "做好了"})
	theirs, _ := c.plan(c.lead, "同事派的")
	own, _ := c.plan(c.designer, "自己派的")
	work := func(flags ...string) *process {
		args := append([]string{"orchestrate", "work", "--worker", "worker.yaml", "--url", c.server.url}, flags...)
		p := &process{t: t, cmd: c.desk.command(args...)}
		p.cmd.Stdout, p.cmd.Stderr = p, p
		must(t, p.cmd.Start())
		t.Cleanup(p.stop)
		return p
	}

	wary := work()
	c.await(own, `"status":"waiting_approval"`)
	wary.stop()
	expect(t, wary.printed(), `step=B-1 plan=W-1 authors=负责人 to_allow="--trust U-1"`)
	expect(t, c.ask(c.lead, "GET "+theirs, ""), `"status":"pending"`)
	if calls := c.claude.Calls(); len(calls) != 1 || strings.Contains(calls[0].Prompt, "同事派的") {
		t.Errorf("the worker was given %v", calls)
	}

	work("--trust", "U-9, u-1")
	c.await(theirs, `"status":"waiting_approval"`)
}

func TestAWorkspaceMembersStepNeverReachesTheWorkerOfThePlansCreator(t *testing.T) {
	t.Parallel()
	c := newCrew(t, claudetest.Turn{Answer: "做好了"})
	c.ask(c.designer, "POST /api/actions/update_workspace_members", fmt.Sprintf(`{"add": [%q]}`, leadID))
	plan, steps := c.plan(c.designer, "自己派的")
	c.ask(c.lead, "POST "+plan+"/steps", fmt.Sprintf(`{"title": "同事加的", "assigneeId": %q}`, designerID))
	c.workBriskly()
	c.await(plan, `"status":"waiting_approval"`)
	c.ask(c.designer, "POST "+steps[0]+"/approve", "")

	later, _ := c.plan(c.designer, "后来的") // Steps are taken by plan, oldest first.
	c.await(later, `"status":"waiting_approval"`)
	expect(t, c.ask(c.lead, "GET "+plan, ""), `"status":"pending"`)
	calls := c.claude.Calls()
	if len(calls) != 2 || strings.Contains(calls[0].Prompt+calls[1].Prompt, "同事加的") {
		t.Errorf("the worker was given %v", calls)
	}
}
