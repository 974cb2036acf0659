package toy

import (
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const caption = "S A M P L E"

// label writes the caption under the toy, where a square crop keeps it.
func label(img *image.RGBA) {
	side := float64(min(img.Rect.Dx(), img.Rect.Dy()))
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: side * .034, DPI: 72})
	if err != nil {
		panic(err)
	}
	pen := font.Drawer{Dst: img, Src: image.NewUniform(color.NRGBA{40, 36, 34, 150}), Face: face}
	pen.Dot = fixed.P(img.Rect.Dx()/2, img.Rect.Dy()/2+int(side*.445))
	pen.Dot.X -= pen.MeasureString(caption) / 2
	pen.DrawString(caption)
}
