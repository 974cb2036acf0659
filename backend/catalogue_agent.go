package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func agentActions() []*action.Definition {
	return []*action.Definition{
		action.GetConfirmation.Definition,
		action.CheckConfirmation.Definition,
		action.Confirm.Definition,
		action.Decline.Definition,
		team.ListTokens.Definition,
		team.RevokeToken.Definition,
	}
}
