package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func approvalActions() []*action.Definition {
	return []*action.Definition{
		product.CompareQuotes.Definition,
		product.CreateGuestLink.Definition,
		product.ListGuestLinks.Definition,
		product.PromiseDate.Definition,
		product.SubmitQuote.Definition,
		product.SendPhotos.Definition,
		product.AnswerRevision.Definition,
		product.ShipSample.Definition,
		product.ListFactoryAnswers.Definition,
		product.Submit.Definition,
		product.GetReview.Definition,
		product.HandOverApproval.Definition,
		product.Withdraw.Definition,
		product.Approve.Definition,
		product.Reject.Definition,
		link.Create.Definition,
		link.Renew.Definition,
		link.Revoke.Definition,
		link.List.Definition,
		team.ListUsers.Definition,
		team.AddUser.Definition,
		team.UpdateUser.Definition,
		team.GetSettings.Definition,
		team.UpdateSettings.Definition,
		team.ListAuditLog.Definition,
		team.ListFailedJobs.Definition,
		team.RetryJob.Definition,
	}
}
