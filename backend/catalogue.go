package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Catalogue lists every action that can be called by name, in the order that a product meets them.
func Catalogue() []*action.Definition {
	return []*action.Definition{
		inspiration.Create.Definition,
		inspiration.Search.Definition,
		inspiration.Get.Definition,
		inspiration.Review.Definition,
		inspiration.Update.Definition,
		inspiration.Delete.Definition,
		inspiration.Restore.Definition,
		asset.AttachReferences.Definition,
		asset.RemoveReferences.Definition,

		product.Create.Definition,
		product.StartAt.Definition,
		product.GetStatus.Definition,
		product.GetBoard.Definition,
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

		product.Generate.Definition,
		product.AddConcepts.Definition,
		product.ListConcepts.Definition,
		product.ReviewConcept.Definition,
		product.SelectConcept.Definition,

		product.WriteBrief.Definition,
		product.ConfirmBrief.Definition,
		product.DiscardDraft.Definition,
		product.DeliverModel.Definition,
		product.RemarkOnModel.Definition,

		product.SaveFactory.Definition,
		product.ListFactories.Definition,
		product.RecordQuote.Definition,
		product.CreateTask.Definition,
		product.CancelTask.Definition,
		product.UpdateRound.Definition,
		product.ReceiveRound.Definition,
		product.PassRound.Definition,
		product.RejectRound.Definition,
		product.OpenRound.Definition,

		product.RecordFeedback.Definition,
		product.SendRevisions.Definition,
		product.ReportRevisionFixed.Definition,
		product.ResolveRevision.Definition,
		product.ReopenRevision.Definition,
		product.WaiveRevision.Definition,
		product.DeleteRevision.Definition,
		product.RestoreRevision.Definition,

		product.Submit.Definition,
		product.Withdraw.Definition,
		product.Approve.Definition,
		product.Reject.Definition,

		action.GetConfirmation.Definition,
		action.Confirm.Definition,
		action.Decline.Definition,
		link.Create.Definition,
		link.Renew.Definition,
		link.Revoke.Definition,

		team.ListUsers.Definition,
		team.AddUser.Definition,
		team.UpdateUser.Definition,
		team.GetSettings.Definition,
		team.UpdateSettings.Definition,
		team.ListAuditLog.Definition,
		notice.List.Definition,
	}
}
