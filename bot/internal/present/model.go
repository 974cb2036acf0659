package present

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// showModel adds the latest delivery's 3D file with its size, and the last open remarks with the stills of their pins.
func showModel(v *view.View, p records.Project) {
	delivery := p.Delivery()
	v.AddField(view.Join(" ", delivery.Figure, "模型实测"), delivery.Size.Words)
	for _, file := range delivery.Files {
		v.AddField("不能预览", file.NoPreview)
	}
	if i := slices.IndexFunc(delivery.Files, asset.Asset.IsModel); i >= 0 {
		v.Pictures = view.Union(v.Pictures, []string{delivery.Files[i].ID})
	}
	open := slices.DeleteFunc(slices.Clone(p.ModelNotes), func(note product.ModelNote) bool { return !note.Open })
	for _, remark := range view.Tail(open, maxPictures) {
		v.AddField(fmt.Sprintf("第 %d 条意见", remark.Number), view.Clip(remark.Text, 60))
		if remark.Pin != nil && remark.Pin.Spot != nil {
			v.Pictures = view.Union(v.Pictures, []string{remark.Pin.Photo})
		}
	}
}
