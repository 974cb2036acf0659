package api_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

func TestThePeoplesRoutesTakeASessionFromThisSiteAlone(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	pages, err := web.New(web.Config{Backend: c.Backend})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(api.New(api.Config{Backend: c.Backend, Session: pages.Session}))
	defer server.Close()
	address, err := c.People.SignInURL(t.Context(), action.KindUser.Code(c.Owner.UserID))
	if err != nil {
		t.Fatal(err)
	}
	signedIn, browser := httptest.NewRecorder(), client{c.site, http.Header{}}
	pages.ServeHTTP(signedIn, httptest.NewRequest(http.MethodPost, address, nil))
	for _, cookie := range signedIn.Result().Cookies() {
		if cookie.Name == "lingxi_session" {
			browser = browser.with("Cookie", cookie.Name+"="+cookie.Value)
		}
	}
	browser.url = server.URL

	task := browser.ask("POST /api/tasks", `{"title": "上新", "description": "1. 调研 @八爪"}`).is(200).want("creator.name", "负责人").at("id")
	step := browser.ask("POST /api/tasks/"+task+"/parse", "").is(200).at("steps.0.id")
	browser.onStep(step, "claim", "").refusedWith(http.StatusUnauthorized)
	c.agent.onStep(step, "claim", "").is(200)
	c.agent.onStep(step, "submit", `{"result": "好了"}`).is(200)

	browser.with("Origin", "https://elsewhere.test").onStep(step, "approve", "").refusedWith(http.StatusForbidden)
	browser.with("Sec-Fetch-Site", "same-site").onStep(step, "approve", "").refusedWith(http.StatusForbidden)
	browser.with("Cookie", "lingxi_session=altered").onStep(step, "approve", "").refusedWith(http.StatusUnauthorized)
	browser.with("Authorization", c.agent.header.Get("Authorization")).onStep(step, "approve", "").refusedWith(http.StatusForbidden)
	browser.with("Sec-Fetch-Site", "same-origin").onStep(step, "approve", "").is(200).want("taskCompleted", "true")
}
