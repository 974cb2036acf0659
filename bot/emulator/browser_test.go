package emulator_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

// openPage shows the chat page in Chromium at the width of a phone.
func (e *tenant) openPage(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	server := httptest.NewServer(e)
	t.Cleanup(server.Close)
	t.Cleanup(e.Close)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	browser, stop := chromedp.NewExecAllocator(e.ctx, options...)
	t.Cleanup(stop)
	page, closePage := chromedp.NewContext(browser)
	t.Cleanup(closePage)
	check(t, chromedp.Do(page, chromedp.EmulateViewport(390, 844), chromedp.Navigate(server.URL), appears("#chats button")))
	return page
}

func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}

func appears(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.WaitVisible(chromedp.CSS(selector))
}

func TestPersonChatsInTheBrowser(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	e := newTenant(t, emulator.Config{})
	e.SetGuide(emulator.Guide{Suggest: func(context.Context, string) []string { return []string{markup} }})
	buyer := e.AddAccount(emulator.Account{Name: "采购"})
	e.webhook(t, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"toast":{"type":"success","content":"已通过"},"card":{"type":"raw","data":`+cardOf(paragraph)+`}}`)
	})
	photo, heic := filepath.Join(t.TempDir(), "杯.png"), filepath.Join(t.TempDir(), "杯.heic")
	check(t, os.WriteFile(photo, picture(60), 0o600))
	check(t, os.WriteFile(heic, []byte("\x00\x00\x00\x18ftypheic"), 0o600))
	page := e.openPage(t)

	check(t, chromedp.Do(page, chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{photo, heic}),
		appears("#pending button"), click("#suggestions button"), click("#send"),
		appears(".mine .tile"), appears(".mine .text"), chromedp.WaitNotPresent(chromedp.CSS("#pending button"))))
	if shown, err := chromedp.Run(page, chromedp.Text(chromedp.CSS(".mine .text"))); shown != markup {
		t.Errorf("the text shows as %q (%v)", shown, err)
	}

	check(t, chromedp.Do(page, click("#who summary"), click(`#accounts [value="`+buyer.OpenID+`"]`), appears("#empty")))
	e.call(e.send("interactive", cardOf(button)))
	check(t, chromedp.Do(page, click("#who summary"), click("#accounts button:has(b)"), appears(".card button"),
		chromedp.WaitNotPresent(chromedp.CSS("#accounts b")), click(".card button"),
		appears("#toast.success"), appears(".card .text"),
		click(".bot .byline button"), chromedp.SendKeys(chromedp.CSS("#text"), "ok\r"), appears(".mine blockquote")))

	said := e.designer.Direct().Messages()
	if len(said) != 5 || said[0].Kind != "image" || said[1].Kind != "image" || said[4].ParentID != said[3].ID {
		t.Errorf("want two pictures, the words, the card and a quote of it, got %+v", said)
	}
}

func TestPersonFillsInAFormAndSpeaksInTheBrowser(t *testing.T) {
	e := newTenant(t, emulator.Config{})
	events := make(chan string, 2)
	e.webhook(t, func(w http.ResponseWriter, r *http.Request) {
		event, _ := io.ReadAll(r.Body)
		events <- string(event)
		_, _ = io.WriteString(w, `{"toast":{"type":"success","content":"已记下"}}`)
	})
	e.call(e.send("interactive", cardOf(`{"tag":"form","name":"f","elements":[
		{"tag":"input","name":"factory","required":true},
		{"tag":"date_picker","name":"due","initial_date":"2027-01-15"},
		{"tag":"select_static","name":"type","initial_option":"white","options":[
			{"value":"white","text":{"tag":"plain_text","content":"白模"}}]},
		{"tag":"button","name":"go","form_action_type":"submit","text":{"tag":"plain_text","content":"提交"},
			"behaviors":[{"type":"callback","value":{}}]}]}`)))
	page := e.openPage(t)

	check(t, chromedp.Do(page, click(".form button"), chromedp.SendKeys(chromedp.CSS("[name=factory]"), "xinghe\r"),
		appears("#toast.success"), chromedp.SendKeys(chromedp.CSS("#text"), "ok"), click("#voice"), appears(".mine .text")))
	for _, want := range []string{
		`"form_value":{"due":"2027-01-15 +0800","factory":"xinghe","type":"white"}`, `\"speech_to_text\":\"ok\"`,
	} {
		if got := <-events; !strings.Contains(got, want) {
			t.Errorf("want %s in %s", want, got)
		}
	}
}
