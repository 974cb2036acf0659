package main

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

const requestIDHeader = "X-Request-Id"

func TestARequestKeepsAPlainIDAndOtherwiseGetsOne(t *testing.T) {
	t.Parallel()
	server := newMachine(t).start("serve")
	for given, kept := range map[string]bool{"proxy-7.a": true, "": false, `a" level=ERROR`: false, strings.Repeat("a", 65): false} {
		id := webtest.NewClient(t).Send(http.MethodGet, server.url+"/p/x", http.Header{requestIDHeader: {given}}, nil).Header.Get(requestIDHeader)
		if id == "" || (id == given) != kept {
			t.Errorf("given %q, the id is %q", given, id)
		}
		server.await(`route="GET /p/{token}" status=403 took=\S+ (request_id=` + id + `)\n`)
	}
}

func TestNoSecretReachesTheLog(t *testing.T) {
	t.Parallel()
	// Every service that the server calls fails, and quotes all that it was sent.
	quoting := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		_, _ = w.Write([]byte(`{"error": {"message": "cannot use ` + r.Header.Get("Authorization") + `"}}`))
	}))
	defer quoting.Close()
	tenant := emulator.New(emulator.Config{
		AppID: "cli_test", AppSecret: "planted-secret", VerificationToken: "planted-token", EncryptKey: "planted-key",
	})
	feishu := httptest.NewServer(tenant)
	t.Cleanup(feishu.Close)
	t.Cleanup(tenant.Close)
	m := newMachine(t, "FEISHU_APP_ID=cli_test", "FEISHU_BASE_URL="+feishu.URL, "FEISHU_MODE=webhook",
		"FEISHU_APP_SECRET=planted-secret", "FEISHU_VERIFICATION_TOKEN=planted-token", "FEISHU_ENCRYPT_KEY=planted-key",
		"LINGXI_MODEL_URL="+quoting.URL, "LINGXI_MODEL_NAME=any", "LINGXI_MODEL_KEY=planted-model",
		"LINGXI_IMAGE_PROVIDER=openai", "LINGXI_IMAGE_URL="+quoting.URL, "LINGXI_IMAGE_MODEL=any", "LINGXI_IMAGE_KEY=planted-images")
	m.run("user", "add", "设计师", "--role", "admin")
	server, token, browser := m.start("serve"), m.run("token", "create", "设计师"), webtest.NewClient(t)
	must(t, tenant.UseWebhook(t.Context(), server.url+eventsPath))
	signIn, page := pathIn(m.run("signin", "设计师")), server.pagePath(token, "inspiration-capture")

	for _, path := range []string{signIn, signIn, page, page + "/upload", page + "x", "/api/actions/" + token, eventsPath} {
		browser.Submit(server.url+path+"?code=planted-query", url.Values{"_do": {"create_inspiration"}, "note": {"planted-form"}})
	}
	callAPI(t, server, "planted-bearer", "list_projects", "{}")
	server.do(actionRequest(token, "create_product_project", `{"title": "醒狮"}`))
	server.do(actionRequest(token, "create_ai_generation_task", `{"project": "P-1", "prompt": "醒狮", "count": 1}`))
	tenant.AddAccount(emulator.Account{Name: "采购"}).Direct().Say("你觉得今年流行什么颜色 " + token)
	server.await(`(image provider failed)`)
	server.await(`(the model gave no usable answer)`)
	server.stop()

	site, err := url.Parse(server.url)
	must(t, err)
	expect(t, server.printed(), `route="POST /signin/{code}"`, `route="POST /p/{token}"`, "feishu event refused")
	for _, secret := range []string{"planted", token, signIn[len("/signin/"):], page[len(page)-40:], browser.Jar.Cookies(site)[0].Value} {
		if strings.Contains(server.printed(), secret) {
			t.Errorf("the log holds %s", secret)
		}
	}
}
