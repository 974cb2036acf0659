package backend

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Catalogue lists every action that can be called by name, in the order that a product meets them.
func Catalogue() []*action.Definition {
	return slices.Concat(inspirationActions(), conceptActions(), sampleActions(), approvalActions(), draftActions(), agentActions(), chatActions(),
		ideaActions(), planActions(), chainActions(), sheetActions())
}
