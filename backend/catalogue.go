package backend

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Catalogue lists every action that can be called by name, in the order that a product meets them.
func Catalogue() []*action.Definition {
	return slices.Concat(
		inspiration.Actions(),
		asset.Actions(),
		product.Actions(),
		link.Actions(),
		team.Actions(),
		notice.Actions(),
		draft.Actions(),
		action.Actions(),
		sheet.Actions(),
		idea.Actions(),
		plan.Actions(),
		chain.Actions(),
	)
}
