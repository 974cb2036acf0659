package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

func sampleActions() []*action.Definition {
	return []*action.Definition{
		product.WriteBrief.Definition,
		product.ConfirmBrief.Definition,
		product.DiscardDraft.Definition,
		product.DeliverModel.Definition,
		product.RemarkOnModel.Definition,
		product.DeleteRemark.Definition,
		product.RestoreRemark.Definition,
		product.AcceptModel.Definition,
		product.RejectModel.Definition,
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
	}
}
