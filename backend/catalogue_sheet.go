package backend

import "github.com/lingxi-zaowu/lingxi/backend/action"

func sheetActions() []*action.Definition { return nil }
