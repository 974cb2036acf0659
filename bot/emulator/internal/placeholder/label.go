package placeholder

import (
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const caption = "PLACEHOLDER"

// label writes the caption under the vessel, where a square crop keeps it. unit is the picture's shorter side.
func label(img *image.RGBA, unit float64) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: unit * .07, DPI: 72})
	if err != nil {
		panic(err)
	}
	pen := font.Drawer{Dst: img, Src: image.NewUniform(color.NRGBA{40, 40, 48, 190}), Face: face}
	pen.Dot = fixed.P(img.Rect.Dx()/2, img.Rect.Dy()/2+int(unit*.42))
	pen.Dot.X -= pen.MeasureString(caption) / 2
	pen.DrawString(caption)
}
