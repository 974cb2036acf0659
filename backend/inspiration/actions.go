package inspiration

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Create.Definition,
		Search.Definition,
		Get.Definition,
		ListTags.Definition,
		Review.Definition,
		ReviewMany.Definition,
		Update.Definition,
		Delete.Definition,
		Restore.Definition,
	}
}
