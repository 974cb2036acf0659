package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func ideaActions() []*action.Definition { return nil }

func (b *Backend) serveIdeas(*storage.Queue) {}

func findIdea(c *action.Call, code string) (action.Subject, error) {
	return nil, action.NotFound("找不到 %s。", code)
}
