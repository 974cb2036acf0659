package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func inspirationActions() []*action.Definition {
	return []*action.Definition{
		inspiration.Create.Definition,
		inspiration.Search.Definition,
		inspiration.Get.Definition,
		inspiration.ListTags.Definition,
		inspiration.Review.Definition,
		inspiration.ReviewMany.Definition,
		inspiration.Update.Definition,
		inspiration.Delete.Definition,
		inspiration.Restore.Definition,
		asset.AttachReferences.Definition,
		asset.RemoveReferences.Definition,
		asset.FindDuplicates.Definition,
		product.Create.Definition,
		product.StartAt.Definition,
		product.GetStatus.Definition,
		product.GetBoard.Definition,
		product.GetStatistics.Definition,
		product.GetTodo.Definition,
		product.Update.Definition,
		product.UpdateMembers.Definition,
		product.BindGroup.Definition,
		product.HandOver.Definition,
		product.Advance.Definition,
		product.Return.Definition,
		product.Hold.Definition,
		product.Resume.Definition,
		product.Cancel.Definition,
	}
}

func (b *Backend) serveInspirations(queue *storage.Queue) {
	inspiration.Serve(queue, b.Runner, b.Files)
}
