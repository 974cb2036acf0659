package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Catalogue lists every action that can be called by name, in the order that a product meets them.
func Catalogue() []*action.Definition {
	return []*action.Definition{
		// The library.
		inspiration.Create.Definition,
		inspiration.Search.Definition,
		inspiration.Get.Definition,
		inspiration.ListTags.Definition,
		inspiration.Review.Definition,
		inspiration.ReviewMany.Definition,
		inspiration.Update.Definition,
		inspiration.Delete.Definition,
		inspiration.Restore.Definition,
		asset.AttachReferences.Definition,
		asset.RemoveReferences.Definition,
		asset.FindDuplicates.Definition,

		// Projects.
		product.Create.Definition,
		product.StartAt.Definition,
		product.GetStatus.Definition,
		product.GetBoard.Definition,
		product.GetStatistics.Definition,
		product.GetTodo.Definition,
		product.Update.Definition,
		product.UpdateMembers.Definition,
		product.BindGroup.Definition,
		product.HandOver.Definition,
		product.Advance.Definition,
		product.Return.Definition,
		product.Hold.Definition,
		product.Resume.Definition,
		product.Cancel.Definition,

		// Concepts.
		product.Generate.Definition,
		product.VaryConcept.Definition,
		product.CancelGeneration.Definition,
		product.RetryGeneration.Definition,
		product.AddConcepts.Definition,
		product.ListConcepts.Definition,
		product.ReviewConcept.Definition,
		product.SelectConcept.Definition,

		// Briefs and models.
		product.WriteBrief.Definition,
		product.ConfirmBrief.Definition,
		product.DiscardDraft.Definition,
		product.DeliverModel.Definition,
		product.RemarkOnModel.Definition,
		product.DeleteRemark.Definition,
		product.RestoreRemark.Definition,
		product.AcceptModel.Definition,
		product.RejectModel.Definition,

		// Samples.
		product.SaveFactory.Definition,
		product.ListFactories.Definition,
		product.RecordQuote.Definition,
		product.CreateTask.Definition,
		product.CancelTask.Definition,
		product.UpdateRound.Definition,
		product.ReceiveRound.Definition,
		product.AddPhotos.Definition,
		product.RemovePhoto.Definition,
		product.PassRound.Definition,
		product.RejectRound.Definition,
		product.OpenRound.Definition,
		product.RecordFeedback.Definition,
		product.EditRevision.Definition,
		product.PinRevision.Definition,
		product.SendRevisions.Definition,
		product.ReportRevisionFixed.Definition,
		product.ResolveRevision.Definition,
		product.ReopenRevision.Definition,
		product.WaiveRevision.Definition,
		product.DeleteRevision.Definition,
		product.RestoreRevision.Definition,

		// Quotes, and what a factory says.
		product.CompareQuotes.Definition,
		product.CreateGuestLink.Definition,
		product.ListGuestLinks.Definition,
		product.PromiseDate.Definition,
		product.SubmitQuote.Definition,
		product.SendPhotos.Definition,
		product.AnswerRevision.Definition,
		product.ShipSample.Definition,
		product.ListFactoryAnswers.Definition,

		// Approval.
		product.Submit.Definition,
		product.GetReview.Definition,
		product.HandOverApproval.Definition,
		product.Withdraw.Definition,
		product.Approve.Definition,
		product.Reject.Definition,

		// Links.
		link.Create.Definition,
		link.Renew.Definition,
		link.Revoke.Definition,
		link.List.Definition,

		// Administration.
		team.ListUsers.Definition,
		team.AddUser.Definition,
		team.UpdateUser.Definition,
		team.GetSettings.Definition,
		team.UpdateSettings.Definition,
		team.ListAuditLog.Definition,
		team.ListFailedJobs.Definition,
		team.RetryJob.Definition,
		team.ListTokens.Definition,
		team.RevokeToken.Definition,
		notice.List.Definition,
		notice.GetUsage.Definition,

		// Drafts.
		draft.Inspiration.Definition,
		draft.PictureDescription.Definition,
		draft.Directions.Definition,
		draft.ImagePrompt.Definition,
		draft.Brief.Definition,
		draft.Feedback.Definition,
		draft.ApprovalSummary.Definition,
		draft.ProgressAccount.Definition,
		draft.Get.Definition,
		draft.List.Definition,
		draft.Accept.Definition,

		// Confirmations.
		action.GetConfirmation.Definition,
		action.CheckConfirmation.Definition,
		action.Confirm.Definition,
		action.Decline.Definition,

		// Spreadsheets.
		sheet.Preview.Definition,
		sheet.Import.Definition,

		// Ideas for agents.
		idea.Create.Definition,
		idea.List.Definition,
		idea.Get.Definition,
		idea.Update.Definition,
		idea.Share.Definition,
		idea.Execute.Definition,
		idea.Reply.Definition,
		idea.Release.Definition,
		idea.Cancel.Definition,
		idea.Poll.Definition,
		idea.Claim.Definition,
		idea.Start.Definition,
		idea.Feedback.Definition,
		idea.Ask.Definition,
		idea.Complete.Definition,
		idea.Fail.Definition,

		// Plans.
		plan.Create.Definition,
		plan.Split.Definition,
		plan.AddStep.Definition,
		plan.Assign.Definition,
		plan.Claim.Definition,
		plan.GetBriefing.Definition,
		plan.Submit.Definition,
		plan.Approve.Definition,
		plan.Reject.Definition,
		plan.Cancel.Definition,
		plan.Get.Definition,
		plan.List.Definition,
		plan.ListSteps.Definition,
		plan.ListFreeSteps.Definition,
		plan.ListEvents.Definition,
		plan.CreateWorkspace.Definition,
		plan.UpdateMembers.Definition,
		plan.ListWorkspaces.Definition,
		plan.ListPeople.Definition,

		// Chain tasks.
		chain.Create.Definition,
		chain.Get.Definition,
		chain.List.Definition,
		chain.GetStats.Definition,
	}
}
