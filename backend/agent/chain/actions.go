package chain

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Create.Definition,
		Get.Definition,
		List.Definition,
		GetStats.Definition,
	}
}
