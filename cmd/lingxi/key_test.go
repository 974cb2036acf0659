package main

import (
	"net/http"
	"testing"

	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestARunningServerFollowsARotationOfItsKeys(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("user", "add", "设计师")
	server, token := m.start("serve"), m.run("token", "create", "设计师")
	opens := func(what string, browser *webtest.Client, path string, want int) {
		t.Helper()
		if got := browser.Open(server.url + path); got.Status != want {
			t.Errorf("%s: got %d, want %d", what, got.Status, want)
		}
	}
	first, firstLink := m.designersBrowser(server), server.pagePath(token, "progress-board")

	expect(t, m.run("key", "rotate"), "still work")
	second, secondLink := m.designersBrowser(server), server.pagePath(token, "progress-board")
	opens("an old session and a new link", first, secondLink, http.StatusOK)
	opens("a new session and an old link", second, firstLink, http.StatusOK)

	expect(t, m.run("key", "rotate", "--end-old"), "have ended")
	third, thirdLink := m.designersBrowser(server), server.pagePath(token, "progress-board")
	opens("the first session", first, thirdLink, http.StatusUnauthorized)
	opens("the second session", second, thirdLink, http.StatusUnauthorized)
	opens("the first link", third, firstLink, http.StatusForbidden)
	opens("the second link", third, secondLink, http.StatusForbidden)
	opens("what came after", third, thirdLink, http.StatusOK)
}
