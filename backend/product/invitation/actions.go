// Package invitation lets outsiders in by a link, each for one purpose: to make the model, to quote, or to review as
// the licensor. It holds what they see and what they answer. What a sample task's factory does is in package factory.
package invitation

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue. What only a guest can call is not in it.
func Actions() []*action.Definition {
	return []*action.Definition{
		CreateLink.Definition,
		RequestQuotes.Definition,
		ListLinks.Definition,
		List.Definition,
		Preview.Definition,
	}
}
