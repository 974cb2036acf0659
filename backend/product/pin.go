package product

import "github.com/lingxi-zaowu/lingxi/backend/asset"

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
	// Spot is set for a pin on a 3D model. Photo is then a still picture of it.
	Spot *asset.Spot `json:"spot,omitempty"`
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

// SpotInput places a [Pin] on a 3D model. Its numbers are millimetres along the file's own axes.
type SpotInput struct {
	Model  string `json:"pin_model,omitempty" label:"标注的模型" jsonschema:"The 3D file to pin, such as A-3."`
	At     string `json:"pin_at,omitempty" label:"模型上的位置" jsonschema:"The point on it, as x,y,z in mm along the file's own axes."`
	Eye    string `json:"pin_eye,omitempty" label:"视点" jsonschema:"Where the camera was, as x,y,z."`
	Target string `json:"pin_target,omitempty" label:"视线的目标" jsonschema:"What the camera looked at, as x,y,z."`
	Up     string `json:"pin_up,omitempty" label:"朝上的轴" jsonschema:"The upright axis, y or z."`
}
