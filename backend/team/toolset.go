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

// ToolSets lists the tool sets. An action that is in none of them is in [KeptFromAgents].
func ToolSets() []ToolSet {
	set := func(name, title, actions string) ToolSet {
		const everywhere = " list_projects get_product_project_status get_asset create_action_page_link check_confirmation"
		return ToolSet{Name: name, Title: title, Actions: strings.Fields(actions + everywhere)}
	}
	sets := []ToolSet{
		set(DefaultToolSet, "全流程", `
			create_inspiration search_inspirations attach_reference_assets create_product_project
			create_ai_generation_task add_concepts list_ai_generation_results select_ai_concept
			create_modeling_brief confirm_modeling_brief
			create_sample_task receive_sample_round record_sample_feedback resolve_revision waive_revision
			pass_sample_round reject_sample_round open_sample_round
			submit_product_approval withdraw_approval approve_product reject_product_for_revision advance_workflow_state
			request_sign_off approve_sign_off reject_sign_off`),
		set("capture", "灵感与导入", `
			create_inspiration search_inspirations get_inspiration update_inspiration review_inspiration review_inspirations
			list_inspiration_tags find_duplicate_assets attach_reference_assets create_product_project
			preview_import import_spreadsheet list_imports undo_import`),
		set("design", "方案与建模", `
			attach_reference_assets create_ai_generation_task vary_ai_concept retry_ai_generation_task cancel_ai_generation_task
			add_concepts list_ai_generation_results review_ai_concept select_ai_concept add_figure update_figure remove_figure
			create_modeling_brief confirm_modeling_brief deliver_model
			remark_on_model answer_model_remark resolve_model_remark reopen_model_remark accept_model reject_model`),
		set("sampling", "打样", `
			list_factories record_quote compare_quotes create_sample_task cancel_sample_task
			record_payment void_payment get_spending
			update_sample_round receive_sample_round add_sample_photos
			record_sample_feedback edit_revision pin_revision send_revisions resolve_revision reopen_revision waive_revision
			pass_sample_round undo_sample_pass reject_sample_round open_sample_round keep_round_for_brief`),
		set("guests", "工厂与外部", `
			create_guest_link request_quotes list_guest_links list_invitations renew_page_link revoke_page_link
			preview_factory_sheet preview_invitation list_factories list_factory_answers compare_quotes
			promise_sample_date submit_factory_quote send_factory_photos answer_revision report_revision_fixed ship_sample`),
		set("manage", "进度与审批", `
			list_my_work start_project_at update_project advance_workflow_state return_to_stage hold_project resume_project cancel_project
			submit_product_approval get_approval_review hand_over_approval withdraw_approval approve_product reject_product_for_revision
			get_sign_offs request_sign_off withdraw_sign_off hand_over_sign_off approve_sign_off reject_sign_off waive_sign_off
			get_spending get_production_pack copy_as_colourway update_project_members`),
		set("daily", "日常", `
			list_my_work get_weekly_report get_studio_statistics add_project_note delete_project_note set_reminder cancel_reminder
			get_calendar mark_calendar_days list_users get_settings hand_over_work
			list_factories save_factory rename_factory update_factory_short_names set_factory_break
			archive_factory restore_factory merge_factories`),
		set("mend", "删除与恢复", `
			delete_inspiration restore_inspiration remove_reference_assets delete_project_note restore_project_note
			remove_figure restore_figure undo_brief_confirmation discard_brief_draft
			delete_model_remark restore_model_remark undo_model_verdict remove_sample_photo add_sample_photos
			delete_revision restore_revision undo_sample_pass delete_quote delete_factory_answer`),
		set("ideas", "想法", `
			idea_create idea_list idea_get idea_update idea_share idea_execute idea_cancel idea_reply idea_release
			agent_poll agent_claim agent_start agent_feedback agent_ask agent_complete agent_fail`),
		set("plans", "计划与链上任务", `
			create_plan add_plan_step get_plan list_plans list_plan_events list_workspaces list_plan_assignees
			list_my_plan_steps list_free_plan_steps claim_plan_step get_plan_step_briefing submit_plan_step
			create_chain_task get_chain_task list_chain_tasks get_chain_task_stats`),
	}
	var all []string
	for _, set := range sets {
		all = append(all, set.Actions...)
	}
	slices.Sort(all)
	return append(sets, ToolSet{Name: WidestToolSet, Title: "全部", Actions: slices.Compact(all)})
}

// Kept is actions that no tool set has, and why.
type Kept struct {
	Reason  string
	Actions []string
}

// KeptFromAgents lists every action that is in no tool set.
func KeptFromAgents() []Kept {
	kept := func(reason, actions string) Kept { return Kept{Reason: reason, Actions: strings.Fields(actions)} }
	return []Kept{
		kept("Only a person confirms, or judges an agent's work.",
			"get_confirmation confirm_action decline_action approve_plan_step reject_plan_step"),
		kept("It manages or watches people, settings and access, so an admin does it in person.", `
			add_user update_user update_settings update_route list_audit_log list_live_links list_tokens revoke_token
			list_failed_jobs retry_job list_notices get_feishu_usage`),
		kept("An agent drafts for itself, from the prompts.", `
			draft_inspiration draft_picture_description draft_design_directions draft_image_prompt draft_modeling_brief
			draft_sample_feedback draft_approval_summary draft_progress_account get_draft list_drafts accept_draft`),
		kept("Only a person decides who works on a plan and who sees it.",
			"split_plan assign_plan_step cancel_plan create_workspace update_workspace_members"),
		kept("Its steps would reach beyond the connection's tool set.", "run_checklist"),
		kept("A group is bound from inside it, where its members see that.", "bind_project_group"),
	}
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
