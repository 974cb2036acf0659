// Package project starts a project, changes its head, its members and its stage, and shows it whole.
package project

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Create.Definition,
		StartAt.Definition,
		CopyAsColourway.Definition,
		GetStatus.Definition,
		Update.Definition,
		UpdateMembers.Definition,
		BindGroup.Definition,
		Advance.Definition,
		Return.Definition,
		Hold.Definition,
		Resume.Definition,
		Cancel.Definition,
	}
}
