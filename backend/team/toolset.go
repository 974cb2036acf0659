package team

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// ToolSet is a list of actions that suits one kind of agent. An MCP connection offers one, and a token can be held to one.
type ToolSet struct {
	Name string
	// Title is its Chinese name.
	Title   string
	Actions []string
}

// The names of the tool set that takes a product from inspiration to approved, and of the one that holds all the others.
const (
	DefaultToolSet = "core"
	WidestToolSet  = "all"
)

// ToolSets lists the tool sets. None has an action that confirms, or that manages people, settings or tokens.
func ToolSets() []ToolSet {
	set := func(name, title, actions string) ToolSet {
		const everywhere = " list_projects get_product_project_status create_action_page_link check_confirmation"
		return ToolSet{Name: name, Title: title, Actions: strings.Fields(actions + everywhere)}
	}
	sets := []ToolSet{
		set(DefaultToolSet, "全流程", `
			create_inspiration search_inspirations attach_reference_assets create_product_project
			create_ai_generation_task add_concepts list_ai_generation_results select_ai_concept
			create_modeling_brief confirm_modeling_brief
			create_sample_task receive_sample_round record_sample_feedback resolve_revision
			pass_sample_round reject_sample_round open_sample_round
			submit_product_approval withdraw_approval approve_product reject_product_for_revision advance_workflow_state
			request_sign_off approve_sign_off reject_sign_off`),
		set("capture", "灵感", `
			create_inspiration search_inspirations get_inspiration update_inspiration review_inspiration
			attach_reference_assets create_product_project`),
		set("design", "方案与建模", `
			attach_reference_assets create_ai_generation_task vary_ai_concept add_concepts
			list_ai_generation_results review_ai_concept select_ai_concept add_figure update_figure remove_figure
			create_modeling_brief confirm_modeling_brief deliver_model get_asset
			remark_on_model answer_model_remark resolve_model_remark reopen_model_remark accept_model reject_model`),
		set("sampling", "打样", `
			list_factories record_quote compare_quotes create_sample_task cancel_sample_task
			record_payment void_payment get_spending
			update_sample_round receive_sample_round add_sample_photos
			record_sample_feedback send_revisions resolve_revision reopen_revision waive_revision
			pass_sample_round undo_sample_pass reject_sample_round open_sample_round keep_round_for_brief`),
		set("manage", "进度与审批", `
			list_my_work start_project_at update_project advance_workflow_state return_to_stage hold_project resume_project cancel_project
			submit_product_approval get_approval_review withdraw_approval approve_product reject_product_for_revision
			get_sign_offs request_sign_off withdraw_sign_off hand_over_sign_off approve_sign_off reject_sign_off waive_sign_off
			get_spending get_production_pack copy_as_colourway`),
		set("daily", "日常", `
			list_my_work get_weekly_report add_project_note delete_project_note set_reminder cancel_reminder get_calendar
			list_factories save_factory rename_factory update_factory_short_names set_factory_break
			archive_factory restore_factory merge_factories`),
		set("ideas", "想法", `
			idea_create idea_list idea_get idea_update idea_execute idea_cancel idea_reply idea_release
			agent_poll agent_claim agent_start agent_feedback agent_ask agent_complete agent_fail`),
	}
	var all []string
	for _, set := range sets {
		all = append(all, set.Actions...)
	}
	slices.Sort(all)
	return append(sets, ToolSet{Name: WidestToolSet, Title: "全部", Actions: slices.Compact(all)})
}

// FindToolSet returns the tool set with the given name.
func FindToolSet(name string) (ToolSet, error) {
	var names []string
	for _, set := range ToolSets() {
		if set.Name == name {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return ToolSet{}, action.Invalid("没有「%s」这个工具集。可用的工具集：%s。", text.Clip(name, 30), strings.Join(names, "、")).In("tools")
}
