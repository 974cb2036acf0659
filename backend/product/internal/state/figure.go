package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// SetSize is how many pieces make one set (套). A secret figure takes another's place in a set, and adds none.
func (p *Project) SetSize() int64 {
	regular := seq.Where(p.Figures, func(f db.Figure) bool { return !f.Secret })
	return int64(max(1, len(regular)))
}
