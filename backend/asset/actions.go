package asset

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Get.Definition,
		AttachReferences.Definition,
		RemoveReferences.Definition,
		FindDuplicates.Definition,
	}
}
