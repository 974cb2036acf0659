package picture

import (
	"image"
	"image/draw"
	"math"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/nrgba"
)

// frame is the room that a preview has. A picture is fitted into a square of side, unless that would make it
// narrower than breadth: a long screenshot must stay legible. Nothing is longer than length.
type frame struct{ side, breadth, length float64 }

var (
	largeFrame  = frame{side: 1600, breadth: 720, length: 12_000} // Feishu takes no longer picture.
	mediumFrame = frame{side: 800, breadth: 360, length: 6000}
	smallFrame  = frame{side: 400, breadth: 180, length: 3000}
)

// fit returns the size of a picture in the frame: never enlarged, and at least one pixel each way.
func (f frame) fit(size image.Point) image.Point {
	long := float64(max(size.X, size.Y))
	short := float64(min(size.X, size.Y))
	scale := min(1, max(f.side/long, f.breadth/short), f.length/long)
	scaled := func(n int) int { return max(1, int(math.Round(float64(n)*scale))) }
	return image.Pt(scaled(size.X), scaled(size.Y))
}

// shrinkingMemory is the most that shrink allocates beside its source: the result, and a copy of up to
// three times that.
func shrinkingMemory(size image.Point) int64 { return (4 + 12) * int64(size.X) * int64(size.Y) }

// shrink returns a copy of img at the given size, on white.
func shrink(img image.Image, size image.Point) image.Image {
	if img.Bounds().Size() == size {
		return onWhite(imaging.Clone(img))
	}
	// The library's resizing holds a copy at the source's full height.
	factor := min(img.Bounds().Dx()/size.X, img.Bounds().Dy()/size.Y)
	if factor >= 3 {
		img = averaged(img, factor)
	}
	return onWhite(imaging.Resize(img, size.X, size.Y, imaging.CatmullRom))
}

// averaged turns each square of factor pixels a side into one pixel, on white. It holds one row of img at a time.
func averaged(img image.Image, factor int) image.Image {
	width := img.Bounds().Dx() / factor
	result := image.NewNRGBA(image.Rect(0, 0, width, img.Bounds().Dy()/factor))
	scanner := nrgba.NewNRGBAScanner(img)
	row := make([]uint8, 4*width*factor)
	sums := make([]int, 4*width)
	for y := range result.Rect.Dy() {
		clear(sums)
		for line := y * factor; line < (y+1)*factor; line++ {
			scanner.Scan(0, line, width*factor, line+1, row)
			for x := range width * factor {
				pixel := row[4*x : 4*x+4]
				sum := sums[4*(x/factor):]
				for channel := range 3 {
					sum[channel] += int(255-pixel[channel]) * int(pixel[3]) // how much darker than white it is
				}
			}
		}
		for i, darkness := range sums {
			result.Pix[y*result.Stride+i] = uint8(255 - darkness/(255*factor*factor))
		}
	}
	return result
}

func onWhite(img image.Image) image.Image {
	if o, ok := img.(interface{ Opaque() bool }); ok && o.Opaque() {
		return img
	}
	flat := image.NewRGBA(img.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, img, flat.Rect.Min, draw.Over)
	return flat
}
