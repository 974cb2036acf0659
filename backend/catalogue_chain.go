package backend

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chain"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func chainActions() []*action.Definition {
	return []*action.Definition{chain.Create.Definition, chain.Get.Definition, chain.List.Definition, chain.GetStats.Definition}
}

func (b *Backend) serveChain(queue *storage.Queue) { chain.Serve(queue, b.Runner, b.cfg.ChainRPCURL) }
