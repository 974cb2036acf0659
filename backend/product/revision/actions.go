// Package revision keeps the list of what must change in a sample.
package revision

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Record.Definition,
		Edit.Definition,
		Pin.Definition,
		Send.Definition,
		ReportFixed.Definition,
		Resolve.Definition,
		Reopen.Definition,
		Waive.Definition,
		Delete.Definition,
		Restore.Definition,
	}
}
