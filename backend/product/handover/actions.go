// Package handover gives the work of someone who leaves to a colleague.
package handover

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Transfer.Definition,
	}
}
