// Package brief writes and confirms the modeling brief, which modelers and factories work to.
package brief

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Write.Definition,
		Confirm.Definition,
		UndoConfirmation.Definition,
		Discard.Definition,
	}
}
