package picture

import (
	"image"

	"github.com/kovidgoyal/imaging"
)

// orientation is the EXIF value that says how stored pixels are turned or mirrored. Unknown values mean upright.
type orientation int

var corrections = map[orientation]func(image.Image) image.Image{
	2: imaging.FlipH,
	3: imaging.Rotate180,
	4: imaging.FlipV,
	5: imaging.Transpose,
	6: imaging.Rotate270,
	7: imaging.Transverse,
	8: imaging.Rotate90,
}

// size turns a stored size into the upright one.
func (o orientation) size(width, height int) (int, int) {
	if o >= 5 && o <= 8 {
		return height, width
	}
	return width, height
}

func (o orientation) upright(img image.Image) image.Image {
	if correct, ok := corrections[o]; ok {
		return correct(img)
	}
	return img
}
