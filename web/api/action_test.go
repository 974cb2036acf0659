package api_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const onProject = `{"project": %q}`

func TestAProductGoesFromInspirationToApprovedOverHTTP(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, studio *backendtest.Studio) {
		s := serve(t, studio, 0)
		owner, buyer, approver := s.as(s.Owner), s.as(s.Buyer), s.as(s.Approver)
		picture := func() string {
			return owner.upload(formFile{"file", "狮.png", s.PNG()}).is(http.StatusOK).at("result.id")
		}

		owner.do("search_inspirations", `{"query": "醒狮"}`).want("result.items", "[]").want("result.total", "0")
		inspiration := owner.do("create_inspiration", `{"title": "醒狮", "note": "盲盒", "url": "https://example.com/a", "assets": [%q]}`,
			picture()).has("result.id", "summary", "next").at("result.id")
		owner.do("search_inspirations", `{"query": "醒狮"}`).want("result.items.0.id", inspiration).want("result.total", "1")
		owner.do("attach_reference_assets", `{"to": %q, "links": ["https://example.com/b"]}`, inspiration)
		owner.do("create_product_project", `{"title": "保密的", "private": true}`)
		p := owner.do("create_product_project", `{"inspirations": [%q]}`, inspiration).want("result.stage", "collecting").at("result.id")
		owner.do("attach_reference_assets", `{"to": %q, "assets": [%q]}`, p, picture())

		owner.call("advance_workflow_state", `{"project": %q, "to": "approved"}`, p).fails(http.StatusConflict, "refused")
		owner.do("create_ai_generation_task", `{"project": %q, "prompt": "圆头醒狮", "count": 2}`, p).has("result.id")
		concept := owner.do("add_concepts", `{"project": %q, "assets": [%q]}`, p, picture()).has("result.items.0.id").at("result.items.0.id")
		owner.do("list_ai_generation_results", onProject, p).want("result.items.0.id", concept)
		owner.do("select_ai_concept", `{"concept": %q}`, concept)

		owner.do("create_modeling_brief", onProject, p)
		owner.call("confirm_modeling_brief", onProject, p).fails(http.StatusConflict, "refused")
		owner.do("create_modeling_brief", `{"project": %q, "size": "100 mm", "material": "PVC"}`, p)
		owner.do("confirm_modeling_brief", onProject, p)
		buyer.do("create_sample_task", `{"project": %q, "factory": "东莞一厂", "due": "2027-01-20", "quote": "1280.50"}`, p).has("result.id")
		buyer.do("get_product_project_status", onProject, p).want("result.stage", "sampling").has("result.quotes")
		owner.do("get_product_project_status", onProject, p).want("result.quotes", "")

		revision := owner.do("record_sample_feedback", `{"project": %q, "text": "耳朵太尖"}`, p).has("result.id").at("result.id")
		owner.do("record_sample_feedback", `{"project": %q, "text": "盒子可以再亮些", "blocking": false}`, p)
		owner.call("pass_sample_round", onProject, p).fails(http.StatusConflict, "refused")
		owner.confirmed("reject_sample_round", onProject, p)
		owner.do("resolve_revision", `{"revision": %q}`, revision)
		owner.confirmed("pass_sample_round", onProject, p)
		owner.confirmed("submit_product_approval", onProject, p).want("result.stage", "approval")

		owner.call("approve_product", onProject, p).fails(http.StatusForbidden, "forbidden")
		approver.confirmed("reject_product_for_revision", `{"project": %q, "stage": "sampling", "reason": "颜色偏暗"}`, p)
		revision = owner.do("get_product_project_status", onProject, p).at("result.tasks.0.revisions.2.id")
		owner.do("resolve_revision", `{"revision": %q}`, revision)
		owner.do("receive_sample_round", onProject, p)
		owner.do("pass_sample_round", onProject, p)
		owner.confirmed("advance_workflow_state", `{"project": %q, "to": "approval"}`, p)
		owner.do("create_action_page_link", `{"page": "approval-review", "project": %q, "ttl_seconds": 60}`, p).
			has("result.url", "result.expires_at")
		approver.confirmed("approve_product", onProject, p).want("result.stage", "approved")
	})
}

func TestHeadersCarryTheKeyAndTheVersion(t *testing.T) {
	s := newSite(t, 0)
	owner := s.as(s.Owner)
	keyed := owner.with("Idempotency-Key", "one")
	first := keyed.do("create_product_project", `{"title": "醒狮"}`).want("replayed", "")
	p := first.at("result.id")
	keyed.do("create_product_project", `{"title": "醒狮"}`).want("result", first.at("result")).want("replayed", "true")
	keyed.call("create_product_project", `{"title": "貔貅"}`).fails(http.StatusConflict, "conflict")

	const rename = `{"project": %q, "title": %q}`
	renamed := owner.with("If-Match", first.header.Get("ETag")).do("update_project", rename, p, "南狮")
	for _, stale := range []string{first.header.Get("ETag"), "W/" + first.header.Get("ETag"), first.at("version")} {
		owner.with("If-Match", stale).call("update_project", rename, p, "北狮").fails(http.StatusConflict, "conflict")
	}
	owner.with("If-Match", "latest").call("update_project", rename, p, "北狮").fails(http.StatusBadRequest, "invalid")
	owner.with("If-Match", renamed.at("version")).do("update_project", rename, p, "北狮")
}

func TestEveryRefusalIsJSONWithItsStatus(t *testing.T) {
	s := newSite(t, 0)
	member := s.as(s.Member)
	for _, credentials := range []string{"", "Bearer", "Bearer ${LINGXI_TOKEN}", "Basic " + s.Token(team.TokenInput{User: s.Admin.Name})} {
		r := member.with("Authorization", credentials).call("list_projects", `{}`).fails(http.StatusUnauthorized, "unauthenticated")
		if r.header.Get("WWW-Authenticate") == "" {
			t.Errorf("%q got no challenge", credentials)
		}
	}
	member.call("create_inspiration", `{"title": 1}`).fails(http.StatusBadRequest, "invalid").want("error.field", "title")
	member.call("list_tokens", ``).fails(http.StatusForbidden, "forbidden")
	member.call("get_product_project_status", onProject, "P-99").fails(http.StatusNotFound, "not_found")
	member.call("create_token", `{}`).fails(http.StatusNotFound, "not_found")
	member.send(http.MethodGet, "/api/nothing", nil).fails(http.StatusNotFound, "not_found")
	for _, path := range []string{"/api/actions/list_projects", "/api/assets", "/mcp"} {
		allowed := member.send(http.MethodGet, path, nil).fails(http.StatusMethodNotAllowed, "invalid").header.Get("Allow")
		if allowed != "POST" {
			t.Errorf("%s allows %q", path, allowed)
		}
	}
	large := strings.Repeat(" ", action.MaxInputBytes+1)
	for _, body := range []io.Reader{strings.NewReader(large), io.MultiReader(strings.NewReader(large))} { // With a length, and without.
		member.send(http.MethodPost, "/api/actions/create_inspiration", body).fails(http.StatusRequestEntityTooLarge, "too_large")
	}
	if err := s.Store.Close(); err != nil {
		t.Fatal(err)
	}
	message := member.call("list_projects", ``).fails(http.StatusInternalServerError, "internal").at("error.message")
	if strings.Contains(message, "sql") {
		t.Errorf("the cause leaks: %s", message)
	}
}

func TestATokenHasNoMoreThanItsLimits(t *testing.T) {
	s := newSite(t, 0)
	p := s.ProjectAt("醒狮", flow.Concept)
	reader := s.holding(team.TokenInput{User: s.Owner.Name, Scope: team.ScopeRead})
	reader.do("get_product_project_status", onProject, p)
	reader.call("hold_project", onProject, p).fails(http.StatusForbidden, "forbidden")
	reader.upload(formFile{"file", "狮.png", s.PNG()}).fails(http.StatusForbidden, "forbidden")
	s.holding(team.TokenInput{User: s.Owner.Name, Agent: "hermes", Tools: "capture"}).
		call("hold_project", onProject, p).fails(http.StatusForbidden, "forbidden")

	for _, token := range []team.TokenInput{{User: s.Owner.Name, Agent: "hermes"}, {User: s.Admin.Name, Team: true}} {
		agent := s.holding(token)
		id := agent.call("cancel_project", onProject, p).is(http.StatusAccepted).at("confirmation.id")
		agent.call("confirm_action", `{"confirmation": %q}`, id).fails(http.StatusForbidden, "forbidden")
		agent.do("check_confirmation", `{"confirmation": %q}`, id).want("result.state", "pending")
	}
}

func TestOneRateLimitCoversATokenOnEveryRoute(t *testing.T) {
	s := newSite(t, 0.001)
	agent := s.holding(team.TokenInput{User: s.Owner.Name, Agent: "hermes"})
	agent.do("list_projects", ``)
	for _, path := range []string{"/api/actions/list_projects", "/api/assets", "/mcp"} {
		wait := agent.send(http.MethodPost, path, nil).fails(http.StatusTooManyRequests, "rate_limited").header.Get("Retry-After")
		if wait != "1000" {
			t.Errorf("%s says to wait %q seconds", path, wait)
		}
	}
	s.as(s.Owner).do("list_projects", ``) // A runaway agent does not lock its owner out.
}
