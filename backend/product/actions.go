package product

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		// Projects.
		Create.Definition,
		StartAt.Definition,
		GetStatus.Definition,
		GetBoard.Definition,
		GetStatistics.Definition,
		GetTodo.Definition,
		Update.Definition,
		UpdateMembers.Definition,
		BindGroup.Definition,
		HandOver.Definition,
		Advance.Definition,
		Return.Definition,
		Hold.Definition,
		Resume.Definition,
		Cancel.Definition,

		// Concepts.
		Generate.Definition,
		VaryConcept.Definition,
		CancelGeneration.Definition,
		RetryGeneration.Definition,
		AddConcepts.Definition,
		ListConcepts.Definition,
		ReviewConcept.Definition,
		SelectConcept.Definition,

		// Briefs and models.
		WriteBrief.Definition,
		ConfirmBrief.Definition,
		UndoBriefConfirmation.Definition,
		DiscardDraft.Definition,
		DeliverModel.Definition,
		RemarkOnModel.Definition,
		DeleteRemark.Definition,
		RestoreRemark.Definition,
		AcceptModel.Definition,
		RejectModel.Definition,
		UndoModelVerdict.Definition,

		// Samples.
		SaveFactory.Definition,
		ListFactories.Definition,
		RecordQuote.Definition,
		DeleteQuote.Definition,
		CreateTask.Definition,
		CancelTask.Definition,
		UpdateRound.Definition,
		ReceiveRound.Definition,
		AddPhotos.Definition,
		RemovePhoto.Definition,
		PassRound.Definition,
		UndoPass.Definition,
		KeepRound.Definition,
		RejectRound.Definition,
		OpenRound.Definition,
		RecordFeedback.Definition,
		EditRevision.Definition,
		PinRevision.Definition,
		SendRevisions.Definition,
		ReportRevisionFixed.Definition,
		ResolveRevision.Definition,
		ReopenRevision.Definition,
		WaiveRevision.Definition,
		DeleteRevision.Definition,
		RestoreRevision.Definition,

		// Quotes, and what a factory says.
		CompareQuotes.Definition,
		CreateGuestLink.Definition,
		ListGuestLinks.Definition,
		PreviewSheet.Definition,
		PromiseDate.Definition,
		SubmitQuote.Definition,
		SendPhotos.Definition,
		AnswerRevision.Definition,
		ShipSample.Definition,
		DeleteFactoryAnswer.Definition,
		ListFactoryAnswers.Definition,

		// Approval.
		Submit.Definition,
		GetReview.Definition,
		HandOverApproval.Definition,
		Withdraw.Definition,
		Approve.Definition,
		Reject.Definition,
	}
}
