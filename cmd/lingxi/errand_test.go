//go:build unix

package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestAChatMessageReachesAWorkerWhoseQuestionAndResultComeBackInChat(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	defer cancel()
	claude := claudetest.New(t, claudetest.Turn{Answer: "QUESTION: 看国内还是海外？"}, claudetest.Turn{Answer: "国内有三家在做醒狮盲盒。"})
	tenant, m := newTenant(t)
	m.run("user", "add", "主理人", "--role", "admin", "--feishu", "ou_lead")
	server := m.start("serve")
	must(t, tenant.Connected(ctx))

	chat := tenant.AddAccount(emulator.Account{OpenID: "ou_lead", Name: "主理人"}).Direct()
	hears := func(words string) {
		t.Helper()
		for card := (emulator.Message{}); !strings.Contains(card.Text, words); {
			var err error
			card, err = chat.Next(ctx)
			must(t, err)
		}
	}
	chat.Say("让 Agent 去调研醒狮盲盒的竞品")
	hears("R-1")

	desk := newMachine(t, "LINGXI_CLAUDE_BIN="+claude.Path, "LINGXI_TOKEN="+m.run("token", "create", "主理人", "--agent", "调研员"))
	must(t, os.WriteFile(filepath.Join(desk.dir, "worker.yaml"), []byte("id: researcher\n"), 0o600))
	worker := &process{t: t, cmd: desk.command("orchestrate", "work", "--worker", "worker.yaml", "--url", server.url)}
	worker.cmd.Stdout, worker.cmd.Stderr = worker, worker
	must(t, worker.cmd.Start())
	t.Cleanup(worker.stop)

	hears("看国内还是海外？")
	chat.Say("只看国内")
	hears("国内有三家在做醒狮盲盒。")
	calls := claude.Calls()
	if len(calls) != 2 {
		t.Fatalf("the worker ran %d times, want 2", len(calls))
	}
	expect(t, calls[0].Prompt, "调研醒狮盲盒的竞品")
	expect(t, calls[1].Prompt, "只看国内")
}
