package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func conceptActions() []*action.Definition {
	return []*action.Definition{
		product.Generate.Definition,
		product.AddConcepts.Definition,
		product.ListConcepts.Definition,
		product.ReviewConcept.Definition,
		product.SelectConcept.Definition,
	}
}

func (b *Backend) serveConcepts(queue *storage.Queue) {
	product.ServeDrawing(queue, b.Runner, b.Files, b.cfg.Images)
}
