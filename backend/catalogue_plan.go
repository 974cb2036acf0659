package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func planActions() []*action.Definition { return nil }

func (b *Backend) servePlans(*storage.Queue) {}

func findPlan(c *action.Call, code string) (action.Subject, error) {
	return nil, action.NotFound("找不到 %s。", code)
}
