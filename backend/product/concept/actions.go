// Package concept gets candidate pictures of a product, drawn or uploaded, and has one chosen.
package concept

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Generate.Definition,
		Vary.Definition,
		CancelGeneration.Definition,
		RetryGeneration.Definition,
		Add.Definition,
		List.Definition,
		Review.Definition,
		Select.Definition,
	}
}
