package main

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func callAPI(t *testing.T, p *process, token, name, input string) webtest.Response {
	t.Helper()
	header := http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	return webtest.NewClient(t).Send(http.MethodPost, p.url+"/api/actions/"+name, header, strings.NewReader(input))
}

func TestCommandsWorkBeforeAndBesideAServerWhoseDataOutlastsIt(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		m := newMachine(t, "LINGXI_DATABASE_URL="+cfg.DatabaseURL)
		if id := m.run("user", "add", "设计师", "--role", "designer,modeler"); id != "U-1" {
			t.Errorf("printed %q, want the id alone", id)
		}
		server := m.start("serve")
		token := m.run("token", "create", "设计师")
		expect(t, callAPI(t, server, token, "create_product_project", `{"title": "醒狮"}`).Body, `"id":"P-1"`)
		server.stop()

		server = m.start("serve")
		expect(t, callAPI(t, server, token, "get_product_project_status", `{"project": "P-1"}`).Body, "醒狮")
		m.env = append(m.env, "LINGXI_PUBLIC_URL="+server.url)
		expect(t, webtest.NewClient(t).Submit(m.run("signin", "设计师"), nil).Body, "从这里开始", "设计师")
		expect(t, m.run("doctor"), "ok    database", "ok    files", "it answers", "the chat is off")

		m.run("user", "set", "设计师", "--active=false")
		expect(t, m.run("user", "list"), "U-1  false")
		if got := callAPI(t, server, token, "list_projects", "{}"); got.Status != http.StatusUnauthorized {
			t.Errorf("a token outlived its owner's access: %d", got.Status)
		}
	})
}

// newTenant starts an emulator, and returns a machine with the settings of its app.
func newTenant(t *testing.T) (*emulator.Emulator, *machine) {
	tenant := emulator.New(emulator.Config{AppID: "cli_test", AppSecret: "secret", VerificationToken: "token", EncryptKey: "key"})
	feishu := httptest.NewServer(tenant)
	t.Cleanup(feishu.Close)
	t.Cleanup(tenant.Close)
	// In this zone it is early afternoon, so neither the morning digest nor the quiet hours depend on when the test runs.
	afternoon := fmt.Sprintf("LINGXI_TIMEZONE=Etc/GMT%+d", time.Now().UTC().Hour()-13)
	return tenant, newMachine(t, afternoon, "FEISHU_APP_ID=cli_test", "FEISHU_APP_SECRET=secret", "FEISHU_BASE_URL="+feishu.URL,
		"FEISHU_VERIFICATION_TOKEN=token", "FEISHU_ENCRYPT_KEY=key")
}

func TestANewStudioGetsItsAdminByEitherWayOfHearingFeishu(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"websocket", "webhook"} {
		t.Run(mode, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
			defer cancel()
			tenant, m := newTenant(t)
			m.env = append(m.env, "FEISHU_MODE="+mode)
			server := m.start("serve")
			if mode == "webhook" {
				must(t, tenant.UseWebhook(ctx, server.url+eventsPath))
			}
			must(t, tenant.Connected(ctx))

			chat := tenant.AddAccount(emulator.Account{Name: "主理人"}).Direct()
			chat.Say(server.await(`code=(\S+)`))
			for reply := (emulator.Message{}); !strings.Contains(reply.Text, "管理员和审批人"); {
				var err error
				reply, err = chat.Next(ctx)
				must(t, err)
			}
			expect(t, m.run("user", "list"), "admin")
		})
	}
}

func TestDoctorNamesTheFixForEachFailure(t *testing.T) {
	t.Parallel()
	_, m := newTenant(t)
	m.run("user", "add", "设计师")
	stranger := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	defer stranger.Close()
	m.env = append(m.env, "FEISHU_APP_SECRET=wrong", "LINGXI_PUBLIC_URL="+stranger.URL,
		"LINGXI_MODEL_URL="+stranger.URL, "LINGXI_MODEL_NAME=any", "LINGXI_IMAGE_PROVIDER=crayon")
	out, complaints, status := m.try("", "doctor")
	expect(t, out, "ok    database", "FEISHU_APP_SECRET", "point LINGXI_PUBLIC_URL", "LINGXI_MODEL_KEY", "LINGXI_IMAGE_PROVIDER")
	if expect(t, complaints, "4 of the checks failed"); status != 1 {
		t.Errorf("status %d", status)
	}
	m.env = append(m.env, "LINGXI_DATA=elsewhere")
	expect(t, m.fails("doctor"), "there is no studio", "FEISHU_APP_SECRET", "4 of the checks failed")
}

func TestTheDemoKeepsAwayFromARealStudio(t *testing.T) {
	t.Parallel()
	m := newMachine(t, "LINGXI_DATA=data", "LINGXI_ADDR=:0", "LINGXI_DATABASE_URL=postgres://unused.invalid/real",
		"LINGXI_PUBLIC_URL=https://unused.invalid", "FEISHU_APP_ID=cli_real", "FEISHU_APP_SECRET=real")
	for range 2 {
		demo := m.start("demo", "--empty")
		expect(t, demo.url, "http://127.0.0.1:")
		expect(t, webtest.NewClient(t).Open(demo.url).Body, "Hermes")
		demo.stop()
	}
	if entries, _ := os.ReadDir(filepath.Join(m.dir, "data")); len(entries) != 1 || entries[0].Name() != "demo" {
		t.Errorf("the data folder holds %v, want only the demo's", entries)
	}
}

func TestTheRealServerPassesAnEventOnWhileItsStreamIsOpen(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("user", "add", "设计师")
	server := m.start("serve")
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	defer cancel()
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, server.url+"/api/agent/subscribe", nil)
	must(t, err)
	r.Header.Set("Authorization", "Bearer "+m.run("token", "create", "设计师", "--agent", "助手"))
	resp, err := http.DefaultClient.Do(r)
	must(t, err)
	defer resp.Body.Close()
	event, err := bufio.NewReader(resp.Body).ReadString('}')
	must(t, err)
	expect(t, event, `data: {"type":"connected"}`)
	server.stop()
}
