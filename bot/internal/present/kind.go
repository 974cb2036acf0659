package present

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Kinds returns the kinds of product to choose from.
func Kinds() (choices []action.Choice) {
	for _, kind := range route.Kinds() {
		choices = append(choices, action.Choice{Value: string(kind), Label: kind.Label()})
	}
	return choices
}
