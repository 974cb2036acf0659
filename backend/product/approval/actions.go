// Package approval submits a passed sample, and has it signed level by level.
package approval

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Submit.Definition,
		GetReview.Definition,
		HandOver.Definition,
		Withdraw.Definition,
		Approve.Definition,
		Reject.Definition,
	}
}
