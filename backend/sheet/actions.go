package sheet

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		Preview.Definition,
		Import.Definition,
		ListImports.Definition,
		UndoImport.Definition,
	}
}
