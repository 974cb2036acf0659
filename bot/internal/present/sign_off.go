package present

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// SignOff adds a line on how a sign-off stands, with as much of it as the reader may see.
func SignOff(v *view.View, s product.SignOff) {
	var waiting string
	if s.Level != nil && len(s.Level.WaitingFor) > 0 {
		waiting = "在等 " + strings.Join(s.Level.WaitingFor, "、")
	}
	v.AddField(s.Kind.Title(), view.Join("，", s.Label(), s.Amount.Label(), s.Factory, waiting, view.Clip(s.Note, 100), s.Reason))
}
