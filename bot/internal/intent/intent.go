// Package intent reads what a chat message asks Hermes to do. It uses rules alone, does no I/O and takes the clock
// as an argument. When it is unsure it says so, because a wrong write is far worse than a question.
package intent

// An Intent is what a message asks for.
type Intent string

// The intents that change nothing. None also stands for "unsure".
const (
	None               Intent = "none"
	Help               Intent = "help"
	MyTodo             Intent = "my_todo"
	Board              Intent = "board"
	ProjectStatus      Intent = "project_status"
	SearchInspirations Intent = "search_inspirations"
	ReviewInspirations Intent = "review_inspirations"
	ReviewImages       Intent = "review_images"
)

// The intents that write.
const (
	CaptureInspiration Intent = "capture_inspiration"
	AttachAssets       Intent = "attach_assets"
	CreateProject      Intent = "create_project"
	GenerateImages     Intent = "generate_images"
	SelectConcept      Intent = "select_concept"
	CreateBrief        Intent = "create_brief"
	CreateSampleTask   Intent = "create_sample_task"
	ReceiveSample      Intent = "receive_sample"
	RecordFeedback     Intent = "record_feedback"
	PassSample         Intent = "pass_sample"
	RejectSample       Intent = "reject_sample"
	SubmitApproval     Intent = "submit_approval"
	Approve            Intent = "approve"
	RejectApproval     Intent = "reject_approval"
	HoldProject        Intent = "hold_project"
	ResumeProject      Intent = "resume_project"
	CancelProject      Intent = "cancel_project"
)

// Writes reports whether acting on the intent changes a record.
func (i Intent) Writes() bool {
	switch i {
	case CaptureInspiration, AttachAssets, CreateProject, GenerateImages, SelectConcept, CreateBrief,
		CreateSampleTask, ReceiveSample, RecordFeedback, PassSample, RejectSample, SubmitApproval, Approve,
		RejectApproval, HoldProject, ResumeProject, CancelProject:
		return true
	}
	return false
}

// A Command is a request that only the bot knows. All of them write, and they pass the same guards as intents.
type Command string

// The commands, each with the fields of a [Reading] that it fills.
const (
	Undo             Command = "undo"
	ConfirmBrief     Command = "confirm_brief"     // Slots.Project
	ResolveRevision  Command = "resolve_revision"  // Revision
	SendRevisions    Command = "send_revisions"    // Slots.Project, Slots.Factory, SampleTask
	WithdrawApproval Command = "withdraw_approval" // Slots.Project, Body
	BindGroup        Command = "bind_group"        // Slots.Project
	HandOver         Command = "hand_over"         // From, To

	DraftDirections      Command = "draft_directions"       // Slots.Project, Inspiration, Body
	DraftImagePrompt     Command = "draft_image_prompt"     // Slots.Project, Body
	DraftApprovalSummary Command = "draft_approval_summary" // Slots.Project
	DescribePicture      Command = "describe_picture"       // Inspiration
	HandToAgent          Command = "hand_to_agent"          // Body, Slots.Project, ThisProject
	MakePlan             Command = "make_plan"              // Title, Body, Slots.Project, ThisProject
	ReadBalance          Command = "read_balance"           // Address, Slots.Project, ThisProject
	Import               Command = "import"
)

// Slots are the arguments that a message names.
type Slots struct {
	// Project is a code in its normal form (P-12), or a name or part of one as typed.
	// For CreateProject it is the new project's title.
	Project string `json:"project,omitempty"`
	// Stage is concept, modeling or sampling; for Board also approval.
	Stage string `json:"stage,omitempty"`
	// Factory is a factory's name as typed.
	Factory string `json:"factory,omitempty"`
	// Due is a day, as YYYY-MM-DD.
	Due string `json:"due,omitempty"`
	// Count is how many images or pieces.
	Count int `json:"count,omitempty"`
	// Index is which image, counted from 1.
	Index int `json:"index,omitempty"`
}

// A Reading is all that was understood of one message. Its JSON form is the intent and the slots alone.
type Reading struct {
	Intent Intent `json:"intent"`
	Slots  Slots  `json:"slots"`

	// Command is set, and Intent is None, when the message is one of the bot's own commands.
	Command Command `json:"-"`
	// Maybe holds the intents to offer as buttons when Intent is None because the message is ambiguous or asks for
	// several things. Slots and Body then hold what is not in doubt. It is empty for small talk, negations,
	// hypotheticals and quotations.
	Maybe []Intent `json:"-"`
	// Perhaps is a command to offer as a button: one that was asked about, or a numbered list that could be a plan.
	Perhaps Command `json:"-"`
	// Drafted says that the words ask for the intent's draft: 整理成灵感, 起草需求单, 整理反馈 or 讲讲进度.
	Drafted bool `json:"-"`
	// Body is the free text left once the command is removed, as typed: a note, search terms, a prompt, feedback,
	// a reason or a new project's title.
	Body string `json:"-"`

	// Inspiration, Concept, SampleTask and Revision are the first code of each kind: I-12, C-12, S-12, F-12.
	Inspiration string `json:"-"`
	Concept     string `json:"-"`
	SampleTask  string `json:"-"`
	Revision    string `json:"-"`
	// URLs are the links in the message. Like the codes, they are filled whatever the intent.
	URLs []string `json:"-"`
	// Address is the first address on a chain, in lower case, and Listed says that there is a numbered list.
	Address string `json:"-"`
	Listed  bool   `json:"-"`
	// Title is the name that a new plan was given.
	Title string `json:"-"`
	// ThisProject says that work for an agent is about "this product".
	ThisProject bool `json:"-"`
	// Fee is a sample fee in yuan, as a decimal string.
	Fee string `json:"-"`
	// Suggestion says that feedback does not block the round.
	Suggestion bool `json:"-"`
	// From and To are the people of a HandOver as typed: a name, a mention such as @_user_1, or 我.
	From string `json:"-"`
	To   string `json:"-"`
}
