package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestMetricsCountTheWorkOnTheirOwnAddressUnderFixedLabels(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/operator/running.md")
	must(t, err)
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		tenant, m := newTenant(t)
		m.env = append(m.env, "LINGXI_DATABASE_URL="+cfg.DatabaseURL, withMetrics)
		m.run("user", "add", "设计师")
		server, token, browser := m.start("serve"), m.run("token", "create", "设计师"), webtest.NewClient(t)

		callAPI(t, server, token, "create_inspiration", `{"title": "醒狮"}`)
		callAPI(t, server, token, "create_inspiration", `{}`)
		callAPI(t, server, token, "junk", `{}`)
		for _, path := range []string{"/junk", "/p/junk", "/api/junk", "//junk/../junk", "/static/junk", "/files/junk/junk"} {
			browser.Open(server.url + path)
			browser.Send("junk", server.url+path, nil, nil)
		}
		if got := browser.Open(server.url + "/metrics"); got.Status != http.StatusNotFound {
			t.Errorf("the public address answers /metrics with %d", got.Status)
		}
		tenant.Throttle(1000)
		tenant.AddAccount(emulator.Account{Name: "采购"}).Direct().Say("帮助")
		storagetest.Await(t, "the message waited in the inbox", func() bool { return server.metric("lingxi_inbox_messages") == 1 })

		scraped := server.scrape()
		expect(t, scraped,
			`lingxi_requests_total{route="POST /api/actions/{name}",status="200"} 1`, `lingxi_requests_total{route="GET /p/{token}",status="403"} 1`,
			`lingxi_actions_total{action="create_inspiration",outcome="ok",via="api"} 1`,
			`lingxi_actions_total{action="create_inspiration",outcome="invalid",via="api"} 1`,
			`lingxi_action_seconds_count{action="create_inspiration"} 2`, `lingxi_jobs{kind="converse",state=`, `lingxi_notices{status="failed"} 0`)
		if strings.Contains(scraped, "junk") {
			t.Errorf("a caller chose a label:\n%s", scraped)
		}
		for _, name := range regexp.MustCompile(`# TYPE (lingxi_\w+)`).FindAllStringSubmatch(scraped, -1) {
			if !strings.Contains(string(manual), "| `"+name[1]+"`") {
				t.Errorf("the manual lacks %s", name[1])
			}
		}
	})
}

func TestANodeThatCannotStoreFilesIsAliveButNotReady(t *testing.T) {
	t.Parallel()
	m := newMachine(t, "LINGXI_DATA=data")
	server, browser := m.start("serve"), webtest.NewClient(t)
	blobs := filepath.Join(m.dir, "data", "blobs")
	expect(t, browser.Open(server.url+"/readyz").Body, healthy)

	must(t, os.Rename(blobs, blobs+".away"))
	expect(t, browser.Open(server.url+"/healthz").Body, healthy)
	got := browser.Open(server.url + "/readyz")
	if got.Status != http.StatusServiceUnavailable || strings.Contains(got.Body, m.dir) {
		t.Errorf("got %d: %s", got.Status, got.Body)
	}
	server.await(`msg="files cannot be stored" .*(request_id=` + got.Header.Get(requestIDHeader) + `)\n`)

	must(t, os.Rename(blobs+".away", blobs))
	expect(t, browser.Open(server.url+"/readyz").Body, healthy)
}
