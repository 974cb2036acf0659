package verbs

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

var now = time.Date(2026, 12, 25, 10, 0, 0, 0, time.FixedZone("CST", 8*60*60))

// unspoken lists the actions that have no verb, under the reason why.
var unspoken = map[string]string{
	"it needs eyes on the page": `remove_reference_assets remove_sample_photo delete_model_remark restore_model_remark
		find_duplicate_assets list_inspiration_tags preview_factory_sheet list_imports delete_project_note
		get_asset preview_invitation answer_model_remark resolve_model_remark reopen_model_remark`,
	"it is the admin's page": `add_user get_settings update_settings update_route list_audit_log list_failed_jobs retry_job list_tokens
		revoke_token list_notices list_live_links renew_page_link`,
	"撤销 is how it is said": `delete_quote delete_factory_answer undo_model_verdict undo_brief_confirmation undo_import
		restore_figure restore_project_note`,
	"it is a card's button": `confirm_action decline_action get_confirmation check_confirmation
		run_checklist accept_draft get_draft list_drafts`,
	"it is a card's or a page's button, for work that is no product's": `idea_list idea_update idea_share idea_execute
		idea_reply idea_release idea_cancel
		split_plan add_plan_step assign_plan_step claim_plan_step get_plan_step_briefing submit_plan_step approve_plan_step
		reject_plan_step cancel_plan list_plans list_my_plan_steps list_free_plan_steps list_plan_events list_plan_assignees
		create_workspace update_workspace_members list_workspaces get_chain_task list_chain_tasks get_chain_task_stats`,
	"only an agent does it": `agent_poll agent_claim agent_start agent_feedback agent_ask agent_complete agent_fail`,
}

func TestEveryActionHasAVerbOrAReasonToLackOne(t *testing.T) {
	reasons := map[string]string{}
	for reason, names := range unspoken {
		for name := range strings.FieldsSeq(names) {
			reasons[name] = reason
		}
	}
	for _, def := range backend.Catalogue() {
		spoken := slices.ContainsFunc(all, func(v *dialog.Verb) bool { return v.Action == def || slices.Contains(v.Also, def) })
		if spoken == (reasons[def.Name] != "") {
			t.Errorf("%s has a verb: %t; its reason to lack one: %q", def.Name, spoken, reasons[def.Name])
		}
		delete(reasons, def.Name)
	}
	for name := range reasons {
		t.Errorf("%s is no action", name)
	}
}

func ranker(t testing.TB) *intent.Ranker {
	t.Helper()
	r, err := Ranker()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryVerbIsTrainedAndUnderstandsItsOwnPhrases(t *testing.T) {
	names := []intent.Name{
		{Kind: intent.Project, Code: "P-1", Text: "月兔"},
		{Kind: intent.Project, Code: "P-1", Text: "鼓手", Figure: true},
		{Kind: intent.Project, Code: "P-1", Text: "采青", Figure: true},
		{Kind: intent.Factory, Code: "东莞一厂", Text: "东莞一厂"},
		{Kind: intent.Person, Code: "小唐", Text: "小唐", Whole: true},
	}
	if len(ranker(t).Verbs) != len(all)+1 {
		t.Errorf("there are %d verbs beside none, and examples for %d; run make generate", len(all), len(ranker(t).Verbs)-1)
	}
	for _, verb := range all {
		if len(verb.Says) == 0 || !slices.Contains(Topics(), verb.Topic) {
			t.Errorf("%s has no place in the help", verb.Name)
		}
		for _, phrase := range verb.Says {
			words := intent.Read(phrase, names, now)
			if first := ranker(t).Rank(words)[0]; first.Verb != verb.Name {
				t.Errorf("%s is taken for %s, not %s", phrase, first.Verb, verb.Name)
			}
			if verb.Answer == nil && words.Mood(verb.Cue, verb.Manner) != intent.Ordered {
				t.Errorf("%s is not taken as an order to %s", phrase, verb.Name)
			}
		}
	}
}

func TestNoWritePassesTheGuards(t *testing.T) {
	frames := []string{"先别%", "不要%", "%吗", "要不要%", "「%」", "如果有空就%", "%，算了", "%，对吗？", "可能要%"}
	for _, verb := range all {
		order, _, _ := strings.Cut(verb.Says[0], "，")
		if verb.Answer != nil || verb.Manner&intent.Dictated != 0 {
			continue
		}
		for _, frame := range frames {
			line := strings.Replace(frame, "%", order, 1)
			ownWords := intent.Read(frame, nil, now).Has(verb.Cue) // 算了 is one way to waive a revision.
			if !ownWords && intent.Read(line, nil, now).Mood(verb.Cue, verb.Manner) == intent.Ordered {
				t.Errorf("%s is taken as an order to %s", line, verb.Name)
			}
		}
	}
}

func TestPricesAreToldApartByTheirLabels(t *testing.T) {
	for line, want := range map[string]string{
		"模具3万8，单价12块5":               "map[mould_fee:38000 unit_price:12.5]",
		"模费2.4w 7.6/个 2000起订":        "map[minimum_order:2000 mould_fee:24000 unit_price:7.6]",
		"打样费1k5 大货40天 月结60 单价八块":     "map[sample_fee:1500 unit_price:8]",
		"模具从4万降到3万5":                 "map[mould_fee:35000]",
		"1000个6.5 3000个5.8 5000个5.2": "map[price_tiers:1000 件 6.5 元；3000 件 5.8 元；5000 件 5.2 元 unit_price:5.8]",
	} {
		if fields, _ := pricesIn(intent.Read(line, nil, now), "3000"); fmt.Sprint(fields) != want {
			t.Errorf("%s: got %v, want %s", line, fields, want)
		}
	}
}

func TestWordsGoToTheFieldsOfABrief(t *testing.T) {
	for line, want := range map[string]string{
		"材质从PVC改成ABS":         "map[material:ABS]",
		"不用树脂了 换搪胶":           "map[material:搪胶]",
		"高9厘米 首批2k 成本控制在15以内": "map[quantity:2000 size:高9厘米 target_cost:15 元以内]",
		"拆件写一下 头 身体 底座":       "map[parts:头，身体，底座]",
		"target cost 20以内":    "map[target_cost:20 元以内]",
		"尺寸改一下，80*50*50mm":    "map[size:80*50*50mm]",
		"包装用天地盖 别让工厂知道我们很急":   "map[internal_notes:别让工厂知道我们很急 packaging:天地盖]",
	} {
		if fields := briefFieldsIn(&dialog.Scene{Words: intent.Read(line, nil, now)}); fmt.Sprint(fields) != want {
			t.Errorf("%s: got %v, want %s", line, fields, want)
		}
	}
}

func TestTheIntentCommandKeepsItsNamesAndSlots(t *testing.T) {
	for line, want := range map[string]string{
		"你好":              `{"intent":"none","slots":{}}`,
		"p3出两张图，要红色":      `{"intent":"generate_images","slots":{"project":"P-3","count":2}}`,
		"p12 让东莞厂打样，下周三交": `{"intent":"create_sample_task","slots":{"project":"P-12","factory":"东莞厂","due":"2026-12-30"}}`,
		"月兔先放一放":          `{"intent":"hold_project","slots":{"project":"月兔"}}`,
		"驳回，退回建模":         `{"intent":"reject_approval","slots":{"stage":"modeling"}}`,
		"选第二张":            `{"intent":"select_concept","slots":{"index":2}}`,
		"帮我建一个叫花开富贵的项目":   `{"intent":"create_project","slots":{"project":"花开富贵"}}`,
		"哪些项目在打样":         `{"intent":"board","slots":{"stage":"sampling"}}`,
		"样品通过了吗":          `{"intent":"project_status","slots":{}}`,
		"老板说要取消P-3":       `{"intent":"none","slots":{}}`,
		"样品到了就通过":         `{"intent":"none","slots":{}}`,
		"请假审批通过":          `{"intent":"none","slots":{}}`,
	} {
		if got, err := json.Marshal(Read(ranker(t), line, now)); err != nil || string(got) != want {
			t.Errorf("%s: got %s, %v; want %s", line, got, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, verb := range all {
		f.Add(verb.Says[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := intent.Read(text, []intent.Name{{Kind: intent.Project, Code: "P-1", Text: "月兔 Pro"}}, now)
		if utf8.ValidString(text) && words.String() != strings.TrimSpace(text) {
			t.Errorf("%q became %q", text, words)
		}
		if Read(ranker(t), text, now).Intent == "" {
			t.Error("there is no intent")
		}
		pricesIn(words, "")
		briefFieldsIn(&dialog.Scene{Words: words})
		for _, verb := range all {
			words.Rest(verb.Cue)
		}
	})
}

func BenchmarkReadAndRankAmongAThousandProjects(b *testing.B) {
	var names []intent.Name
	for i := range 1000 {
		title := string([]rune{0x4e00 + rune(i), 0x5e00 + rune(i)}) + "盲盒摆件"
		names = append(names, intent.Name{Kind: intent.Project, Code: fmt.Sprint("P-", i), Text: title})
	}
	for b.Loop() {
		ranker(b).Rank(intent.Read("醒狮盲盒的尾巴合模线太明显了 必须改", names, now))
	}
}
