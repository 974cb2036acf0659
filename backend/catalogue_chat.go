package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
)

func chatActions() []*action.Definition {
	return []*action.Definition{
		notice.List.Definition,
		notice.GetUsage.Definition,
	}
}
