package webtest

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// Screen is a size of browser window.
type Screen struct {
	Name          string
	Width, Height int64
}

// The screens that every page must suit.
var (
	Phone = Screen{"phone", 390, 844}
	Desk  = Screen{"desk", 1280, 800}
)

// EachScreen runs test on a phone and on a desk.
func EachScreen(t *testing.T, test func(*testing.T, Screen)) {
	t.Helper()
	for _, screen := range []Screen{Phone, Desk} {
		t.Run(screen.Name, func(t *testing.T) { test(t, screen) })
	}
}

// Tab is a page with cookies, storage and a window of its own. Any error in its console fails the test.
type Tab struct {
	// Context is for chromedp. It is nil in WebKit, where a tab can only open, look, fill in, press and upload.
	Context context.Context

	engine    engine
	t         *testing.T
	screen    Screen
	lastClick [2]float64
}

// engine is what a tab needs of its browser.
type engine interface {
	evaluate(expression string, into any) error
	navigate(address string) error
	click(point [2]float64) error
	chooseFile(selector, path string) error
}

// NewTab opens a tab in Chromium that lasts until the test ends.
func NewTab(t *testing.T, screen Screen) *Tab {
	t.Helper()
	page, closePage := chromedp.NewContext(browser(t), chromedp.WithNewBrowserContext())
	tab := &Tab{Context: page, engine: chromiumPage{page}, t: t, screen: screen}
	watched := make(chan struct{})
	console := chromedp.Console(page)
	go func() {
		defer close(watched)
		for message, err := range console {
			if err == nil && isFault(message) {
				t.Errorf("the browser's console says: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closePage()
		<-watched
	})
	tab.Resize(screen)
	return tab
}

// isFault excuses what Chromium logs when a form is refused or the test has cut the network.
func isFault(message chromedp.ConsoleMessage) bool {
	if strings.HasPrefix(message.Text, "Failed to load resource") {
		return strings.Contains(message.Text, "status of 5") ||
			strings.Contains(message.Text, "status of 4") && (strings.Contains(message.URL, "/static/") || strings.Contains(message.URL, "/files/"))
	}
	return message.Type == "error" || message.Type == chromedp.ConsoleException
}

// Do runs chromedp actions.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	must(tab.t, chromiumPage{tab.Context}.do(steps...))
}

// Resize changes the window, as turning a phone does.
func (tab *Tab) Resize(screen Screen) {
	tab.t.Helper()
	tab.screen = screen
	tab.Do(chromedp.EmulateViewport(screen.Width, screen.Height))
}

// SetOffline makes every request fail, or work again.
func (tab *Tab) SetOffline(offline bool) {
	tab.t.Helper()
	var blocked network.SetBlockedURLsParams
	blocked.URLPatterns = []*network.BlockPattern{}
	if offline {
		blocked.URLPatterns = []*network.BlockPattern{{URLPattern: "*://*:*/*", Block: true}}
	}
	_, err := chromedp.Call(tab.Context, network.SetBlockedURLs, blocked)
	must(tab.t, err)
}

// DisableScript makes later pages load without their scripts.
func (tab *Tab) DisableScript() {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(tab.t, err)
}

func (tab *Tab) setCookie(address string, cookie *http.Cookie) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: address})
	must(tab.t, err)
}
