package draft

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Inspiration.Definition,
		PictureDescription.Definition,
		Directions.Definition,
		ImagePrompt.Definition,
		Brief.Definition,
		Feedback.Definition,
		ApprovalSummary.Definition,
		ProgressAccount.Definition,
		Get.Definition,
		List.Definition,
		Accept.Definition,
	}
}
