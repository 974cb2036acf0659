package flow

// move is an action that changes the stage.
type move struct {
	action   string
	from, to stages
	// automatic marks a move that follows from other work.
	automatic bool
}

type stages = []Stage

var (
	working = stages{Collecting, Concept, Modeling, Sampling}
	active  = stages{Collecting, Concept, Modeling, Sampling, Approval}
	open    = stages{Collecting, Concept, Modeling, Sampling, Approval, OnHold}
	drawing = stages{Collecting, Concept, Modeling}
	briefed = stages{Modeling, Sampling}
	filed   = stages{Collecting, Concept, Modeling, Sampling, Approval, Approved}
	noted   = stages{Collecting, Concept, Modeling, Sampling, Approval, OnHold, Approved}
)

var moves = []move{
	{action: CreateProductProject, from: stages{New}, to: stages{Collecting}},
	{action: StartProjectAt, from: stages{New}, to: stages{Concept, Modeling, Sampling}},
	{action: CopyAsColourway, from: stages{New}, to: stages{Modeling}},
	{action: CreateAIGenerationTask, from: stages{Collecting}, to: stages{Concept}, automatic: true},
	{action: AddConcepts, from: stages{Collecting}, to: stages{Concept}, automatic: true},
	{action: SelectAIConcept, from: stages{Concept}, to: stages{Modeling}, automatic: true},
	{action: CreateSampleTask, from: stages{Modeling}, to: stages{Sampling}, automatic: true},
	{action: SubmitProductApproval, from: stages{Sampling}, to: stages{Approval}},
	{action: ApproveProduct, from: stages{Approval}, to: stages{Approved}},
	{action: RejectProductForRevision, from: stages{Approval}, to: stages{Concept, Modeling, Sampling}},
	{action: WithdrawApproval, from: stages{Approval}, to: stages{Sampling}},
	{action: ReturnToStage, from: stages{Modeling}, to: stages{Concept}},
	{action: ReturnToStage, from: stages{Sampling}, to: stages{Concept, Modeling}},
	{action: CancelSampleTask, from: stages{Sampling}, to: stages{Modeling}},
	{action: HoldProject, from: working, to: stages{OnHold}},
	{action: ResumeProject, from: stages{OnHold}, to: working},
	{action: CancelProject, from: open, to: stages{Cancelled}},
}

// staysInSeries says where a series allows more, since its figures get their concepts one after another.
var staysInSeries = map[string]stages{
	AddConcepts:     {Sampling},
	SelectAIConcept: briefed,
}

// stays says where an action is allowed without changing the stage.
var stays = map[string]stages{
	AdvanceWorkflowState:  open,
	CopyAsColourway:       {Modeling, Sampling, Approval, Approved, OnHold},
	UpdateProject:         active,
	UpdateProjectMembers:  active,
	BindProjectGroup:      active,
	AttachReferenceAssets: filed,
	RemoveReferenceAssets: filed,

	AddFigure:     working,
	UpdateFigure:  working,
	RemoveFigure:  working,
	RestoreFigure: working,

	CreateAIGenerationTask: drawing,
	VaryAIConcept:          drawing,
	RetryAIGenerationTask:  drawing,
	CancelAIGenerationTask: active,
	ReceiveAIImages:        open,
	AddConcepts:            drawing,
	ReviewAIConcept:        drawing,

	CreateModelingBrief:   briefed,
	ConfirmModelingBrief:  briefed,
	DeliverModel:          briefed,
	RemarkOnModel:         briefed,
	DeleteModelRemark:     briefed,
	RestoreModelRemark:    briefed,
	AnswerModelRemark:     briefed,
	ResolveModelRemark:    briefed,
	ReopenModelRemark:     briefed,
	AcceptModel:           briefed,
	RejectModel:           briefed,
	RecordQuote:           briefed,
	DiscardBriefDraft:     briefed,
	UndoBriefConfirmation: briefed,
	UndoModelVerdict:      briefed,
	DeleteQuote:           briefed,
	CreateSampleTask:      {Sampling},
	CancelSampleTask:      {Sampling},
	OpenSampleRound:       {Sampling},
	UpdateSampleRound:     {Sampling},
	ReceiveSampleRound:    {Sampling},
	AddSamplePhotos:       {Sampling},
	RemoveSamplePhoto:     {Sampling},
	PassSampleRound:       {Sampling},
	UndoSamplePass:        {Sampling},
	KeepRoundForBrief:     {Sampling},
	RejectSampleRound:     {Sampling},
	RecordSampleFeedback:  {Sampling},
	EditRevision:          {Sampling},
	PinRevision:           {Sampling},
	SendRevisions:         {Sampling},
	ReportRevisionFixed:   {Sampling},
	ResolveRevision:       {Sampling},
	ReopenRevision:        {Sampling},
	WaiveRevision:         {Sampling},
	DeleteRevision:        {Sampling},
	RestoreRevision:       {Sampling},

	RequestSignOff:  briefed,
	ApproveSignOff:  briefed,
	RejectSignOff:   briefed,
	WithdrawSignOff: briefed,
	HandOverSignOff: briefed,
	WaiveSignOff:    briefed,

	HandOverApproval:    {Approval},
	CreateGuestLink:     {Modeling, Sampling, Approval},
	RequestQuotes:       briefed,
	PromiseSampleDate:   {Sampling},
	SubmitFactoryQuote:  {Sampling},
	SendFactoryPhotos:   {Sampling},
	AnswerRevision:      {Sampling},
	ShipSample:          {Sampling},
	DeleteFactoryAnswer: {Sampling},

	// Bills outlast the work.
	RecordPayment: Stages(),
	VoidPayment:   Stages(),

	AddProjectNote:     noted,
	DeleteProjectNote:  noted,
	RestoreProjectNote: noted,

	// A draft is allowed where it could be used. An account of progress suits every stage, and is no write on the project.
	DraftDesignDirections: drawing,
	DraftImagePrompt:      drawing,
	DraftModelingBrief:    briefed,
	DraftSampleFeedback:   {Sampling},
	DraftApprovalSummary:  {Sampling, Approval},
}
