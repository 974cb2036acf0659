package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func draftActions() []*action.Definition {
	return []*action.Definition{}
}

func (b *Backend) serveDrafts(*storage.Queue) {}
