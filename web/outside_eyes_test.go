package web_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// markedWork takes a product from its inspiration to its third approval. Every text input that a line leaves out,
// and that is not in notProse, is filled with a marker that names the action and the input.
// are pictures, and A-5 is the outside modeler's.
const markedWork = `
create_inspiration {"assets": ["A-1"]}
update_inspiration {"inspiration": "I-1"}
review_inspiration {"inspiration": "I-1", "verdict": "kept"}
create_product_project {"inspirations": ["I-1"]}
update_project {"project": "P-1"}
hold_project {"project": "P-1"}
resume_project {"project": "P-1"}
draft_design_directions {"project": "P-1"}
draft_image_prompt {"project": "P-1"}
create_ai_generation_task {"project": "P-1"}
add_concepts {"project": "P-1", "assets": ["A-2"]}
vary_ai_concept {"concept": "C-1"}
review_ai_concept {"concept": "C-1"}
select_ai_concept {"concept": "C-1"}
return_to_stage {"project": "P-1", "stage": "concept"}
select_ai_concept {"concept": "C-1"}
draft_modeling_brief {"project": "P-1", "words": "高 10 cm，PVC"}
accept_draft {"draft": "D-3"}
confirm_modeling_brief {"project": "P-1"}
create_sample_task {"project": "P-1", "factory": "东莞一厂", "due": "2027-01-20"}
create_modeling_brief {"project": "P-1"}
confirm_modeling_brief {"project": "P-1"}
keep_round_for_brief {"task": "S-1"}
create_guest_link {"project": "P-1", "purpose": "model", "name": "阿杰", "note": "MARK:modeler.note"}
deliver_model {"project": "P-1", "assets": ["A-3"]}
create_guest_link {"project": "P-1", "purpose": "review", "name": "省博", "note": "MARK:licensor.note"}
remark_on_model {"project": "P-1", "text": "MARK:colleague.remark"}
answer_model_remark {"project": "P-1", "number": 1, "answer": "cannot", "note": "MARK:colleague.answer"}
reject_model {"project": "P-1", "reason": "MARK:colleague.reason"}
modeler deliver_model {"project": "P-1", "assets": ["A-5"], "text": "MARK:modeler.text"}
remark_on_model {"project": "P-1", "assets": ["A-4"]}
answer_model_remark {"project": "P-1", "number": 3, "answer": "cannot"}
reject_model {"project": "P-1"}
create_sample_task {"project": "P-1", "factory": "汕头二厂", "due": "2027-01-20", "note": "MARK:rival.note"}
cancel_sample_task {"task": "S-2"}
create_guest_link {"project": "P-1", "purpose": "quote", "factory": "永盛", "name": "", "note": "MARK:rival.enquiry"}
request_quotes {"project": "P-1", "factories": ["星河"]}
record_quote {"project": "P-1", "factory": "星河"}
record_quote {"project": "P-1", "factory": "东莞一厂"}
submit_factory_quote {"task": "S-1"}
promise_sample_date {"task": "S-1", "date": "2027-01-25"}
send_factory_photos {"task": "S-1", "assets": ["A-1"]}
ship_sample {"task": "S-1"}
update_sample_round {"task": "S-1", "due": "2027-01-25", "cause": "factory"}
receive_sample_round {"task": "S-1", "assets": ["A-1"]}
draft_sample_feedback {"project": "P-1"}
record_sample_feedback {"task": "S-1", "assets": ["A-4"]}
record_sample_feedback {"task": "S-1"}
edit_revision {"revision": "F-2"}
reject_sample_round {"task": "S-1", "due": "2027-02-20"}
answer_revision {"task": "S-1", "revision": "F-1", "answer": "cannot"}
waive_revision {"revision": "F-1"}
waive_revision {"revision": "F-2"}
reopen_revision {"revision": "F-2"}
resolve_revision {"revision": "F-2"}
resolve_revision {"revision": "F-3"}
add_figure {"project": "P-1"}
update_figure {"figure": "K-1"}
add_project_note {"project": "P-1"}
delete_project_note {"project": "P-1", "note": "N-1"}
restore_project_note {"project": "P-1", "note": "N-1"}
record_payment {"project": "P-1", "factory": "东莞一厂", "amount": "800"}
void_payment {"payment": "M-1"}
update_project {"project": "P-1", "kind": "figure"}
request_sign_off {"project": "P-1", "kind": "mould"}
approver hand_over_sign_off {"project": "P-1", "kind": "mould", "to": "另一位审批人"}
deputy reject_sign_off {"project": "P-1", "kind": "mould"}
request_sign_off {"project": "P-1", "kind": "mould"}
withdraw_sign_off {"project": "P-1", "kind": "mould"}
waive_sign_off {"project": "P-1", "kind": "mould"}
waive_sign_off {"project": "P-1", "kind": "licensor"}
request_sign_off {"project": "P-1", "kind": "safety"}
approver approve_sign_off {"project": "P-1", "kind": "safety"}
copy_as_colourway {"project": "P-1"}
pass_sample_round {"task": "S-1"}
submit_product_approval {"task": "S-1"}
withdraw_approval {"project": "P-1"}
submit_product_approval {"task": "S-1"}
approver hand_over_approval {"project": "P-1", "to": "另一位审批人"}
deputy reject_product_for_revision {"project": "P-1", "stage": "sampling"}`

// notProse names the text inputs that hold a code, a name to look up, a choice, a date or an amount.
var notProse = strings.Fields(`project task concept revision generation inspiration parent asset pin_photo figure payment
	pin_model pin_at pin_eye pin_target pin_up
	factory owner approver to chat type round_type stage verdict answer url due launch date shipped received valid_until
	quote sample_fee mould_fee unit_price extra_fee`)

// closing names the actions that take prose and that markedWork cannot hold, since no factory has a page after them.
var closing = []string{"approve_product", "cancel_project", "start_project_at", "advance_workflow_state"}

// forFactory lists, by action, the inputs that are written for the factory, or entered on its behalf.
var forFactory = map[string]string{
	"update_project": "title",
	"create_modeling_brief": "size material must_keep shape parts tolerances stamp colors finish variants " +
		"quantity packaging age_grade licence notes filling embroidery die_line backing",
	"add_figure":                  "name size colors",
	"update_figure":               "name size colors",
	"create_sample_task":          "note",
	"promise_sample_date":         "reason",
	"send_factory_photos":         "note",
	"ship_sample":                 "tracking",
	"answer_revision":             "note",
	"update_sample_round":         "variant pieces tracking",
	"receive_sample_round":        "variant pieces tracking",
	"record_sample_feedback":      "text part kind wanted",
	"edit_revision":               "text part kind wanted",
	"reopen_revision":             "reason",
	"reject_sample_round":         "reason",
	"reject_product_for_revision": "reason",
}

var marker = regexp.MustCompile(`MARK:\w+\.\w+`)

func proseOf(def *action.Definition) (names []string) {
	for _, field := range def.Fields() {
		isText := field.Type == reflect.TypeFor[string]() || field.Type == reflect.TypeFor[*string]()
		if isText && !slices.Contains(notProse, field.Name) {
			names = append(names, field.Name)
		}
	}
	return names
}

// markersOf returns the markers of inputs that are listed by action.
func markersOf(lists ...map[string]string) (markers []string) {
	for _, inputs := range lists {
		for verb, names := range inputs {
			for name := range strings.FieldsSeq(names) {
				markers = append(markers, "MARK:"+verb+"."+name)
			}
		}
	}
	return markers
}

func runMarked(t *testing.T, site *webtest.Site, actor action.Actor, call string) {
	t.Helper()
	verb, given, _ := strings.Cut(call, " ")
	def, err := site.Runner.Lookup(verb)
	if err != nil {
		t.Fatal(err)
	}
	input := map[string]any{}
	for _, name := range proseOf(def) {
		input[name] = "MARK:" + verb + "." + name
	}
	if err := json.Unmarshal([]byte(given), &input); err != nil {
		t.Fatal(err)
	}
	untyped := action.Action[map[string]any, any]{Definition: def}
	backendtest.Do(site.Studio, actor, untyped, input)
}

func TestOnlyWhatWasWrittenForAGuestEverReachesThem(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	modeler := action.Actor{Name: "阿杰", Roles: []action.Role{action.Guest}, Task: "Y-1"}
	for n, uploader := range []action.Actor{site.Admin, site.Admin, site.Admin, site.Admin, modeler} {
		site.Upload(uploader, fmt.Sprintf("MARK:picture%d.name", n+1), site.PNG())
	}
	actors := map[string]action.Actor{
		"approver": site.Approver, "deputy": site.Hire("另一位审批人", "ou_deputy", action.Approver), "modeler": modeler,
	}
	stranger, admin := site.Client(action.Actor{}), site.Client(site.Admin)
	addresses, seen := map[string]string{}, map[string]string{}
	for line := range strings.Lines(strings.TrimSpace(markedWork)) {
		actor := site.Admin
		if name, call, _ := strings.Cut(line, " "); actors[name].Name != "" {
			actor, line = actors[name], call
		}
		runMarked(t, site, actor, line)
		if len(addresses) == 0 && strings.HasPrefix(line, sample.CreateTask.Name) {
			addresses["S-1"] = linkForFactory(site, product.TaskInput{Task: "S-1"}).URL
		}
		if len(addresses) > 0 {
			for _, invited := range backendtest.Do(site.Studio, site.Admin, invitation.List, product.Input{Project: "P-1"}).Items {
				addresses[invited.ID] = cmp.Or(addresses[invited.ID], invited.Link.URL)
			}
		}
		for task, address := range addresses { // A page holds the long picture's text too.
			seen[task] += strings.Join(marker.FindAllString(stranger.Open(address).Body, -1), " ") + " "
		}
	}
	for task, address := range addresses {
		for n := range 5 {
			seen[task] += fmt.Sprint(stranger.Open(fmt.Sprintf("%s/files/A-%d/original", address, n+1)).Header)
		}
		preview := "?guest=" + task
		if task == "S-1" {
			preview = "?preview=" + task
		}
		wantMarkers(t, "the preview of "+task, admin.Open(site.Link(link.Quotes, "P-1")+preview).Body,
			marker.FindAllString(stranger.Open(address).Body, -1))
	}
	var printed string
	for _, version := range []string{"1", "2"} {
		printed += admin.Open(site.Link(link.ModelBrief, "P-1") + "?view=print&version=" + version).Body
	}

	design := maps.Clone(forFactory)
	maps.DeleteFunc(design, func(verb, _ string) bool {
		return !slices.Contains([]string{"update_project", "create_modeling_brief", "add_figure", "update_figure"}, verb)
	})
	// A model's files, and those entered on the factory's behalf, keep their names.
	wantMarkers(t, "the factory", seen["S-1"],
		markersOf(forFactory, map[string]string{"picture1": "name", "picture3": "name", "picture5": "name"}))
	wantMarkers(t, "the modeler", seen["Y-1"], markersOf(design, map[string]string{
		"create_modeling_brief": "deliverables", "modeler": "note text",
		"remark_on_model": "text", "answer_model_remark": "note", "reject_model": "reason",
	}))
	wantMarkers(t, "the licensor", seen["Y-2"], markersOf(map[string]string{"update_project": "title", "licensor": "note"}))
	wantMarkers(t, "a factory asked to quote", seen["Y-4"], markersOf(design, map[string]string{"request_quotes": "note"}))
	wantMarkers(t, "the print sheet", printed, markersOf(map[string]string{
		"update_project": "title", "create_modeling_brief": forFactory["create_modeling_brief"] + " modeler deliverables",
	}))
}

func wantMarkers(t *testing.T, reader, text string, want []string) {
	t.Helper()
	found := map[string]bool{}
	for _, one := range marker.FindAllString(text, -1) {
		found[one] = true
	}
	for _, one := range want {
		if !found[one] {
			t.Errorf("%s lacks %s", reader, one)
		}
	}
	for _, one := range slices.Sorted(maps.Keys(found)) {
		if !slices.Contains(want, one) {
			t.Errorf("%s has %s", reader, one)
		}
	}
}

func TestEveryTextThatIsTypedIntoAProjectIsMarked(t *testing.T) {
	t.Parallel()
	for _, def := range backend.Catalogue() {
		onProject := slices.Contains(flow.Actions(), def.Name) && !slices.Contains(closing, def.Name)
		if prose := proseOf(def); onProject && len(prose) > 0 && !strings.Contains(markedWork, def.Name+" {") {
			t.Errorf("%s takes %v, so it needs a line in markedWork", def.Name, prose)
		}
	}
}
