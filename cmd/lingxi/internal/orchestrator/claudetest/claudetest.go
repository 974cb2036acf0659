//go:build unix

// Package claudetest is a scripted stand-in for the claude program. It is the test binary itself, under another name.
package claudetest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// Turn is what the stand-in does when it is started.
type Turn struct {
	// Answer and Output make a successful result. With neither, it exits with Status and no result.
	Answer string
	Output json.RawMessage
	Status int
	// Lines are printed first, and Stderr too.
	Lines  []string
	Stderr string
	// Files are written in the working folder.
	Files map[string]string
	// Children starts two processes that ignore SIGTERM: a plain child, and a daemon in a session of its own.
	Children bool
	// Interim is a result given while a subagent is still at work. The answer follows after Release.
	Interim string
	// Hold waits for Release, deaf to SIGTERM.
	Hold bool
}

// Call is what the stand-in was given.
type Call struct {
	Args, Env   []string
	Prompt, Dir string
	// Servers is the content of the MCP configuration.
	Servers string
	// Crowded says that a process from an earlier call was still alive.
	Crowded bool
}

// StandIn plays its turns in order, and repeats the last.
type StandIn struct {
	// Path is the value for LINGXI_CLAUDE_BIN.
	Path string

	t   testing.TB
	dir string
}

// New installs a stand-in.
func New(t testing.TB, turns ...Turn) *StandIn {
	t.Helper()
	dir := t.TempDir()
	s := &StandIn{Path: filepath.Join(dir, programName), t: t, dir: dir}
	self, err := os.Executable()
	s.check(err)
	script, err := json.Marshal(turns)
	s.check(errors.Join(err, os.Symlink(self, s.Path), os.WriteFile(filepath.Join(dir, "script"), script, 0o600)))
	return s
}

func (s *StandIn) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Calls returns the calls so far. A call is listed once its files and children exist.
func (s *StandIn) Calls() []Call {
	s.t.Helper()
	calls, err := readCalls(s.dir)
	s.check(err)
	return calls
}

func readCalls(dir string) (calls []Call, err error) {
	content, err := os.ReadFile(filepath.Join(dir, "calls"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range bytes.Lines(content) {
		var call Call
		if json.Unmarshal(line, &call) == nil {
			calls = append(calls, call)
		}
	}
	return calls, err
}

// AwaitCalls waits until there have been n calls.
func (s *StandIn) AwaitCalls(n int) []Call {
	s.t.Helper()
	Await(s.t, "the worker to be called", func() bool { return len(s.Calls()) >= n })
	return s.Calls()
}

// Release lets every held turn go on.
func (s *StandIn) Release() { s.check(os.WriteFile(filepath.Join(s.dir, "released"), nil, 0o600)) }

// Alive says whether any of the stand-in's processes is left.
func (s *StandIn) Alive() bool { return anyAlive(s.dir) }

// anyAlive goes by a lock that all the processes share, since a process id may be a zombie's or be used again.
func anyAlive(dir string) bool {
	lock := flock.New(filepath.Join(dir, "alive"))
	defer lock.Close()
	free, _ := lock.TryLock()
	return !free
}

// Await waits for a condition.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
