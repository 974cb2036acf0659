package backend_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
)

// reversal is a write, made by the humblest role that may, whose undo must leave all as it was.
type reversal struct {
	// write is an action's name, then any JSON input beyond what is required. In it $name stands for a known value.
	write string
	by    string
	// stage is where the project starts; by default, sampling.
	stage flow.Stage
	// after holds the writes that the admin makes first.
	after []string
	// leaves is for a write whose record stays, closed or emptied: what shows of it afterwards.
	leaves string
}

const (
	noted    = `create_inspiration {"title": "醒狮", "note": "红金", "tags": ["国潮"]}`
	drafted  = `create_modeling_brief {"size": "8 cm", "material": "树脂"}`
	remarked = `remark_on_model`
	invited  = `create_guest_link {"purpose": "model", "name": "阿杰"}`
	pictured = `attach_reference_assets {"assets": ["$asset"], "links": ["http://127.0.0.1/a"]}`
)

var (
	delivered = []string{"deliver_model"}
	sentOut   = []string{feedback, "send_revisions"}
)

var reversals = []reversal{
	{write: noted, by: "member"},
	{write: `update_inspiration {"title": "舞狮", "note": "", "tags": [], "url": "http://127.0.0.1/a"}`, by: "designer",
		after: []string{noted}},
	{write: `review_inspiration {"verdict": "kept", "remark": "好"}`, by: "designer", after: []string{noted}},
	{write: `review_inspirations {"inspirations": ["I-1", "$inspiration"], "verdict": "dropped"}`, by: "designer",
		after: []string{noted, `review_inspiration {"verdict": "kept"}`}},
	{write: "delete_inspiration", by: "designer", after: []string{noted}},
	{write: "restore_inspiration", by: "designer", after: []string{noted, "delete_inspiration"}},
	{write: `attach_reference_assets {"assets": ["$asset", "$own"],
		"links": ["http://127.0.0.1/a", "http://127.0.0.1/b"]}`, by: "member", after: []string{pictured}},
	{write: `remove_reference_assets {"assets": ["$asset", "$own"], "links": ["http://127.0.0.1/a"]}`, by: "designer",
		after: []string{pictured}},

	{write: `create_product_project {"title": "锦鲤"}`, by: "member"},
	{write: `start_project_at {"title": "锦鲤"}`, by: "member"},
	{write: `update_project {"title": "舞狮", "launch": "2027-06-01", "private": true, "owner": "成员"}`, by: "manager",
		after: []string{`bind_project_group {"chat": "oc_1"}`}},
	{write: `update_project_members {"add": ["采购", "设计师"], "remove": ["成员"]}`, by: "owner",
		after: []string{`update_project_members {"add": ["采购", "成员"]}`}},
	{write: `bind_project_group {"chat": "oc_2"}`, by: "owner", after: []string{`bind_project_group {"chat": "oc_1"}`}},
	{write: "copy_as_colourway", by: "owner"},
	{write: "add_project_note", by: "member"},
	{write: "delete_project_note", by: "owner", after: []string{"add_project_note"}},
	{write: "restore_project_note", by: "owner", after: []string{"add_project_note", "delete_project_note"}},
	{write: `add_figure {"secret": true}`, by: "designer"},
	{write: `update_figure {"name": "采青", "secret": true, "colors": "金", "clear": ["size"]}`, by: "designer",
		after: []string{`add_figure {"size": "12 cm"}`}},
	{write: "remove_figure", by: "designer", after: []string{"add_figure", feedback + ` {"figure": "鼓手"}`}},
	{write: "restore_figure", by: "designer", after: []string{"add_figure", "remove_figure"}},
	{write: `select_ai_concept {"figure": "鼓手"}`, by: "designer", after: []string{"add_figure"}},
	{write: `pass_sample_round {"figures": ["鼓手"]}`, by: "buyer", after: []string{"add_figure", `add_figure {"name": "采青"}`}},
	{write: `request_sign_off {"amount": "8.4万"}`, by: "buyer"},
	{write: "waive_sign_off", by: "owner", after: []string{`update_project {"kind": "figure"}`}},
	{write: `set_reminder {"at": "2027-06-01 10:00"}`, by: "member"},
	{write: "cancel_reminder", by: "admin", after: []string{`set_reminder {"at": "2027-06-02 10:00"}`}},
	{write: `mark_calendar_days {"from": "2027-02-01", "until": "2027-02-03", "as": "off"}`, by: "manager",
		after: []string{`mark_calendar_days {"from": "2027-02-02", "as": "working"}`}},
	{write: `rename_factory {"factory": "东莞一厂", "name": "宏远"}`, by: "buyer"},
	{write: `update_factory_short_names {"factory": "东莞一厂", "add": ["老陈"], "remove": ["一厂"]}`, by: "buyer",
		after: []string{`update_factory_short_names {"factory": "东莞一厂", "add": ["一厂"]}`}},
	{write: `set_factory_break {"factory": "东莞一厂", "from": "2027-02-01", "until": "2027-02-20"}`, by: "buyer"},
	{write: `archive_factory {"factory": "旧厂"}`, by: "buyer", after: []string{`save_factory {"name": "旧厂"}`}},
	{write: `restore_factory {"factory": "旧厂"}`, by: "buyer", after: []string{`archive_factory {"factory": "旧厂"}`}},
	{write: `update_route {"kind": "flat", "sign_offs": ["safety"], "alongside": []}`, by: "admin"},
	{write: "hold_project", by: "owner"},
	{write: "resume_project", by: "owner", stage: flow.OnHold},
	{write: `advance_workflow_state {"to": "on_hold"}`, by: "owner"},
	{write: `review_ai_concept {"verdict": "kept", "note": "好"}`, by: "member", stage: flow.Concept},
	{write: "select_ai_concept", by: "designer", stage: flow.Concept},

	{write: `create_modeling_brief {"size": "9 cm", "colors": "红", "clear": ["material"]}`, by: "designer",
		stage: flow.Modeling, after: []string{drafted}},
	{write: `create_modeling_brief {"size": "9 cm"}`, by: "designer", stage: flow.Modeling,
		after: []string{drafted, "confirm_modeling_brief"}},
	{write: drafted, by: "designer"},
	{write: "discard_brief_draft", by: "designer", after: []string{drafted}, leaves: `"size":"8 cm"`},
	{write: "confirm_modeling_brief", by: "modeler", after: []string{drafted}},
	{write: "undo_brief_confirmation", by: "modeler", after: []string{drafted, "confirm_modeling_brief"}},
	{write: remarked, by: "member"},
	{write: "delete_model_remark", by: "owner", after: []string{remarked}},
	{write: "restore_model_remark", by: "owner", after: []string{remarked, "delete_model_remark"}},
	{write: "resolve_model_remark", by: "designer", after: []string{remarked, "answer_model_remark"}},
	{write: "reopen_model_remark", by: "designer", after: []string{remarked, "answer_model_remark"}},
	{write: "reopen_model_remark", by: "designer", after: []string{remarked, "resolve_model_remark"}},
	{write: "accept_model", by: "designer", after: delivered},
	{write: `reject_model {"reason": "太瘦", "due": "2027-03-01"}`, by: "designer", after: delivered},
	{write: `reject_model {"reason": "太瘦"}`, by: "designer", after: []string{"deliver_model", "accept_model"}},
	{write: "undo_model_verdict", by: "designer",
		after: []string{"deliver_model", `reject_model {"reason": "太瘦", "due": "2027-03-01"}`}},

	{write: `save_factory {"name": "东莞一厂", "phone": "2", "address": "东莞"}`, by: "buyer",
		after: []string{`save_factory {"name": "东莞一厂", "phone": "1"}`}},
	{write: `record_quote {"unit_price": "19"}`, by: "buyer", after: []string{`record_quote {"unit_price": "18"}`}},
	{write: `record_payment {"assets": ["$own"]}`, by: "buyer", stage: flow.Approved, leaves: `"voided_by":"采购"`},
	{write: `submit_factory_quote {"sample_fee": "800"}`, by: "buyer"},
	{write: `create_sample_task {"quote": "800"}`, by: "buyer", stage: flow.Modeling,
		after: []string{drafted, "confirm_modeling_brief"}},
	{write: "create_sample_task", by: "buyer"},
	{write: `update_sample_round {"due": "2027-02-01", "cause": "studio", "tracking": "SF2", "weight": "80 g"}`,
		by: "buyer", after: []string{`update_sample_round {"tracking": "SF1"}`}},
	{write: `update_sample_round {"due": "2027-02-01"}`, by: "buyer", after: []string{"reject_sample_round"}},
	{write: `update_sample_round {"clear": ["received", "due"]}`, by: "buyer", after: []string{"receive_sample_round"}},
	{write: `receive_sample_round {"pieces": "2", "assets": ["$asset"]}`, by: "buyer"},
	{write: `add_sample_photos {"assets": ["$asset", "$own"]}`, by: "member", after: []string{"add_sample_photos"}},
	{write: "remove_sample_photo", by: "buyer", after: []string{"add_sample_photos"}},
	{write: "pass_sample_round", by: "buyer"},
	{write: "undo_sample_pass", by: "buyer", after: []string{"pass_sample_round"}},

	{write: feedback, by: "member"},
	{write: "accept_draft", by: "admin", after: []string{`draft_sample_feedback {"words": "耳朵太长。尾巴太短。"}`}},
	{write: `edit_revision {"text": "耳朵短些", "part": "耳朵", "blocking": false}`, by: "owner", after: []string{feedback}},
	{write: "report_revision_fixed", by: "buyer", after: sentOut},
	{write: "resolve_revision", by: "buyer", after: []string{feedback, "report_revision_fixed"}},
	{write: "waive_revision", by: "owner", after: []string{feedback}},
	{write: "reopen_revision", by: "buyer", after: []string{feedback, "resolve_revision"}},
	{write: "reopen_revision", by: "owner", after: []string{feedback, "waive_revision"}},
	{write: "delete_revision", by: "owner", after: []string{feedback}},
	{write: "restore_revision", by: "owner", after: []string{feedback, "delete_revision"}},

	{write: "create_guest_link", by: "buyer"},
	{write: invited, by: "designer"},
	{write: `create_guest_link {"purpose": "review", "name": "省博"}`, by: "owner"},
	{write: "request_quotes", by: "buyer"},
	{write: "accept_model", by: "designer", after: []string{invited, "deliver_model"}},
	{write: "create_sample_task", by: "buyer", after: []string{"request_quotes"}},
	{write: "promise_sample_date", by: "buyer", after: []string{"reject_sample_round"}},
	{write: "send_factory_photos", by: "buyer"},
	{write: "ship_sample", by: "buyer"},
	{write: "ship_sample", by: "buyer", after: []string{`ship_sample {"tracking": "SF1"}`}},
	{write: "answer_revision", by: "buyer", after: sentOut},
	{write: "submit_product_approval", by: "owner", after: []string{"pass_sample_round"}, leaves: `"stage":"sampling"`},
	{write: `run_checklist {"steps": [
{"action": "ship_sample", "input": {"task": "$task", "tracking": "SF1"}},
{"action": "create_modeling_brief", "input": {"project": "$project"}},
{"action": "receive_sample_round", "input": {"task": "$task"}}]}`, by: "owner"},

	{write: `create_action_page_link {"page": "progress-board"}`, by: "member"},
	{write: "renew_page_link", by: "member", after: []string{`create_action_page_link {"page": "progress-board"}`}},
	{write: `add_user {"name": "新同事"}`, by: "admin"},
	{write: `update_user {"user": "成员", "name": "同事", "roles": ["buyer"], "active": false}`, by: "admin"},
	{write: `update_settings {"daily_images": 0, "approval_levels": [{"name": "主管"}]}`, by: "admin"},
	{write: `idea_create {"content": "查竞品"}`, by: "member"},
	{write: `idea_update {"content": "查价格"}`, by: "admin", after: []string{`idea_create {"content": "查销量"}`}},
	{write: `idea_share {"shared": true}`, by: "admin", after: []string{`idea_create {"content": "查渠道"}`}},
	{write: `create_plan {"title": "上新"}`, by: "member"},
}

func TestEveryWriteIsReversedOrMarkedIrreversible(t *testing.T) {
	// The table confirms each high-risk write. An import is undone in its own package's tests.
	const elsewhere = "confirm_action import_spreadsheet"
	for _, def := range backend.Catalogue() {
		tried := slices.ContainsFunc(reversals, func(r reversal) bool { return strings.Fields(r.write)[0] == def.Name })
		if !def.Reads && def.Irreversible == (tried || has(elsewhere, def.Name)) {
			t.Errorf("%s is marked irreversible: %t; has a reversal in the table: %t", def.Name, def.Irreversible, tried)
		}
	}
}

func TestWhoeverMadeAWriteCanUndoIt(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		picture := sharedPicture(t, s)
		for i, r := range reversals {
			t.Run(strings.Fields(r.write)[0], func(t *testing.T) {
				if r.stage == "" {
					r.stage = flow.Sampling
				}
				actor := cast(s)[r.by]
				d := desk{t: t, s: s, picture: picture, project: s.ProjectAt(fmt.Sprint("醒狮", i), r.stage)}
				d.made = fields{"own": s.Picture(actor).ID}
				for _, write := range r.after {
					d.write(s.Admin, write)
				}
				before := d.shown(actor)
				done := d.write(actor, r.write)
				if d.shown(actor) == before {
					t.Fatal("the write changed nothing that is compared")
				}
				d.undo(actor, done)
				if after := d.shown(actor); r.leaves == "" && after != before || !strings.Contains(after, r.leaves) {
					t.Errorf("after %v:\n%s", done.Undo, firstDifference(before, after))
				}
			})
		}
	})
}

func TestNoUndoIsOfferedThatWouldBeRefusedOrDoHalf(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		d := desk{t: t, s: s, picture: sharedPicture(t, s), project: s.ProjectAt("醒狮", flow.Sampling), made: fields{}}
		d.write(s.Owner, feedback)
		d.write(s.Owner, "waive_revision")
		d.write(s.Owner, `create_modeling_brief {"target_cost": "18"}`)
		for _, r := range []reversal{
			{write: "reopen_revision", by: "buyer"},
			{write: "discard_brief_draft", by: "designer"}, // Its steps would show the target cost.
			{write: pictured, by: "member"},
			{write: "add_sample_photos", by: "member"},
			{write: `run_checklist {"steps": [{"action": "send_revisions", "input": {"task": "$task"}},
{"action": "receive_sample_round", "input": {"task": "$task"}}]}`, by: "buyer"},
			{write: `update_project {"owner": "成员"}`, by: "owner"},
		} {
			if steps := d.write(cast(s)[r.by], r.write).Undo; len(steps) > 0 {
				t.Errorf("%s by %s offers %v", r.write, r.by, steps)
			}
		}
	})
}

func TestWhatLaterWorkRestsOnIsNotTakenBack(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		d := desk{t: t, s: s, project: s.ProjectAt("醒狮", flow.Sampling), made: fields{}}
		in := product.Input{Project: d.project}
		backendtest.Refused(s, s.Owner, brief.UndoConfirmation, in, action.CodeRefused, "样品")

		task := factory.AnswerInput{Task: s.Status(d.project).Tasks[0].ID}
		first := backendtest.Do(s, s.Buyer, factory.Ship, factory.ShipInput{AnswerInput: task, Tracking: "SF1"})
		maker := action.Actor{Name: "东莞一厂", Roles: []action.Role{action.Guest}, Task: task.Task}
		backendtest.Do(s, maker, factory.Ship, factory.ShipInput{AnswerInput: task, Tracking: "SF2"})
		answer := factory.DeleteAnswerInput{AnswerInput: task}
		backendtest.Refused(s, s.Buyer, factory.DeleteAnswer, answer, action.CodeRefused, "工厂自己填的")
		answer.AnswerID = first.ID
		backendtest.Refused(s, s.Buyer, factory.DeleteAnswer, answer, action.CodeRefused, "新的答复")

		d.write(s.Buyer, `record_quote {"factory": "东莞一厂", "unit_price": "18"}`)
		for _, write := range []string{"pass_sample_round", "submit_product_approval", "withdraw_approval"} {
			d.write(s.Owner, write)
		}
		offer := product.DeleteQuoteInput{Input: in, Quote: s.Status(d.project).Quotes[0].ID}
		backendtest.Refused(s, s.Buyer, quote.Delete, offer, action.CodeRefused, "审批")

		d.write(s.Owner, `return_to_stage {"stage": "modeling"}`)
		backendtest.Refused(s, s.Owner, brief.Discard, in, action.CodeRefused, "重新确认")
	})
}

// desk makes writes by name on one project, and remembers the codes of what they made.
type desk struct {
	t                *testing.T
	s                *backendtest.Studio
	project, picture string
	made             fields
}

// codeFields names the input by which later writes mean what an action made.
var codeFields = map[string]string{
	"create_inspiration": "inspiration", "create_action_page_link": "link", "idea_create": "idea_id",
	"draft_sample_feedback": "draft", "set_reminder": "reminder", "add_project_note": "note",
}

func (d desk) write(actor action.Actor, write string) action.Outcome {
	d.t.Helper()
	name, extra, _ := strings.Cut(write, " ")
	def, err := d.s.Runner.Lookup(name)
	if err != nil {
		d.t.Fatal(err)
	}
	known := plausible(d.s.Status(d.project), d.picture)
	maps.Copy(known, d.made)
	input := fields{}
	for _, field := range def.Fields() {
		if field.Required || field.Name == "project" && !strings.HasPrefix(name, "idea") {
			input[field.Name] = known[field.Name]
		}
	}
	for key, value := range known {
		extra = strings.ReplaceAll(extra, `"$`+key+`"`, fmt.Sprintf(`"%v"`, value))
	}
	if err := json.Unmarshal([]byte(extra), &input); err != nil && extra != "" {
		d.t.Fatal(err)
	}
	reply := d.run(actor, name, input)
	code := decoded[struct{ ID any }](d.t, reply.Result).ID
	if field, ok := codeFields[name]; ok {
		d.made[field] = code
	}
	return reply.Outcome
}

// run confirms if it is asked to.
func (d desk) run(actor action.Actor, name string, input any) action.Reply[any] {
	d.t.Helper()
	reply, err := d.s.Runner.Do(d.t.Context(), name, action.Request{Actor: actor}, decoded[json.RawMessage](d.t, input))
	if err != nil {
		d.t.Fatalf("%s %v as %s: %v", name, input, actor.Name, err)
	}
	if reply.Confirmation != nil {
		return d.run(actor, action.Confirm.Name, action.ConfirmationInput{Confirmation: reply.Confirmation.ID})
	}
	return reply
}

func (d desk) undo(actor action.Actor, done action.Outcome) {
	d.t.Helper()
	var list action.ChecklistInput
	for _, step := range done.Undo {
		list.Steps = append(list.Steps, action.ChecklistStep{Action: step.Action, Input: step.Input})
	}
	d.run(actor, action.RunChecklist.Name, list)
}

// shown returns all that is live in the studio, with the project in full.
func (d desk) shown(actor action.Actor) string {
	d.t.Helper()
	admin := d.s.Admin
	in := product.Input{Project: d.project}
	views := []any{
		d.s.Status(d.project),
		d.run(admin, "list_factory_answers", in).Result,
		d.run(admin, "get_settings", fields{}).Result,
		d.run(admin, "list_ai_generation_results", in).Result,
		backendtest.Do(d.s, actor, inspiration.Search, inspiration.SearchInput{}),
	}
	return string(decoded[json.RawMessage](d.t, live(decoded[any](d.t, views)))) + query(d.t, d.s,
		"SELECT id, chat_id FROM projects WHERE stage <> 'cancelled' ORDER BY id",
		"SELECT id, due, agreed_due FROM rounds WHERE NOT superseded ORDER BY id",
		"SELECT id, task FROM page_links WHERE revoked_at = 0 ORDER BY id",
		"SELECT id FROM invitations WHERE ended_at = 0 ORDER BY id",
		"SELECT id, name, roles FROM users WHERE active ORDER BY id",
		"SELECT id, content, shared FROM ideas WHERE status <> 'cancelled' ORDER BY id",
		"SELECT id FROM project_notes WHERE deleted_at = 0 ORDER BY id",
		"SELECT user_id, body, due_at FROM reminders WHERE status = 'pending' ORDER BY due_at",
		"SELECT * FROM calendar_days ORDER BY day",
		"SELECT * FROM short_names ORDER BY name_key",
		"SELECT name, archived, break_from FROM factories WHERE name IN ('东莞一厂', '旧厂') ORDER BY id",
		"SELECT id FROM plans WHERE status <> 'cancelled' ORDER BY id",
	)
}

// live drops the trail that a write and its undo both leave: history, who did it and when, and ended records.
func live(value any) any {
	const trail = "history moved_at updated_at confirmed_at confirmed_by decided_at decided_by received_at settled_by " +
		"judged_round restorable"
	switch value := value.(type) {
	case fields:
		maps.DeleteFunc(value, func(key string, _ any) bool { return has(trail, key) })
		for key, item := range value {
			value[key] = live(item)
			if value[key] == nil {
				delete(value, key)
			}
		}
		blankMark := value["reviewer"] != nil && value["verdict"] == "undecided" && value["note"] == nil
		if value["deleted"] == true || value["status"] == "cancelled" || blankMark {
			return nil
		}
	case []any:
		var kept []any
		for _, item := range value {
			if item := live(item); item != nil {
				kept = append(kept, item)
			}
		}
		if kept == nil {
			return nil
		}
		return kept
	}
	return value
}

func decoded[T any](t *testing.T, value any) (result T) {
	t.Helper()
	raw, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(raw, &result)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func firstDifference(before, after string) string {
	at := 0
	for at < min(len(before), len(after)) && before[at] == after[at] {
		at++
	}
	near := func(text string) string { return text[max(0, at-100):min(len(text), at+200)] }
	return fmt.Sprintf("before: %s\n after: %s", near(before), near(after))
}
