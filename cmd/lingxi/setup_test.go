package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// newcomer is a machine with no app yet, whose only Feishu is the emulator.
type newcomer struct {
	*machine

	tenant  *emulator.Emulator
	founder *emulator.User
	// site is the public address, which leads straight to where the server will listen.
	site string
}

func newNewcomer(t *testing.T) newcomer {
	tenant, m := newTenant(t)
	m.env = slices.DeleteFunc(m.env, func(setting string) bool { return strings.HasPrefix(setting, "FEISHU_APP_") })
	free := httptest.NewUnstartedServer(nil).Listener
	must(t, free.Close())
	m.env = append(m.env, "LINGXI_ADDR="+free.Addr().String())
	return newcomer{m, tenant, tenant.AddAccount(emulator.Account{Name: "主理人"}), "http://" + free.Addr().String()}
}

// scan runs setup with no terminal, answers its code, and returns what it printed.
func (n newcomer) scan(agree bool, flags ...string) (printed string, err error) {
	p := &process{t: n.t, cmd: n.command(append([]string{"setup"}, flags...)...)}
	p.cmd.Stdout, p.cmd.Stderr = p, p
	must(n.t, p.cmd.Start())
	n.t.Cleanup(func() { _ = p.cmd.Process.Kill() })
	must(n.t, n.founder.Scan(p.await(`Or open (\S+)\s`), agree))
	err = p.cmd.Wait()
	return p.printed(), err
}

func (n newcomer) dotenv() string {
	content, err := os.ReadFile(filepath.Join(n.dir, ".env"))
	must(n.t, err)
	return string(content)
}

func TestOneScanMakesAStudioWhoseAdminIsGreeted(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t)
	must(t, os.WriteFile(filepath.Join(n.dir, ".env"), []byte("# 我写的\r\nLINGXI_BACKUP_KEEP=3"), 0o644))
	printed, err := n.scan(true, "--public-url", n.site, "--backup-dir", "备份 #1", "--everyone")
	expect(t, printed, "▀", "it answers", "ok    backups", "ok    Feishu", "主理人 is the admin")
	if err != nil || strings.Contains(printed, "Left to do") || strings.Contains(printed, "=secret") {
		t.Fatalf("%v:\n%s", err, printed)
	}
	saved := n.dotenv()
	expect(t, saved, "# 我写的\nLINGXI_BACKUP_KEEP=3\n", "FEISHU_APP_SECRET=secret\n", "LINGXI_BACKUP_DIR='备份 #1'\n", "FEISHU_BASE_URL=")
	if info, err := os.Stat(filepath.Join(n.dir, ".env")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf(".env is %v: %v", info.Mode(), err)
	}
	app := n.tenant.Published()
	if app.HomePage != n.site || !app.OpenToAll || len(app.Menu) == 0 {
		t.Fatalf("the app is published as %+v", app)
	}

	expect(t, n.run("setup"), "ok    Feishu")
	expect(t, n.fails("setup", "--backup-dir", "elsewhere"), "add --replace")
	if n.dotenv() != saved {
		t.Errorf("running it again left:\n%s", n.dotenv())
	}
	n.run("setup", "--backup-dir", "elsewhere", "--replace")
	expect(t, n.dotenv(), "LINGXI_BACKUP_DIR=elsewhere\n")

	n.start("serve")
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	defer cancel()
	must(t, n.tenant.Connected(ctx))
	chat := n.founder.Direct()
	greeting, err := chat.Next(ctx)
	must(t, err)
	expect(t, greeting.Text, "管理员和审批人", "同事的角色", "审批人：", "表格")
	for i, want := range []string{"待办", "看板", "可以这样对我说"} {
		chat.Say(app.Menu[i])
		reply, err := chat.Next(ctx)
		must(t, err)
		expect(t, reply.Text, want)
	}
	expect(t, n.run("doctor"), "ok    admin", "ok    Feishu")
}

func TestSetupListsWhatFeishuDidNotLetItDo(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t)
	n.tenant.SetPolicy(emulator.Policy{IgnoresAddons: true})
	printed, err := n.scan(true, "--public-url", n.site)
	must(t, err)
	expect(t, printed, "may not change itself", "Left to do", "grant the scope tenant:tenant:readonly", "/app/cli_test/auth",
		"add im.message.recalled_v1", "add the redirect URL "+n.site+"/auth/callback", "/app/cli_test/safe", "--backup-dir")
	if strings.Contains(printed, "ok    Feishu") || strings.Contains(printed, "im:resource") {
		t.Errorf("it printed:\n%s", printed)
	}
}

func TestSetupWaitsForTheTenantsReview(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t)
	n.tenant.SetPolicy(emulator.Policy{ReviewsApps: true})
	printed, err := n.scan(true, "--public-url", n.site)
	must(t, err)
	expect(t, printed, "approve the version that waits", "Web App")
	n.tenant.Approve()
	if again := n.run("setup"); strings.Contains(again, "Web App") || n.tenant.Published().OpenToAll {
		t.Errorf("the app is %+v, and setup says:\n%s", n.tenant.Published(), again)
	}
}

func TestSetupSavesNothingThatIsWrongOrDeclined(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t)
	expect(t, n.fails("setup", "--public-url", "lingxi.test/app"), "a scheme and a host")
	expect(t, n.fails("setup", "--backup-dir", "/dev/null/backups"), "choose another folder")
	expect(t, n.fails("setup", "--image-provider", "crayon"), "LINGXI_IMAGE_PROVIDER")
	printed, err := n.scan(false)
	if expect(t, printed, "declined", "run lingxi setup again"); err == nil || n.dotenv() != "" {
		t.Errorf("it ended with %v, and saved %q", err, n.dotenv())
	}
}

func TestSetupAsksInATerminalUntilAnAnswerWorks(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t)
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer sk-typed-key" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, `{"choices": [{"message": {"content": "{}"}, "finish_reason": "stop"}]}`)
	}))
	defer model.Close()
	p := &process{t: t, cmd: n.command("setup")}
	terminal, err := pty.StartWithSize(p.cmd, &pty.Winsize{Rows: 50, Cols: 200})
	must(t, err)
	t.Cleanup(func() { _, _ = p.cmd.Process.Kill(), terminal.Close() })
	go func() { _, _ = io.Copy(p, terminal) }()
	heard := "(?s)"
	for _, turn := range [][2]string{
		{"phones reach", "lingxi.test"}, {"a scheme and a host.*phones reach", n.site}, {"daily backups", ""},
		{"OpenAI-compatible", model.URL}, {"name:", "any"}, {"its key:", "sk-typed-key"}, {"who draws", ""}, {"y/N", "y"},
	} {
		heard += ".*" + turn[0]
		p.await(heard + "()")
		fmt.Fprint(terminal, turn[1]+"\r")
	}
	must(t, n.founder.Scan(p.await(`Or open (\S+)\s`), true))
	must(t, p.cmd.Wait())
	p.await("(choose a folder on another disk)")
	expect(t, n.dotenv(), "LINGXI_PUBLIC_URL="+n.site, "LINGXI_MODEL_KEY=sk-typed-key")
	if strings.Contains(p.printed(), "sk-typed-key") || !n.tenant.Published().OpenToAll {
		t.Errorf("the app is %+v, and the terminal shows:\n%s", n.tenant.Published(), p.printed())
	}
}
