// Package sample orders samples, and follows each round to its verdict.
package sample

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		CreateTask.Definition,
		CancelTask.Definition,
		Update.Definition,
		Receive.Definition,
		AddPhotos.Definition,
		RemovePhoto.Definition,
		Pass.Definition,
		UndoPass.Definition,
		Keep.Definition,
		Reject.Definition,
		OpenRound.Definition,
	}
}
