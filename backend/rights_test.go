package backend_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// rule says when and by whom a write on a project may be done. It is written from the manual, not from the code.
type rule struct {
	action, stages, roles string
	// after names the actions that the admin does first, so that this one has something to act on.
	after string
	extra fields
	kind  route.Kind
}

const (
	early   = "collecting concept modeling"
	briefed = "modeling sampling"
	working = early + " sampling"
	active  = working + " approval"

	owners   = "owner manager admin"
	everyone = owners + " member designer modeler buyer approver"
	buyers   = "buyer manager admin"

	feedback = "record_sample_feedback"
	sent     = feedback + " send_revisions"
)

var rules = []rule{
	{action: "attach_reference_assets", stages: active + " approved", roles: everyone, extra: fields{"links": []string{"http://127.0.0.1/a"}}},
	{action: "remove_reference_assets", stages: active + " approved", roles: owners + " designer", after: "attach_reference_assets",
		extra: fields{"links": []string{"http://127.0.0.1/a"}}},
	{action: "update_project", stages: active, roles: owners, extra: fields{"owner": "成员"}},
	{action: "update_project_members", stages: active, roles: owners, extra: fields{"add": []string{"采购"}}},
	{action: "bind_project_group", stages: active, roles: owners, extra: fields{"chat": "oc_1"}},
	{action: "return_to_stage", stages: briefed, roles: owners},
	{action: "hold_project", stages: working, roles: owners},
	{action: "resume_project", stages: "on_hold", roles: owners},
	{action: "cancel_project", stages: active + " on_hold", roles: owners},

	{action: "copy_as_colourway", stages: "sampling approval approved on_hold", roles: owners},
	{action: "add_project_note", stages: active + " on_hold approved", roles: everyone},
	{action: "delete_project_note", stages: active + " on_hold approved", roles: owners, after: "add_project_note"},
	{action: "restore_project_note", stages: active + " on_hold approved", roles: owners, after: "add_project_note delete_project_note"},
	{action: "add_figure", stages: working, roles: owners + " designer"},
	{action: "update_figure", stages: working, roles: owners + " designer", after: "add_figure", extra: fields{"size": "12 cm"}},
	{action: "remove_figure", stages: working, roles: owners + " designer", after: "add_figure"},
	{action: "restore_figure", stages: working, roles: owners + " designer", after: "add_figure remove_figure"},
	{action: "create_ai_generation_task", stages: early, roles: owners + " designer"},
	{action: "add_concepts", stages: early, roles: owners + " designer"},
	{action: "vary_ai_concept", stages: early, roles: owners + " designer", after: "add_concepts"},
	{action: "cancel_ai_generation_task", stages: early, roles: owners + " designer", after: "create_ai_generation_task"},
	{action: "review_ai_concept", stages: early, roles: everyone, after: "add_concepts", extra: fields{"verdict": "kept"}},
	{action: "select_ai_concept", stages: "concept", roles: owners + " designer"},

	{action: "create_modeling_brief", stages: briefed, roles: owners + " designer modeler", extra: fields{"size": "8 cm", "material": "树脂"}},
	{action: "confirm_modeling_brief", stages: briefed, roles: owners + " modeler", after: "create_modeling_brief"},
	{action: "discard_brief_draft", stages: "sampling", roles: owners + " designer modeler", after: "create_modeling_brief"},
	{action: "undo_brief_confirmation", stages: briefed, roles: owners + " modeler", after: briefSteps},
	{action: "deliver_model", stages: briefed, roles: owners + " modeler", after: briefSteps},
	{action: "remark_on_model", stages: briefed, roles: everyone, after: briefSteps + " deliver_model"},
	{action: "accept_model", stages: briefed, roles: owners + " designer", after: briefSteps + " deliver_model"},
	{
		action: "reject_model", stages: briefed, roles: owners + " designer", after: briefSteps + " deliver_model", extra: fields{"reason": "太瘦"},
	},
	{action: "undo_model_verdict", stages: briefed, roles: owners + " designer",
		after: briefSteps + " deliver_model accept_model"},
	{action: "delete_model_remark", stages: briefed, roles: owners, after: briefSteps + " remark_on_model"},
	{action: "restore_model_remark", stages: briefed, roles: owners, after: briefSteps + " remark_on_model delete_model_remark"},
	{action: "answer_model_remark", stages: briefed, roles: owners + " designer modeler", after: briefSteps + " remark_on_model"},
	{action: "resolve_model_remark", stages: briefed, roles: owners + " designer", after: briefSteps + " remark_on_model"},
	{action: "reopen_model_remark", stages: briefed, roles: owners + " designer", after: briefSteps + " remark_on_model resolve_model_remark"},

	{action: "request_quotes", stages: briefed, roles: buyers, after: briefSteps},
	{action: "record_quote", stages: briefed, roles: buyers, after: briefSteps, extra: fields{"sample_fee": "800"}},
	{action: "delete_quote", stages: briefed, roles: buyers, after: briefSteps + " record_quote"},
	{action: "record_payment", stages: active + " on_hold approved cancelled", roles: buyers},
	{action: "void_payment", stages: active + " on_hold approved cancelled", roles: buyers, after: "record_payment"},
	{action: "create_sample_task", stages: briefed, roles: owners + " buyer", after: briefSteps},
	{action: "cancel_sample_task", stages: "sampling", roles: owners + " buyer"},
	{action: "update_sample_round", stages: "sampling", roles: owners + " buyer", extra: fields{"tracking": "SF1"}},
	{action: "receive_sample_round", stages: "sampling", roles: owners + " buyer"},
	{action: "add_sample_photos", stages: "sampling", roles: everyone},
	{action: "remove_sample_photo", stages: "sampling", roles: owners + " buyer", after: "add_sample_photos"},
	{action: "pass_sample_round", stages: "sampling", roles: owners + " buyer"},
	{action: "reject_sample_round", stages: "sampling", roles: owners + " buyer", after: feedback},
	{action: "undo_sample_pass", stages: "sampling", roles: owners + " buyer", after: "pass_sample_round"},
	{action: "keep_round_for_brief", stages: "sampling", roles: owners + " buyer", after: briefSteps},
	{action: "open_sample_round", stages: "sampling", roles: owners + " buyer", after: "pass_sample_round"},

	{action: feedback, stages: "sampling", roles: everyone},
	{action: "edit_revision", stages: "sampling", roles: owners, after: feedback, extra: fields{"text": "耳朵短 2 mm"}},
	{action: "pin_revision", stages: "sampling", roles: owners + " buyer", after: feedback, extra: fields{"assets": nil}},
	{action: "send_revisions", stages: "sampling", roles: owners + " buyer", after: feedback},
	{action: "report_revision_fixed", stages: "sampling", roles: owners + " buyer", after: sent},
	{action: "resolve_revision", stages: "sampling", roles: owners + " buyer", after: feedback},
	{action: "reopen_revision", stages: "sampling", roles: owners + " buyer", after: feedback + " resolve_revision"},
	{action: "waive_revision", stages: "sampling", roles: owners, after: feedback},
	{action: "delete_revision", stages: "sampling", roles: owners, after: feedback},
	{action: "restore_revision", stages: "sampling", roles: owners, after: feedback + " delete_revision"},

	{action: "create_guest_link", stages: "sampling approval", roles: buyers},
	{action: "promise_sample_date", stages: "sampling", roles: owners + " buyer"},
	{action: "submit_factory_quote", stages: "sampling", roles: buyers, extra: fields{"sample_fee": "800"}},
	{action: "send_factory_photos", stages: "sampling", roles: owners + " buyer"},
	{action: "answer_revision", stages: "sampling", roles: owners + " buyer", after: sent},
	{action: "delete_factory_answer", stages: "sampling", roles: owners + " buyer", after: "ship_sample"},
	{action: "ship_sample", stages: "sampling", roles: owners + " buyer"},

	{action: "request_sign_off", stages: briefed, roles: owners + " buyer", after: briefSteps},
	{action: "withdraw_sign_off", stages: briefed, roles: owners + " buyer", after: requested},
	{action: "hand_over_sign_off", stages: briefed, roles: "approver admin", after: requested, extra: fields{"to": "另一位审批人"}},
	{action: "approve_sign_off", stages: briefed, roles: "approver", after: requested},
	{action: "reject_sign_off", stages: briefed, roles: "approver", after: requested},
	{action: "waive_sign_off", stages: briefed, roles: owners, after: briefSteps, kind: route.Figure},
	{action: "submit_product_approval", stages: "sampling", roles: owners, after: "pass_sample_round"},
	{action: "withdraw_approval", stages: "approval", roles: owners},
	{action: "hand_over_approval", stages: "approval", roles: "approver admin", extra: fields{"to": "另一位审批人"}},
	{action: "approve_product", stages: "approval", roles: "approver"},
	{action: "reject_product_for_revision", stages: "approval", roles: "approver"},

	{action: "draft_design_directions", stages: early, roles: everyone},
	{action: "draft_image_prompt", stages: early, roles: owners + " designer"},
	{action: "draft_modeling_brief", stages: briefed, roles: owners + " designer modeler"},
	{action: "draft_sample_feedback", stages: "sampling", roles: everyone, extra: fields{"words": "耳朵太长"}},
	{action: "draft_approval_summary", stages: "sampling approval", roles: owners + " approver buyer"},
}

const (
	briefSteps = "create_modeling_brief confirm_modeling_brief"
	requested  = briefSteps + " request_sign_off"
)

func ruleOf(name string) rule {
	return rules[slices.IndexFunc(rules, func(r rule) bool { return r.action == name })]
}

func has(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

func cast(s *backendtest.Studio) map[string]action.Actor {
	return map[string]action.Actor{
		"owner": s.Owner, "member": s.Member, "designer": s.Designer, "modeler": s.Modeler,
		"buyer": s.Buyer, "approver": s.Approver, "manager": s.Manager, "admin": s.Admin,
	}
}

// sharedPicture returns a picture that everyone may see.
func sharedPicture(t *testing.T, s *backendtest.Studio) string {
	picture := s.Picture(s.Admin).ID
	if err := attempt(t, s, s.Admin, "create_inspiration", nil, fields{"assets": []string{picture}}); err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestEveryRoleAtEveryStageMayDoJustWhatTheRulesSay(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		picture := sharedPicture(t, s)
		s.Hire("另一位审批人", "ou_second", action.Approver)
		for _, stage := range flow.Stages() {
			untouched := plausible(s.Status(s.ProjectAt("醒狮", stage)), picture)
			for _, r := range rules {
				if has(r.stages, string(stage)) {
					r.tryInTime(t, s, stage, picture)
					continue
				}
				for role, actor := range cast(s) {
					if attempt(t, s, actor, r.action, untouched, r.extraFor(picture)) == nil {
						t.Errorf("%s by %s at %s was done", r.action, role, stage)
					}
				}
			}
		}
	})
}

// tryInTime has those who may not try first, on a project that nobody has used up.
func (r rule) tryInTime(t *testing.T, s *backendtest.Studio, stage flow.Stage, picture string) {
	t.Helper()
	known := r.prepare(t, s, stage, picture)
	try := func(actor action.Actor) error { return attempt(t, s, actor, r.action, known, r.extraFor(picture)) }
	for role, actor := range cast(s) {
		if !has(r.roles, role) && !action.HasCode(try(actor), action.CodeForbidden) {
			t.Errorf("%s by %s at %s is not forbidden", r.action, role, stage)
		}
	}
	for role := range strings.FieldsSeq(r.roles) {
		if try(cast(s)[role]) == nil {
			continue
		}
		known = r.prepare(t, s, stage, picture) // Much can be done only once.
		if err := try(cast(s)[role]); err != nil {
			t.Errorf("%s by %s at %s: %v", r.action, role, stage, err)
		}
	}
}

// extraFor fills in the picture where a rule asks for assets.
func (r rule) extraFor(picture string) fields {
	if _, asked := r.extra["assets"]; asked {
		return fields{"assets": []string{picture}}
	}
	return r.extra
}

// prepare returns a new project at the stage, with all that the rule's action needs.
func (r rule) prepare(t *testing.T, s *backendtest.Studio, stage flow.Stage, picture string) fields {
	t.Helper()
	code := s.ProjectAt("醒狮", stage)
	if r.kind != "" {
		backendtest.Do(s, s.Owner, project.Update, project.UpdateInput{Input: product.Input{Project: code}, Kind: &r.kind})
	}
	known := plausible(s.Status(code), picture)
	for name := range strings.FieldsSeq(r.after) {
		if err := attempt(t, s, s.Admin, name, known, ruleOf(name).extraFor(picture)); err != nil {
			t.Fatalf("%s, before %s at %s: %v", name, r.action, stage, err)
		}
		deletedNote := known["note"] // A status no longer lists it.
		known = plausible(s.Status(code), picture)
		if name == "delete_project_note" {
			known["note"] = deletedNote
		}
	}
	return known
}

func TestTheTableTheCatalogueAndTheRulesNameTheSameActions(t *testing.T) {
	// These make a project, stand in for another action, or need an image provider, and are tested where they are declared.
	const elsewhere = "create_product_project start_project_at advance_workflow_state " +
		"finish_generation receive_ai_images retry_ai_generation_task"
	for _, name := range flow.Actions() {
		listed := slices.ContainsFunc(backend.Catalogue(), func(def *action.Definition) bool { return def.Name == name })
		ruled := slices.ContainsFunc(rules, func(r rule) bool { return r.action == name })
		if !has(elsewhere, name) && (!listed || !ruled) {
			t.Errorf("%s is in the table; in the catalogue: %t; in the rules: %t", name, listed, ruled)
		}
	}
}
