//go:build linux

package orchestrator

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
)

func TestTheTimeLimitEndsTheWorkerAndItsChildren(t *testing.T) {
	b := newBench(t, turn{Hold: true, Children: true})
	// On a busy machine a cycle may run out before its children have started, so there may be several runs.
	for len(b.claude.Calls()) == 0 {
		_, err := b.resume(b.create("timeout: 1s\nmax_cycles: 1", ""))
		wantError(t, err, "超过了时限（1s）")
	}
	if b.claude.Alive() {
		t.Error("a process outlived its cycle")
	}
}

func TestTheTimeLimitEndsAChecker(t *testing.T) {
	b := newBench(t, turn{Answer: "小醒"})
	id := b.create("timeout: 100ms\nmax_cycles: 1", "checker: {command: sleep 600}")
	session := b.stored(id)
	session.LastResult, session.Unchecked = &Result{Status: completed, Text: "小醒"}, true
	must(t, writeJSON(filepath.Join(b.Workspace, id, "state", "session.json"), session))
	_, err := b.resume(id)
	wantError(t, err, "检查命令超时")
}

func TestChildrenThatAWorkerLeavesBehindAreEnded(t *testing.T) {
	b := newBench(t, turn{Answer: "小醒", Children: true})
	if b.complete(b.create("", "")); b.claude.Alive() {
		t.Error("a process outlived its cycle")
	}
}

func TestResumeAfterAKillRepeatsNoCycleAndMeetsNoOrphan(t *testing.T) {
	b := newBench(t, turn{Answer: "第一稿"}, turn{Hold: true, Children: true}, turn{Answer: `{"name":"小醒"}`})
	id := b.create("mcp_servers: {a: {url: 'http://127.0.0.1:1'}}", wantsName)
	kill := b.spawn(errand{Run: id})
	b.claude.AwaitCalls(2)
	if _, err := b.resume(id); !errors.Is(err, errHeld) {
		t.Fatalf("a second process got %v", err)
	}
	kill()
	must(t, os.Remove(filepath.Join(b.dir, "task.yaml")))

	session := b.complete(id)
	calls := b.wantCalls(3)
	if calls[2].Crowded || calls[2].Prompt != calls[1].Prompt || calls[2].Dir != calls[0].Dir || calls[2].Servers != calls[0].Servers {
		t.Errorf("the call after the kill: %+v", calls[2])
	}
	if session.CycleCount != 2 || session.History[0].Result.Text != "第一稿" {
		t.Errorf("the session is %+v", session)
	}
	if left, _ := filepath.Glob(filepath.Join(b.dir, "lingxi-mcp-*")); left != nil {
		t.Errorf("%v was left behind", left)
	}
}

func TestAKillDuringTheCheckKeepsTheAnswer(t *testing.T) {
	b := newBench(t, turn{Answer: "小醒"})
	id := b.create("", `checker: {command: 'test -f begun || { touch begun; sleep 600; }'}`)
	kill := b.spawn(errand{Run: id})
	begun := filepath.Join(b.claude.AwaitCalls(1)[0].Dir, "begun")
	claudetest.Await(t, "the checker", func() bool { _, err := os.Stat(begun); return err == nil })
	kill()
	b.complete(id)
	b.wantCalls(1)
}

func TestKillsAtRandomMomentsLoseNothing(t *testing.T) {
	const kills = 8
	b := newBench(t, turn{Answer: "不合格"})
	id := b.create("max_cycles: 1000", wantsName)
	var history []Cycle
	for range kills {
		kill := b.spawn(errand{Run: id})
		claudetest.Await(t, "another cycle", func() bool { return len(b.stored(id).History) > len(history) })
		time.Sleep(rand.N(60 * time.Millisecond)) // This picks the moment; every moment must do.
		kill()
		session := b.stored(id)
		for i, cycle := range session.History {
			if cycle.Number != i+1 || i < len(history) && !cycle.Result.StartedAt.Equal(history[i].Result.StartedAt) {
				t.Fatalf("cycle %d was run again: %+v", i+1, cycle)
			}
		}
		if session.CycleCount != len(session.History) || len(session.History) < len(history) {
			t.Fatalf("the session is %+v", session)
		}
		history = session.History
	}
	claudetest.Await(t, "the last worker to be ended", func() bool { return !b.claude.Alive() })
	if calls := len(b.claude.Calls()); calls > len(history)+kills {
		t.Errorf("%d calls for %d cycles and %d kills", calls, len(history), kills)
	}
}

func TestAnInterruptedCycleIsNotCounted(t *testing.T) {
	b := newBench(t, turn{Hold: true}, turn{Answer: "小醒"})
	id := b.create("max_cycles: 1", "")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stopped := make(chan error, 1)
	go func() { _, err := Resume(ctx, b.Config, id); stopped <- err }()
	b.claude.AwaitCalls(1)
	interrupt()
	wantError(t, <-stopped, "orchestrate resume "+id)
	if b.claude.Alive() || b.stored(id).Status != running {
		t.Errorf("the worker is alive, or the session is %+v", b.stored(id))
	}
	b.complete(id)
}
