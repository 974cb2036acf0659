package main

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const (
	eventsPath = server.EventsPath
	healthy    = server.Healthy
)

// TestMain lets the test binary stand in for the program, so that tests can run it as a process of its own.
func TestMain(m *testing.M) {
	if os.Getenv("LINGXI_TEST_AS_PROGRAM") != "" {
		main()
	}
	os.Exit(m.Run())
}

// machine is an empty folder to run the program in, with only the settings that a test gives it.
type machine struct {
	t   *testing.T
	dir string
	env []string
}

func newMachine(t *testing.T, env ...string) *machine {
	return &machine{t: t, dir: t.TempDir(), env: append([]string{"LINGXI_TEST_AS_PROGRAM=1", "LINGXI_ADDR=127.0.0.1:0"}, env...)}
}

func (m *machine) command(args ...string) *exec.Cmd {
	m.t.Helper()
	self, err := os.Executable()
	must(m.t, err)
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Env = m.dir, append([]string{"GORACE=atexit_sleep_ms=0"}, m.env...)
	return cmd
}

// try runs a command to its end, and returns its output, its complaints and its exit status.
func (m *machine) try(input string, args ...string) (out, complaints string, status int) {
	m.t.Helper()
	var stdout, stderr strings.Builder
	cmd := m.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		m.t.Fatal(err)
	}
	return stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()
}

// run returns the output of a command that must work.
func (m *machine) run(args ...string) string {
	m.t.Helper()
	out, complaints, status := m.try("", args...)
	if status != 0 {
		m.t.Fatalf("lingxi %s: status %d: %s%s", args, status, out, complaints)
	}
	return strings.TrimSuffix(out, "\n")
}

// process is a running server.
type process struct {
	t   *testing.T
	cmd *exec.Cmd
	url string

	mu     sync.Mutex
	output bytes.Buffer
}

// start runs serve or demo until the test ends, and waits for the address that it prints.
func (m *machine) start(args ...string) *process {
	m.t.Helper()
	p := &process{t: m.t, cmd: m.command(args...)}
	p.cmd.Stdout, p.cmd.Stderr = p, p
	must(m.t, p.cmd.Start())
	m.t.Cleanup(p.stop)
	p.url = p.await(`(?:url=|\n {4})(http\S+)`)
	return p
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(text)
}

func (p *process) printed() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// await returns the first group of a pattern, once the process has printed it.
func (p *process) await(pattern string) string {
	p.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(storagetest.Patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if match := wanted.FindStringSubmatch(p.printed()); match != nil {
			return match[1]
		}
	}
	p.t.Fatalf("it never printed %s:\n%s", pattern, p.printed())
	return ""
}

// stop sends SIGTERM, after which the process must end cleanly.
func (p *process) stop() {
	if p.cmd.ProcessState != nil {
		return
	}
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	if err := p.cmd.Wait(); err != nil || p.t.Failed() {
		p.t.Errorf("the server ended with %v, having printed:\n%s", err, p.printed())
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}
