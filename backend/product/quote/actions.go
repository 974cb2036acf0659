// Package quote records and compares what factories charge.
package quote

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Record.Definition,
		Delete.Definition,
		Compare.Definition,
	}
}
