package backend

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func conceptActions() []*action.Definition {
	return []*action.Definition{
		product.Generate.Definition,
		product.VaryConcept.Definition,
		product.CancelGeneration.Definition,
		product.RetryGeneration.Definition,
		product.AddConcepts.Definition,
		product.ListConcepts.Definition,
		product.ReviewConcept.Definition,
		product.SelectConcept.Definition,
	}
}

func (b *Backend) serveConcepts(queue *storage.Queue) {
	product.ServeDrawing(queue, b.Runner, b.Files, b.cfg.Images)
}

// ImageCallback takes the image provider's webhooks. Mount it, with its path whole, at POST /callbacks/images/.
// It checks signatures itself, and needs no session.
func (b *Backend) ImageCallback() http.Handler { return product.ImageCallback(b.Runner, b.cfg.Images) }
