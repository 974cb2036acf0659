package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
)

func agentActions() []*action.Definition {
	return []*action.Definition{
		action.GetConfirmation.Definition,
		action.Confirm.Definition,
		action.Decline.Definition,
	}
}
