package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// CheckKind refuses a kind of product that does not exist. An empty one passes.
func CheckKind(kind route.Kind) error {
	if kind != "" && kind.Label() == "" {
		return action.Invalid("没有「%s」这个品类。请选手办（figure）、毛绒（plush）或平面周边（flat）。", text.Clip(string(kind), 30)).In("kind")
	}
	return nil
}
