package mcp_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const onProject = `{"project": %q}`

func TestAConnectionIsOfferedItsToolSetWithinItsToken(t *testing.T) {
	s := newSite(t)
	held, reader := agentOf(s.Owner), agentOf(s.Owner)
	held.Tools, reader.Scope = "capture", team.ScopeRead
	for _, c := range []struct {
		token             team.TokenInput
		query, has, lacks string
	}{
		{agentOf(s.Owner), "", `create_inspiration search_inspirations attach_reference_assets create_product_project
			create_ai_generation_task list_ai_generation_results select_ai_concept create_modeling_brief create_sample_task
			record_sample_feedback advance_workflow_state submit_product_approval approve_product reject_product_for_revision
			get_product_project_status create_action_page_link import_asset check_confirmation`, "record_quote"},
		{agentOf(s.Owner), "?tools=sampling", "record_quote import_asset", "create_inspiration"},
		{held, "", "get_inspiration import_asset", "approve_product"},
		{held, "?tools=all", "get_inspiration", "approve_product"},
		{reader, "", "search_inspirations", "create_inspiration import_asset"},
	} {
		agent := s.connect(c.token, c.query)
		for name := range strings.FieldsSeq(c.has) {
			if agent.tool(name) == nil {
				t.Errorf("%+v%s lacks %s", c.token, c.query, name)
			}
		}
		for name := range strings.FieldsSeq(c.lacks) {
			if agent.tool(name) != nil {
				t.Errorf("%+v%s is offered %s", c.token, c.query, name)
			}
			arguments := map[string]string{"approve_product": `{"project": "P-1"}`, "create_inspiration": `{"title": "醒狮"}`}[name]
			if arguments == "" {
				arguments = "{}"
			}
			if got := agent.call("refused", name, "%s", arguments); got.Error.Code != action.CodeForbidden {
				t.Errorf("%+v%s calling %s got %s", c.token, c.query, name, got.words)
			}
		}
		if len(agent.tools) > 32 {
			t.Errorf("%+v%s hands a model %d tools", c.token, c.query, len(agent.tools))
		}
	}
}

func TestAToolOutsideTheSetIsRefusedWithWhereItIs(t *testing.T) {
	s := newSite(t)
	agent := s.connect(agentOf(s.Admin), "?tools=design")
	for name, want := range map[string]string{
		"create_guest_link": "?tools=guests", action.Confirm.Name: "不对助手开放", "make_coffee": "别的工具集里也没有",
	} {
		if got := agent.call("refused", name, "{}").words; !strings.Contains(got, want) || !strings.Contains(got, "工具集 design") {
			t.Errorf("%s got %s", name, got)
		}
	}
}

func TestAResultNamesNoToolThatTheSetLacks(t *testing.T) {
	s := newSite(t)
	sampling, pending := s.ProjectAt("醒狮", flow.Sampling), s.ProjectAt("貔貅", flow.Approval)
	backendtest.Do(s.Studio, s.Owner, revision.Record, revision.RecordInput{TaskInput: product.TaskInput{Project: sampling}, Text: "耳朵太长"})
	for _, set := range team.ToolSets() {
		agent := s.connect(agentOf(s.Owner), "?tools="+set.Name)
		for _, call := range [][2]string{
			{"get_product_project_status", sampling}, {"pass_sample_round", sampling},
			{"hold_project", pending}, {"submit_product_approval", sampling},
		} {
			if agent.tool(call[0]) == nil {
				continue
			}
			got := agent.call("", call[0], onProject, call[1])
			delete(got.Result, "history") // It says what was done, and advises nothing.
			told, _ := json.Marshal(got)
			for _, def := range backend.Catalogue() {
				if agent.tool(def.Name) == nil && regexp.MustCompile(`\b`+def.Name+`\b`).Match(told) {
					t.Errorf("%s in %s names %s", call[0], set.Name, def.Name)
				}
			}
		}
	}
}

func TestAStatusLeadsWithWhatMatters(t *testing.T) {
	s := newSite(t)
	project := s.ProjectAt("醒狮", flow.Sampling)
	backendtest.Do(s.Studio, s.Owner, revision.Record, revision.RecordInput{TaskInput: product.TaskInput{Project: project}, Text: "耳朵\n太长"})
	got := s.connect(agentOf(s.Owner), "").call("done", "get_product_project_status", onProject, project)
	for _, want := range []string{"打样中", "S-1 东莞一厂：第 1 轮", "交期", `必改 F-1（待修改）："耳朵\n太长"`, "接下来可以"} {
		if !strings.Contains(got.words, want) {
			t.Errorf("%s is missing from:\n%s", want, got.words)
		}
	}
	t.Log(got.words, len(got.content[1].(*sdk.TextContent).Text))
}

func TestOnlyAFailureOfTheServerIsAToolError(t *testing.T) {
	s := newSite(t)
	agent, project := s.connect(agentOf(s.Member), ""), s.ProjectAt("醒狮", flow.Collecting)
	for _, c := range []struct {
		code            action.ErrorCode
		name, arguments string
	}{
		{action.CodeInvalid, "create_inspiration", `{"user": "管理员"}`},
		{action.CodeInvalid, "create_inspiration", `["醒狮"]`},
		{action.CodeInvalid, "search_inspirations", `{"limit": "很多"}`},
		{action.CodeInvalid, "import_asset", `{}`},
		{action.CodeNotFound, "get_product_project_status", `{"project": "P-99"}`},
		{action.CodeForbidden, "approve_product", `{"project": "` + project + `"}`},
		{action.CodeRefused, "advance_workflow_state", `{"project": "` + project + `", "to": "approved"}`},
	} {
		if got := agent.call("refused", c.name, "%s", c.arguments); got.Error.Code != c.code || !strings.Contains(got.words, got.Error.Message) {
			t.Errorf("%s%s gave %s: %s", c.name, c.arguments, got.Error.Code, got.words)
		}
	}
}

func TestAModelsSlipsOfTypeAreMended(t *testing.T) {
	s := newSite(t)
	agent, picture := s.connect(agentOf(s.Owner), ""), s.Picture(s.Owner).ID
	for i, assets := range []any{picture, `["` + picture + `"]`, []string{picture}} {
		arguments, _ := json.Marshal(map[string]any{"title": 2027 + i, "assets": assets, "tags": "", "note": nil})
		if got := agent.call("done", "create_inspiration", "%s", arguments).Result; len(got["assets"].([]any)) != 1 {
			t.Errorf("%s made %v", arguments, got)
		}
	}
	if got := agent.call("done", "search_inspirations", `{"query": 202, "limit": " 2", "deleted": "False"}`).Result; got["total"] != 3.0 ||
		len(got["items"].([]any)) != 2 {
		t.Errorf("the search found %v", got)
	}
}

func TestAKeyAsksForTheSameThingAgain(t *testing.T) {
	s := newSite(t)
	agent := s.connect(agentOf(s.Owner), "")
	var ids []any
	for _, key := range []string{"", "", "again", "again"} {
		ids = append(ids, agent.call("done", "create_product_project", `{"title": "醒狮", "idempotency_key": %q}`, key).Result["id"])
	}
	if !slices.Equal(ids, []any{"P-1", "P-1", "P-2", "P-2"}) {
		t.Errorf("made %v", ids)
	}
}

func TestAHighRiskToolWaitsForAPerson(t *testing.T) {
	s := newSite(t)
	for _, token := range []team.TokenInput{agentOf(s.Approver), {User: s.Admin.Name, Team: true}} {
		agent, project := s.connect(token, ""), s.ProjectAt("醒狮", flow.Approval)
		asked := agent.call("needs_confirmation", "approve_product", onProject, project)
		if asked.Result != nil || !strings.Contains(asked.words, asked.Confirmation.URL) || s.Status(project).Stage != flow.Approval {
			t.Fatalf("the agent was told %+v", asked)
		}
		check := func() any {
			arguments, _ := json.Marshal(asked.Next[0].Input)
			return agent.call("done", asked.Next[0].Action, "%s", arguments).Result["state"]
		}
		before := check()
		req, question := action.Request{Actor: s.Approver}, &asked.Confirmation
		for question != nil {
			reply, err := action.Confirm.Run(t.Context(), s.Runner, req, action.ConfirmationInput{Confirmation: question.ID})
			if err != nil {
				t.Fatal(err)
			}
			question = reply.Confirmation
		}
		if after := check(); before != "pending" || after != "confirmed" || s.Status(project).Stage != flow.Approved {
			t.Errorf("the confirmation was %s, then %s", before, after)
		}
	}
}

func TestNextStepsAreToolsOfTheConnection(t *testing.T) {
	s := newSite(t)
	project := s.ProjectAt("醒狮", flow.Concept)
	next := func(query string) []action.Step {
		return s.connect(agentOf(s.Owner), query).call("done", "get_product_project_status", onProject, project).Next
	}
	if core, sampling := next(""), next("?tools=sampling"); len(core) == 0 || core[0].Action != "select_ai_concept" || len(sampling) > 0 {
		t.Errorf("core is offered %v, and sampling %v", core, sampling)
	}
}
