//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
)

// newOrchestrator has a stand-in for the claude program, and the worker and task files that the manual shows.
func newOrchestrator(t *testing.T, turns ...claudetest.Turn) (*machine, *claudetest.StandIn) {
	t.Helper()
	claude := claudetest.New(t, turns...)
	m := newMachine(t, "LINGXI_CLAUDE_BIN="+claude.Path)
	manual, err := os.ReadFile("../../docs/reference/orchestrator.md")
	must(t, err)
	for _, example := range regexp.MustCompile("(?s)```yaml\n# (\\S+)\n(.*?)```").FindAllSubmatch(manual, -1) {
		must(t, os.WriteFile(filepath.Join(m.dir, string(example[1])), example[2], 0o600))
	}
	return m, claude
}

func TestARunIsKilledAndResumed(t *testing.T) {
	t.Parallel()
	const names = `{"names":["小醒","狮来运转","醒醒"]}`
	m, claude := newOrchestrator(t, claudetest.Turn{Answer: "叫小醒吧"}, claudetest.Turn{Hold: true}, claudetest.Turn{Answer: names})
	var printed strings.Builder
	first := m.command("orchestrate", "run", "--worker", "worker.yaml", "--task", "task.yaml", "--workspace", "runs")
	first.Stdout = &printed
	must(t, first.Start())
	t.Cleanup(func() { _ = first.Process.Kill() })
	claude.AwaitCalls(2)
	must(t, first.Process.Kill())
	_ = first.Wait()

	id := strings.TrimSpace(printed.String())
	if got := m.run("orchestrate", "resume", id, "--workspace", "runs"); got != id+"\n"+names {
		t.Errorf("it printed %q", got)
	}
	if calls := claude.Calls(); len(calls) != 3 || calls[2].Crowded {
		t.Errorf("the calls were %+v", calls)
	}
}

func TestAFailedRunExitsWithItsReasonAndNoSecret(t *testing.T) {
	t.Parallel()
	m, claude := newOrchestrator(t, claudetest.Turn{Status: 1, Stderr: "refused ta_from_dotenv"})
	must(t, os.WriteFile(filepath.Join(m.dir, ".env"), []byte("LINGXI_TOKEN=ta_from_dotenv"), 0o600))
	out, complaints, status := m.try("", "orchestrate", "run", "--worker", "worker.yaml", "--task", "task.yaml", "--max-cycles", "1")
	state, err := os.ReadFile(filepath.Join(m.dir, "workspace", strings.TrimSpace(out), "state", "session.json"))
	must(t, err)
	if status != 1 || len(claude.Calls()) != 1 || !strings.Contains(complaints, "refused [hidden]") {
		t.Errorf("status %d after %d calls: %s", status, len(claude.Calls()), complaints)
	}
	if strings.Contains(complaints+string(state), "ta_from_dotenv") {
		t.Errorf("the token is in %s%s", complaints, state)
	}
}

func TestOrchestrateNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	m, _ := newOrchestrator(t)
	for args, want := range map[string]string{
		"run --worker worker.yaml":                                 "--task FILE is missing",
		"run --worker worker.yaml --task task.yaml --max-cycles 0": "1 or more",
		"run --worker task.yaml --task worker.yaml":                `task.yaml: line 1: a worker has no field "task_id"`,
		"resume ../elsewhere":                                      "no run's id",
		"work --worker worker.yaml":                                "LINGXI_TOKEN must hold",
		"work --worker worker.yaml --trust U-2,designer":           "such as U-3,U-7",
		"work --worker worker.yaml --token ta_secret":              "unknown flag: --token",
	} {
		if _, complaints, status := m.try("", strings.Fields("orchestrate "+args)...); status == 0 || !strings.Contains(complaints, want) {
			t.Errorf("%s: status %d: %s", args, status, complaints)
		}
	}
	if _, err := os.Stat(filepath.Join(m.dir, "workspace")); err == nil {
		t.Error("a mistake made a workspace")
	}
}

func TestWorkFindsItsServer(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if got := r.Header.Get("Authorization"); got != "Bearer ta_revoked" {
			t.Errorf("it sent %q", got)
		}
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	for setting, flags := range map[string][]string{
		"LINGXI_ADDR=" + server.Listener.Addr().String(): nil,
		"LINGXI_PUBLIC_URL=" + server.URL:                nil,
		"LINGXI_PUBLIC_URL=http://127.0.0.1:0":           {"--url", server.URL},
	} {
		m, _ := newOrchestrator(t)
		m.env = append(m.env, "LINGXI_TOKEN=ta_revoked", setting)
		_, complaints, status := m.try("", append([]string{"orchestrate", "work", "--worker", "worker.yaml"}, flags...)...)
		if status != 1 || !strings.Contains(complaints, server.URL+" does not accept LINGXI_TOKEN") {
			t.Errorf("%s: status %d: %s", setting, status, complaints)
		}
	}
}
