package mcp_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestEveryWriteToolCalledTwiceHasOneEffect(t *testing.T) {
	s := newSite(t)
	signer := s.Hire("另一位审批人", "", action.Approver)
	agents := map[string]agent{}
	for _, owner := range []action.Actor{s.Admin, signer} {
		agents[owner.Name] = s.connect(agentOf(owner), "?tools=all")
	}
	contents := func() map[string][]string {
		tables := s.Contents()
		delete(tables, "tokens") // Their last use moves with the clock.
		return tables
	}
	called, owner := map[string]bool{}, s.Admin
	twice := func(name, arguments string, args ...any) map[string]any {
		t.Helper()
		called[name] = true
		before := contents()
		first := agents[owner.Name].call("", name, arguments, args...)
		once := contents()
		if first.Status == "refused" || cmp.Equal(before, once) {
			t.Fatalf("%s had no effect: %s", name, first.words)
		}
		second := agents[owner.Name].call(first.Status, name, arguments, args...)
		again := contents()
		if name == "import_asset" { // It finds the same file by its content, and the log has both downloads.
			once["audit_log"], once["sqlite_sequence"] = again["audit_log"], again["sqlite_sequence"]
		}
		if diff := cmp.Diff(once, again) + cmp.Diff(first.Result, second.Result) + cmp.Diff(first.Confirmation, second.Confirmation); diff != "" {
			t.Errorf("%s had a second effect:\n%s", name, diff)
		}
		if first.Status == "needs_confirmation" {
			s.confirm(owner, first.Confirmation)
		}
		return first.Result
	}
	picture := func() string { return s.Picture(s.Admin).ID }
	png := s.PNG()
	site := backendtest.Website(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(png) }))

	file := twice("import_asset", `{"url": %q}`, site+"/lion.png")["id"]
	inspiration := twice("create_inspiration", `{"title": "醒狮", "assets": [%q]}`, file)["id"]
	twice("update_inspiration", `{"inspiration": %q, "note": "盲盒"}`, inspiration)
	twice("review_inspiration", `{"inspiration": %q, "verdict": "kept"}`, inspiration)
	twice("attach_reference_assets", `{"to": %q, "assets": [%q]}`, inspiration, picture())
	project := twice("create_product_project", `{"inspirations": [%q]}`, inspiration)["id"]
	on := func(name, more string, args ...any) map[string]any {
		t.Helper()
		return twice(name, `{"project": %q%s}`, project, fmt.Sprintf(more, args...))
	}
	on("update_project", `, "description": "桌面摆件"`)
	on("create_action_page_link", `, "page": "progress-board"`)
	on("create_ai_generation_task", `, "prompt": "圆头醒狮"`)
	concept := on("add_concepts", `, "assets": [%q]`, picture())["items"].([]any)[0].(map[string]any)["id"]
	on("vary_ai_concept", `, "concept": %q, "change": "闭嘴"`, concept)
	on("review_ai_concept", `, "concept": %q, "verdict": "kept"`, concept)
	on("select_ai_concept", `, "concept": %q`, concept)
	on("return_to_stage", `, "stage": "concept", "reason": "再看看"`)
	on("advance_workflow_state", `, "to": "modeling", "concept": %q`, concept)
	on("create_modeling_brief", `, "size": "100 mm", "material": "PVC"`)
	on("confirm_modeling_brief", ``)
	on("deliver_model", `, "assets": [%q]`, picture())
	on("remark_on_model", `, "text": "头太小"`)
	on("answer_model_remark", `, "number": 1, "answer": "fixed"`)
	on("resolve_model_remark", `, "number": 1`)
	on("reopen_model_remark", `, "number": 1`)
	on("reject_model", `, "reason": "头太小"`)
	on("deliver_model", `, "assets": [%q]`, picture())
	on("accept_model", ``)
	on("record_quote", `, "factory": "东莞一厂", "unit_price": 12.5`)
	on("create_sample_task", `, "factory": "东莞二厂", "due": "2027-01-20"`)
	on("cancel_sample_task", ``)
	on("create_sample_task", `, "factory": "东莞一厂", "due": "2027-01-20", "type": "包装样"`)
	on("hold_project", ``)
	on("resume_project", ``)
	on("update_sample_round", `, "due": "2027-01-22"`)
	on("receive_sample_round", ``)
	on("add_sample_photos", `, "assets": [%q]`, picture())
	revision := on("record_sample_feedback", `, "text": "耳朵太尖"`)["id"]
	on("send_revisions", ``)
	on("reject_sample_round", ``)
	on("resolve_revision", `, "revision": %q`, revision)
	on("reopen_revision", `, "revision": %q`, revision)
	on("waive_revision", `, "revision": %q, "reason": "看不出来"`, revision)
	on("pass_sample_round", ``) // This opens a round of the next type, which a second call must not pass.
	on("receive_sample_round", ``)
	on("pass_sample_round", ``)
	on("undo_sample_pass", ``)
	on("pass_sample_round", ``)
	on("open_sample_round", ``)
	on("pass_sample_round", ``)
	on("create_modeling_brief", `, "colors": "红"`)
	on("confirm_modeling_brief", ``)
	on("keep_round_for_brief", `, "reason": "补写了颜色"`)
	on("add_figure", `, "name": "鼓手"`)
	on("update_figure", `, "figure": "鼓手", "secret": true`)
	on("remove_figure", `, "figure": "鼓手"`)
	on("delete_project_note", `, "note": %q`, on("add_project_note", `, "text": "赶展会"`)["id"])
	on("void_payment", `, "payment": %q`, on("record_payment", `, "factory": "东莞一厂", "amount": 800`)["id"])
	on("copy_as_colourway", `, "colors": "薄荷绿"`)
	on("update_project", `, "kind": "plush"`)
	on("waive_sign_off", `, "kind": "safety", "reason": "只做展示"`)
	on("request_sign_off", `, "kind": "mould"`)
	on("withdraw_sign_off", `, "kind": "mould"`)
	on("request_sign_off", `, "kind": "mould", "amount": 84000`)
	on("request_sign_off", `, "kind": "licensor"`)
	on("hand_over_sign_off", `, "kind": "mould", "to": %q`, signer.Name)
	owner = signer
	on("approve_sign_off", `, "kind": "mould"`)
	on("reject_sign_off", `, "kind": "licensor", "reason": "要盖章"`)
	owner = s.Admin
	twice("cancel_reminder", `{"reminder": %q}`, twice("set_reminder", `{"text": "催样", "at": "2027-02-01T10:00:00+08:00"}`)["id"])
	twice("save_factory", `{"name": "东莞二厂", "contact": "业务"}`)
	for _, step := range [][2]string{
		{"update_factory_short_names", `, "add": ["二厂"]`}, {"set_factory_break", `, "from": "2027-02-01"`},
		{"archive_factory"}, {"restore_factory"}, {"rename_factory", `, "name": "宏远"`},
	} {
		twice(step[0], `{"factory": "东莞二厂"%s}`, step[1])
	}
	twice("merge_factories", `{"from": "宏远", "into": "东莞一厂"}`)
	on("submit_product_approval", ``)
	on("withdraw_approval", ``)
	on("submit_product_approval", ``)
	owner = signer
	on("approve_product", ``)
	project = s.ProjectAt("貔貅", "approval")
	on("reject_product_for_revision", `, "stage": "modeling", "reason": "比例不对"`)
	project = twice("start_project_at", `{"title": "麒麟", "stage": "modeling"}`)["id"]
	on("cancel_project", ``)

	for _, ending := range [][2]string{{"agent_complete", ``}, {"agent_fail", `, "reason": "查不到"`}, {"idea_release", ``}} {
		idea := twice("idea_create", `{"content": "调研材质"}`)["id"]
		for _, step := range [][2]string{
			{"idea_share", `, "shared": true`},
			{"idea_update", `, "content": "调研价位"`}, {"idea_execute"}, {"agent_claim"}, {"agent_start"}, {"agent_ask", `, "question": "预算？"`},
			{"idea_reply", `, "content": "十元"`}, {"agent_start"}, {"agent_feedback", `, "content": "过半"`}, ending,
		} {
			twice(step[0], `{"idea_id": %v%s}`, idea, step[1])
		}
		if ending[0] == "idea_release" {
			twice("idea_cancel", `{"idea_id": %v}`, idea)
		}
	}

	owner = s.Admin
	mendAndImport(s, twice)
	workWithOutsiders(s, twice)
	workOnAPlan(twice)
	twice("hand_over_approval", `{"project": %q, "to": %q}`, s.ProjectAt("玉兔", "approval"), signer.Name)
	twice("hand_over_work", `{"from": %q, "to": %q}`, s.Owner.Name, s.Designer.Name)

	for _, tool := range agents[owner.Name].tools {
		if !tool.Annotations.ReadOnlyHint && !called[tool.Name] {
			t.Errorf("%s was not called", tool.Name)
		}
	}
}

func TestToolsThatClaimToOnlyReadChangeNothing(t *testing.T) {
	s := newSite(t)
	agent, project := s.connect(agentOf(s.Admin), "?tools="+team.WidestToolSet), s.ProjectAt("醒狮", "approval")
	known := map[string]any{
		"project": project, "inspiration": agent.call("done", "create_inspiration", `{"title": "醒狮"}`).Result["id"],
		"confirmation": agent.call("needs_confirmation", "cancel_project", onProject, project).Confirmation.ID,
		"asset":        s.Picture(s.Admin).ID,
		"idea_id":      fmt.Sprint(agent.call("done", "idea_create", `{"content": "调研材质"}`).Result["id"]),
	}
	known["assets"] = known["asset"]
	known["plan"] = agent.call("done", "create_plan", `{"title": "上新"}`).Result["id"]
	known["id"] = agent.call("done", "create_chain_task", `{"goal": "查余额"}`).Result["id"]
	known["file"] = agent.call("done", "import_asset", `{"data": %q, "name": "灵感.csv"}`, inspirationSheet).Result["id"]
	agent.call("done", "add_plan_step", `{"plan": %q, "title": "调研"}`, known["plan"])
	agent.call("done", "claim_plan_step", `{"plan": %q}`, known["plan"])
	sampling := s.ProjectAt("貔貅", "sampling")
	special := map[string]string{
		"get_production_pack":    fmt.Sprintf(onProject, s.ProjectAt("月兔", "approved")),
		"get_plan_step_briefing": fmt.Sprintf(`{"plan": %q}`, known["plan"]),
		"preview_factory_sheet":  fmt.Sprintf(onProject, sampling),
		"preview_invitation":     fmt.Sprintf(`{"project": %q, "of": "quote"}`, sampling),
	}
	before := s.Contents()
	for _, tool := range agent.tools {
		if tool.Annotations.ReadOnlyHint {
			arguments := "{}"
			for _, name := range inputOf(t, tool).Required {
				arguments = fmt.Sprintf(`{%q: %q}`, name, known[name])
			}
			if own, ok := special[tool.Name]; ok {
				arguments = own
			}
			agent.call("done", tool.Name, "%s", arguments)
		}
	}
	after := s.Contents()
	after["tokens"] = before["tokens"]
	if diff := cmp.Diff(before, after); diff != "" {
		t.Error(diff)
	}
}
