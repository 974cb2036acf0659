// Package payment records what the studio pays, and sets it against what was quoted or signed off.
//
// Everyone on a project reads its history, so a line there holds neither an amount nor a purpose.
package payment

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Record.Definition,
		Void.Definition,
		GetSpending.Definition,
	}
}
