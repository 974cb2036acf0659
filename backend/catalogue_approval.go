package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func approvalActions() []*action.Definition {
	return []*action.Definition{
		product.Submit.Definition,
		product.Withdraw.Definition,
		product.Approve.Definition,
		product.Reject.Definition,
		link.Create.Definition,
		link.Renew.Definition,
		link.Revoke.Definition,
		team.ListUsers.Definition,
		team.AddUser.Definition,
		team.UpdateUser.Definition,
		team.GetSettings.Definition,
		team.UpdateSettings.Definition,
		team.ListAuditLog.Definition,
	}
}
