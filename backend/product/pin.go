package product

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
