package link

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Create.Definition,
		Renew.Definition,
		Revoke.Definition,
		List.Definition,
	}
}
