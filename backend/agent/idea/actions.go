package idea

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Create.Definition,
		List.Definition,
		Get.Definition,
		Update.Definition,
		Share.Definition,
		Execute.Definition,
		Reply.Definition,
		Release.Definition,
		Cancel.Definition,
		Poll.Definition,
		Claim.Definition,
		Start.Definition,
		Feedback.Definition,
		Ask.Definition,
		Complete.Definition,
		Fail.Definition,
	}
}
