package picture

import (
	"image"

	"github.com/kovidgoyal/imaging"
)

// orientation is the EXIF value that says what makes stored pixels upright. Unknown values mean that they are.
type orientation int

const (
	asStored orientation = iota + 1
	flipLeftToRight
	turnOver
	flipTopToBottom
	transpose
	turnRight
	transverse
	turnLeft
)

var corrections = map[orientation]func(image.Image) image.Image{
	flipLeftToRight: imaging.FlipH,
	turnOver:        imaging.Rotate180,
	flipTopToBottom: imaging.FlipV,
	transpose:       imaging.Transpose,
	turnRight:       imaging.Rotate270,
	transverse:      imaging.Transverse,
	turnLeft:        imaging.Rotate90,
}

func (h header) uprightSize() image.Point {
	size := image.Pt(h.width, h.height)
	for _, turn := range h.turns {
		if turn >= transpose && turn <= turnLeft {
			size = image.Pt(size.Y, size.X)
		}
	}
	return size
}

func (h header) upright(img image.Image) image.Image {
	for _, turn := range h.turns {
		if correct, ok := corrections[turn]; ok {
			img = correct(img)
		}
	}
	return img
}
