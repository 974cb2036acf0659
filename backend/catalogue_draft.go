package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func draftActions() []*action.Definition {
	return []*action.Definition{
		draft.Inspiration.Definition,
		draft.PictureDescription.Definition,
		draft.Directions.Definition,
		draft.ImagePrompt.Definition,
		draft.Brief.Definition,
		draft.Feedback.Definition,
		draft.ApprovalSummary.Definition,
		draft.ProgressAccount.Definition,
		draft.Get.Definition,
		draft.List.Definition,
		draft.Accept.Definition,
	}
}

func (b *Backend) serveDrafts(queue *storage.Queue) { draft.Serve(queue, b.Runner) }
