package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func chainActions() []*action.Definition { return nil }

func (b *Backend) serveChain(*storage.Queue) {}
