package team

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		ListUsers.Definition,
		AddUser.Definition,
		UpdateUser.Definition,
		GetSettings.Definition,
		UpdateSettings.Definition,
		UpdateRoute.Definition,
		ListAuditLog.Definition,
		ListFailedJobs.Definition,
		RetryJob.Definition,
		ListTokens.Definition,
		RevokeToken.Definition,
	}
}
