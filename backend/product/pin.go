package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Pin is a point or a box on a picture. Its numbers are fractions of the upright picture, measured from
// the top left, so it holds for the original and for every preview.
type Pin struct {
	// Photo is the picture's asset id.
	Photo string  `json:"photo"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	// Width and Height are 0 for a point.
	Width  float64 `json:"width,omitempty"`
	Height float64 `json:"height,omitempty"`
}

// IsBox reports whether the pin marks an area.
func (p Pin) IsBox() bool { return p.Width > 0 }

// PinInput places a [Pin]. A photo with no position is only attached.
type PinInput struct {
	Photo  string  `json:"pin_photo,omitempty" label:"标注的图片" jsonschema:"The picture to pin, such as A-3. By default the only one in assets."`
	X      float64 `json:"pin_x,omitempty" label:"标注的横向位置" jsonschema:"From the left of the upright picture, 0 to 1."`
	Y      float64 `json:"pin_y,omitempty" label:"标注的纵向位置" jsonschema:"From the top of the upright picture, 0 to 1."`
	Width  float64 `json:"pin_width,omitempty" label:"标注框的宽" jsonschema:"A box's width, as a fraction of the picture's."`
	Height float64 `json:"pin_height,omitempty" label:"标注框的高" jsonschema:"A box's height, as a fraction of the picture's."`
}

func (in PinInput) placed() bool { return in != PinInput{Photo: in.Photo} }

func (in PinInput) checkBounds() error {
	const edge = 1.001 // Two rounded fractions may add up to a little more than the whole.
	if min(in.X, in.Y, in.Width, in.Height) < 0 || max(in.X+in.Width, in.Y+in.Height) > edge {
		return action.Invalid("标注超出了图片。位置和大小请用 0 到 1 之间的比例，从左上角算起。").In("pin_x")
	}
	if (in.Width > 0) != (in.Height > 0) {
		return action.Invalid("标注框的宽和高要一起给；只标一个点，两个都不要填。").In("pin_width")
	}
	return nil
}

// resolve returns the pin as it is stored, "" for none, and the files to attach: the pinned picture, then the others.
func (in PinInput) resolve(c *action.Call, others []string) (stored storage.JSON, files []asset.Asset, err error) {
	codes := others
	if in.Photo != "" {
		codes = append([]string{in.Photo}, others...)
	}
	if files, err = asset.Find(c, codes); err != nil || !in.placed() {
		return "", files, err
	}
	if in.Photo == "" && len(files) != 1 {
		return "", nil, action.Invalid("不知道标注在哪张图上，请指明图片。").In("pin_photo")
	}
	if !files[0].IsPicture() {
		return "", nil, action.Invalid("「%s」不是图片，不能标注。请截一张图，标在截图上。", text.Clip(files[0].Name, 30)).In("pin_photo")
	}
	in.Photo = files[0].ID
	return encode(Pin(in)), files, in.checkBounds()
}
