//go:build unix

package orchestrator

import (
	"context"
	"encoding/json"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
)

type turn = claudetest.Turn

// errand is what the test binary does when a test starts it as a process to kill.
type errand struct {
	Workspace, Program, Run, Worker string
	Server                          Server
}

func TestMain(m *testing.M) {
	var e errand
	if json.Unmarshal([]byte(os.Getenv("ORCHESTRATOR_ERRAND")), &e) != nil {
		os.Exit(m.Run())
	}
	c := Config{Workspace: e.Workspace, Program: e.Program, Environ: os.Environ(), Log: slog.New(slog.DiscardHandler)}
	if e.Run == "" {
		panic(Work(context.Background(), c, e.Worker, e.Server))
	}
	if _, err := Resume(context.Background(), c, e.Run); err != nil {
		panic(err)
	}
}

// bench is a workspace with a stand-in for a worker.
type bench struct {
	Config
	t      *testing.T
	dir    string
	claude *claudetest.StandIn
}

func newBench(t *testing.T, turns ...turn) *bench {
	t.Parallel()
	b := &bench{t: t, dir: t.TempDir(), claude: claudetest.New(t, turns...)}
	b.Config = Config{
		Workspace: filepath.Join(b.dir, "workspace"), Program: b.claude.Path, Environ: []string{"PATH=/usr/bin:/bin"},
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
	return b
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (b *bench) file(name, content string) string {
	b.t.Helper()
	path := filepath.Join(b.dir, name)
	must(b.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (b *bench) tryCreate(worker, task string) (string, error) {
	return Create(b.Config, b.file("worker.yaml", "wait: 0\n"+worker), b.file("task.yaml", "objective: 给醒狮冰箱贴起名\n"+task), 0)
}

func (b *bench) create(worker, task string) string {
	b.t.Helper()
	id, err := b.tryCreate(worker, task)
	must(b.t, err)
	return id
}

func (b *bench) resume(id string) (Session, error) { return Resume(b.t.Context(), b.Config, id) }

func (b *bench) complete(id string) Session {
	b.t.Helper()
	session, err := b.resume(id)
	must(b.t, err)
	return session
}

func (b *bench) stored(id string) (session Session) {
	b.t.Helper()
	must(b.t, readJSON(filepath.Join(b.Workspace, id, "state", "session.json"), &session))
	return session
}

// spawn starts a real process, and returns what kills it.
func (b *bench) spawn(e errand) (kill func()) {
	b.t.Helper()
	e.Workspace, e.Program = b.Workspace, b.Program
	orders, err := json.Marshal(e)
	must(b.t, err)
	self, err := os.Executable()
	must(b.t, err)
	cmd := exec.Command(self)
	cmd.Env, cmd.Stderr = append([]string{"ORCHESTRATOR_ERRAND=" + string(orders), "TMPDIR=" + b.dir}, b.Environ...), os.Stderr
	must(b.t, cmd.Start())
	kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	b.t.Cleanup(kill)
	return kill
}

// everythingWritten joins all the files in the workspace.
func (b *bench) everythingWritten() (all string) {
	b.t.Helper()
	must(b.t, filepath.WalkDir(b.Workspace, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var content []byte
			content, err = os.ReadFile(path)
			all += string(content)
		}
		return err
	}))
	return all
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func wantNotIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%s", part, text)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %q", parts)
	}
	wantIn(t, err.Error(), parts...)
}

func (b *bench) wantCalls(n int) []claudetest.Call {
	b.t.Helper()
	calls := b.claude.Calls()
	if len(calls) != n {
		b.t.Fatalf("the worker was called %d times, want %d", len(calls), n)
	}
	return calls
}

const briskly = 20 * time.Millisecond
