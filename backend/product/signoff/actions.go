// Package signoff has the mould, the licensor's review and the safety test signed before final approval, by the same rules.
package signoff

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Request.Definition,
		GetReview.Definition,
		HandOver.Definition,
		Withdraw.Definition,
		Approve.Definition,
		Reject.Definition,
		Waive.Definition,
	}
}
