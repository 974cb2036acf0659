package picture

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// maxProfileSize is above the largest print profiles.
const maxProfileSize = 4 << 20

// colourSpace is given by an ICC profile or by the code points of ITU-T H.273. The zero value is sRGB.
type colourSpace struct {
	profile             []byte
	primaries, transfer uint8
}

// unspecified is the code point that says nothing. Those below it mean sRGB.
const unspecified = 2

func (c colourSpace) isGiven() bool { return len(c.profile) > 0 || c.primaries > unspecified }

// toSRGB converts img, perhaps in place. Like a browser, it ignores a colour space that it cannot use.
func (c colourSpace) toSRGB(img image.Image) (converted image.Image) {
	defer func() {
		if recover() != nil {
			converted = img
		}
	}()
	if len(c.profile) == 0 {
		return c.convertPrimaries(img)
	}
	if !tagsFit(c.profile) {
		return img
	}
	profile, err := icc.NewProfileReader(bytes.NewReader(c.profile)).ReadProfile()
	if err != nil {
		return img
	}
	converted, err = imaging.ConvertToSRGB(profile, imaging.Relative, true, img)
	if err != nil {
		return img
	}
	return converted
}

// tagsFit reports whether a profile holds all that it claims. The reader would allocate gigabytes on its word.
func tagsFit(profile []byte) bool {
	const tableStart, entrySize = 132, 12
	if len(profile) < tableStart || len(profile) > maxProfileSize {
		return false
	}
	count := bigEndian(profile[tableStart-4 : tableStart])
	table := profile[tableStart:]
	if count*entrySize > uint64(len(table)) {
		return false
	}
	for entry := range slices.Chunk(table[:count*entrySize], entrySize) {
		offset := bigEndian(entry[4:8])
		size := bigEndian(entry[8:])
		if offset < tableStart+count*entrySize || offset+size > uint64(len(profile)) {
			return false
		}
	}
	for _, curve := range bytes.Split(table, []byte("curv\x00\x00\x00\x00"))[1:] { // curves also nest inside other tags
		if len(curve) >= 4 && 2*bigEndian(curve[:4]) > uint64(len(profile)) {
			return false
		}
	}
	return true
}

func (c colourSpace) convertPrimaries(img image.Image) image.Image {
	if c.primaries <= unspecified {
		return img
	}
	space := meta.SRGB
	space.ColorPrimaries = c.primaries
	if c.transfer > unspecified {
		space.TransferCharacteristics = c.transfer
	}
	pipeline := space.PipelineToSRGB()
	if pipeline == nil {
		return img
	}
	return imaging.AdjustFunc(img, func(p color.NRGBA) color.NRGBA {
		r, g, b := pipeline.Transform(float64(p.R)/255, float64(p.G)/255, float64(p.B)/255)
		return color.NRGBA{R: sample(r * 255), G: sample(g * 255), B: sample(b * 255), A: p.A}
	})
}

// expandVideoRange stretches luma from 16–235 and chroma from 16–240 to the full range that image.YCbCr assumes.
func expandVideoRange(img *image.YCbCr) {
	for i, y := range img.Y {
		img.Y[i] = sample((float64(y) - 16) * 255 / 219)
	}
	for _, plane := range [][]uint8{img.Cb, img.Cr} {
		for i, c := range plane {
			plane[i] = sample((float64(c)-128)*255/224 + 128)
		}
	}
}

// lumaWeights holds the shares of red and blue in luma, for the H.273 matrices other than image.YCbCr's BT.601.
var lumaWeights = map[uint16]struct{ red, blue float64 }{
	1: {0.2126, 0.0722}, // BT.709
	9: {0.2627, 0.0593}, // BT.2020
}

// applyMatrix turns samples into RGB when image.YCbCr would do so with the wrong matrix.
func applyMatrix(img *image.YCbCr, matrix uint16) image.Image {
	const identity = 0 // The planes are green, blue and red, as in a lossless picture.
	k, ok := lumaWeights[matrix]
	if !ok && matrix != identity {
		return img
	}
	rgb := image.NewRGBA(img.Rect)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			p := img.YCbCrAt(x, y)
			if matrix == identity {
				rgb.SetRGBA(x, y, color.RGBA{R: p.Cr, G: p.Y, B: p.Cb, A: 255})
				continue
			}
			r := float64(p.Y) + 2*(1-k.red)*(float64(p.Cr)-128)
			b := float64(p.Y) + 2*(1-k.blue)*(float64(p.Cb)-128)
			g := (float64(p.Y) - k.red*r - k.blue*b) / (1 - k.red - k.blue)
			rgb.SetRGBA(x, y, color.RGBA{R: sample(r), G: sample(g), B: sample(b), A: 255})
		}
	}
	return rgb
}

func sample(v float64) uint8 {
	return uint8(max(0, min(255, v+0.5)))
}
