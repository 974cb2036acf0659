package flow

// move is an action that changes the stage.
type move struct {
	action   string
	from, to stages
	// confirmed moves wait for a person's yes; automatic ones follow from other work.
	confirmed, automatic bool
}

type stages = []Stage

var (
	working = stages{Collecting, Concept, Modeling, Sampling}
	active  = stages{Collecting, Concept, Modeling, Sampling, Approval}
	open    = stages{Collecting, Concept, Modeling, Sampling, Approval, OnHold}
	drawing = stages{Collecting, Concept, Modeling}
	briefed = stages{Modeling, Sampling}
)

var moves = []move{
	{action: "create_product_project", from: stages{New}, to: stages{Collecting}},
	{action: "start_project_at", from: stages{New}, to: stages{Concept, Modeling, Sampling}},
	{action: "create_ai_generation_task", from: stages{Collecting}, to: stages{Concept}, automatic: true},
	{action: "add_concepts", from: stages{Collecting}, to: stages{Concept}, automatic: true},
	{action: "select_ai_concept", from: stages{Concept}, to: stages{Modeling}, automatic: true},
	{action: "create_sample_task", from: stages{Modeling}, to: stages{Sampling}, automatic: true},
	{action: "submit_product_approval", from: stages{Sampling}, to: stages{Approval}, confirmed: true},
	{action: "approve_product", from: stages{Approval}, to: stages{Approved}, confirmed: true},
	{action: "reject_product_for_revision", from: stages{Approval}, to: stages{Concept, Modeling, Sampling}, confirmed: true},
	{action: "withdraw_approval", from: stages{Approval}, to: stages{Sampling}},
	{action: "return_to_stage", from: stages{Modeling}, to: stages{Concept}, confirmed: true},
	{action: "return_to_stage", from: stages{Sampling}, to: stages{Concept, Modeling}, confirmed: true},
	{action: "cancel_sample_task", from: stages{Sampling}, to: stages{Modeling}, confirmed: true},
	{action: "hold_project", from: working, to: stages{OnHold}},
	{action: "resume_project", from: stages{OnHold}, to: working},
	{action: "cancel_project", from: open, to: stages{Cancelled}, confirmed: true},
}

// stays says where an action is allowed without changing the stage.
var stays = map[string]stages{
	"advance_workflow_state":  open,
	"update_project":          active,
	"update_project_members":  active,
	"bind_project_group":      active,
	"attach_reference_assets": active,
	"remove_reference_assets": active,

	"create_ai_generation_task": drawing,
	"vary_ai_concept":           drawing,
	"retry_ai_generation_task":  drawing,
	"cancel_ai_generation_task": active,
	"receive_ai_images":         open,
	"add_concepts":              drawing,
	"review_ai_concept":         drawing,

	"create_modeling_brief":   briefed,
	"confirm_modeling_brief":  briefed,
	"deliver_model":           briefed,
	"remark_on_model":         briefed,
	"delete_model_remark":     briefed,
	"restore_model_remark":    briefed,
	"accept_model":            briefed,
	"reject_model":            briefed,
	"record_quote":            briefed,
	"discard_brief_draft":     briefed,
	"undo_brief_confirmation": briefed,
	"undo_model_verdict":      briefed,
	"delete_quote":            briefed,
	"create_sample_task":      {Sampling},
	"cancel_sample_task":      {Sampling},
	"open_sample_round":       {Sampling},
	"update_sample_round":     {Sampling},
	"receive_sample_round":    {Sampling},
	"add_sample_photos":       {Sampling},
	"remove_sample_photo":     {Sampling},
	"pass_sample_round":       {Sampling},
	"undo_sample_pass":        {Sampling},
	"keep_round_for_brief":    {Sampling},
	"reject_sample_round":     {Sampling},
	"record_sample_feedback":  {Sampling},
	"edit_revision":           {Sampling},
	"pin_revision":            {Sampling},
	"send_revisions":          {Sampling},
	"report_revision_fixed":   {Sampling},
	"resolve_revision":        {Sampling},
	"reopen_revision":         {Sampling},
	"waive_revision":          {Sampling},
	"delete_revision":         {Sampling},
	"restore_revision":        {Sampling},

	"hand_over_approval":    {Approval},
	"create_guest_link":     {Sampling, Approval},
	"promise_sample_date":   {Sampling},
	"submit_factory_quote":  {Sampling},
	"send_factory_photos":   {Sampling},
	"answer_revision":       {Sampling},
	"ship_sample":           {Sampling},
	"delete_factory_answer": {Sampling},

	// A draft is allowed where it could be used. An account of progress suits every stage, and is no write on the project.
	"draft_design_directions": drawing,
	"draft_image_prompt":      drawing,
	"draft_modeling_brief":    briefed,
	"draft_sample_feedback":   {Sampling},
	"draft_approval_summary":  {Sampling, Approval},
}
