package project

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Find locks and returns the project with the given code or title, if the actor may see it.
func Find(c *action.Call, name string) (action.Subject, error) {
	p, err := state.ByName(c, name)
	if err != nil {
		return nil, err
	}
	return p, nil
}
