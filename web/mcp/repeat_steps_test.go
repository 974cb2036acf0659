package mcp_test

import (
	"encoding/base64"
	"fmt"
)

// repeated calls a tool twice, checks that only the first call had an effect, and returns its result.
type repeated func(name, arguments string, args ...any) map[string]any

func (twice repeated) on(project string) repeated {
	return func(name, more string, args ...any) map[string]any {
		return twice(name, `{"project": %q%s}`, project, fmt.Sprintf(more, args...))
	}
}

var inspirationSheet = base64.StdEncoding.EncodeToString([]byte("标题,备注\n锦鲤,来自表格\n"))

func mendAndImport(s site, twice repeated) {
	picture := s.Picture(s.Admin).ID
	found := twice("create_inspiration", `{"title": "灯笼", "assets": [%q]}`, picture)["id"]
	twice("review_inspirations", `{"inspirations": [%q], "verdict": "dropped"}`, found)
	twice("remove_reference_assets", `{"to": %q, "assets": [%q]}`, found, picture)
	twice("delete_inspiration", `{"inspiration": %q}`, found)
	twice("restore_inspiration", `{"inspiration": %q}`, found)
	sheet := twice("import_asset", `{"data": %q, "name": "灵感.csv"}`, inspirationSheet)["id"]
	twice("undo_import", `{"import": %v}`, twice("import_spreadsheet", `{"file": %q}`, sheet)["import"])
	twice("mark_calendar_days", `{"from": "2027-03-08", "as": "off"}`)

	on := twice.on(s.ProjectAt("仙鹤", "concept"))
	generation := on("create_ai_generation_task", `, "prompt": "展翅"`)["id"]
	on("cancel_ai_generation_task", `, "generation": %q`, generation)
	on("retry_ai_generation_task", `, "generation": %q`, generation)
	on("update_project_members", `, "add": [%q]`, s.Member.Name)
	note := on("add_project_note", `, "text": "赶展会"`)["id"]
	on("delete_project_note", `, "note": %q`, note)
	on("restore_project_note", `, "note": %q`, note)

	on = twice.on(s.ProjectAt("锦鲤", "modeling"))
	on("create_modeling_brief", `, "size": "90 mm", "material": "树脂"`)
	on("confirm_modeling_brief", ``)
	on("undo_brief_confirmation", ``)
	on("confirm_modeling_brief", ``)
	on("create_modeling_brief", `, "colors": "红"`)
	on("discard_brief_draft", ``)
	on("deliver_model", `, "assets": [%q]`, s.Picture(s.Admin).ID)
	on("remark_on_model", `, "text": "鳍太薄"`)
	on("delete_model_remark", `, "number": 1`)
	on("restore_model_remark", `, "number": 1`)
	on("accept_model", ``)
	on("undo_model_verdict", ``)
	on("add_figure", `, "name": "金鲤"`)
	on("remove_figure", `, "figure": "金鲤"`)
	on("restore_figure", `, "figure": "金鲤"`)
}

func workWithOutsiders(s site, twice repeated) {
	project := s.ProjectAt("石狮", "sampling")
	on, photo := twice.on(project), s.Picture(s.Admin).ID
	onTask := func(name, more string, args ...any) {
		twice(name, `{"task": %q%s}`, s.Status(project).Tasks[0].ID, fmt.Sprintf(more, args...))
	}
	on("request_quotes", `, "factories": ["汕头三厂"]`)
	on("delete_quote", `, "quote": %q`, on("record_quote", `, "factory": "汕头三厂", "unit_price": 9`)["id"])
	twice("revoke_page_link", `{"link": %q}`, on("create_guest_link", ``)["id"])
	twice("renew_page_link", `{"link": %q}`, on("create_action_page_link", `, "page": "quotes"`)["id"])
	onTask("promise_sample_date", `, "date": "2027-01-25", "reason": "排期满了"`)
	onTask("submit_factory_quote", `, "unit_price": 11`)
	onTask("send_factory_photos", `, "assets": [%q]`, s.Picture(s.Admin).ID)
	onTask("ship_sample", `, "tracking": "顺丰 SF1"`)
	onTask("delete_factory_answer", ``)
	on("add_sample_photos", `, "assets": [%q]`, photo)
	on("remove_sample_photo", `, "asset": %q`, photo)
	revision := on("record_sample_feedback", `, "text": "爪子太钝"`)["id"]
	for _, step := range [][2]string{
		{"edit_revision", `, "text": "爪子太尖"`}, {"pin_revision", fmt.Sprintf(`, "pin_photo": %q, "pin_x": 0.2, "pin_y": 0.3`, photo)},
		{"delete_revision"}, {"restore_revision"},
	} {
		on(step[0], `, "revision": %q%s`, revision, step[1])
	}
	on("send_revisions", ``)
	onTask("answer_revision", `, "revision": %q, "answer": "cannot", "note": "模具已定"`, revision)
	on("report_revision_fixed", `, "revision": %q`, revision)
}

func workOnAPlan(twice repeated) {
	twice("create_chain_task", `{"goal": "查余额"}`)
	plan := twice("create_plan", `{"title": "上新"}`)["id"]
	for _, step := range [][2]string{{"add_plan_step", `, "title": "调研"`}, {"claim_plan_step"}, {"submit_plan_step", `, "result": "查好了"`}} {
		twice(step[0], `{"plan": %q%s}`, plan, step[1])
	}
}
