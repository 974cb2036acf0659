// Package figure adds, changes and removes the figures (款) of a series.
package figure

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Add.Definition,
		Update.Definition,
		Remove.Definition,
		Restore.Definition,
	}
}
