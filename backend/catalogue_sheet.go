package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

func sheetActions() []*action.Definition {
	return []*action.Definition{sheet.Preview.Definition, sheet.Import.Definition}
}
