package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func placed(in product.PinInput) bool { return in != product.PinInput{Photo: in.Photo} }

func checkBounds(in product.PinInput) error {
	const edge = 1.001 // Two rounded fractions may add up to a little more than the whole.
	if min(in.X, in.Y, in.Width, in.Height) < 0 || max(in.X+in.Width, in.Y+in.Height) > edge {
		return action.Invalid("标注超出了图片。位置和大小请用 0 到 1 之间的比例，从左上角算起。").In("pin_x")
	}
	if (in.Width > 0) != (in.Height > 0) {
		return action.Invalid("标注框的宽和高要一起给；只标一个点，两个都不要填。").In("pin_width")
	}
	return nil
}

// ResolvePin returns the pin as it is stored, "" for none, and the files to attach: the pinned picture, then the others.
func ResolvePin(
	c *action.Call, in product.PinInput, others []string,
) (stored storage.JSON, files []asset.Asset, err error) {
	codes := others
	if in.Photo != "" {
		codes = append([]string{in.Photo}, others...)
	}
	if files, err = asset.Find(c, codes); err != nil || !placed(in) {
		return "", files, err
	}
	if in.Photo == "" && len(files) != 1 {
		return "", nil, action.Invalid("不知道标注在哪张图上，请指明图片。").In("pin_photo")
	}
	pin, err := PinOnPhoto(in, files[0])
	return Encode(pin), files, err
}

// PinOnPhoto returns the pin at a place on a picture.
func PinOnPhoto(in product.PinInput, photo asset.Asset) (*product.Pin, error) {
	if !photo.IsPicture() {
		return nil, action.Invalid("「%s」不是图片，不能标注。请截一张图，标在截图上。", text.Clip(photo.Name, 30)).In("pin_photo")
	}
	return &product.Pin{Photo: photo.ID, X: in.X, Y: in.Y, Width: in.Width, Height: in.Height}, checkBounds(in)
}
