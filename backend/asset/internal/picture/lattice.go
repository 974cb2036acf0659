package picture

import (
	"image"
	"image/color"

	"github.com/kovidgoyal/imaging"
)

// A lattice holds every fifth level of red, green and blue.
const (
	latticeStep = 5
	latticeSide = 255/latticeStep + 1
)

// convertQuickly is toSRGB for an RGB picture. Converting a colour takes six powers, so a large picture has only
// the lattice's colours converted, and its own read off between them.
func (c colourSpace) convertQuickly(img image.Image) image.Image {
	lattice := image.Rect(0, 0, latticeSide, latticeSide*latticeSide)
	if !c.isGiven() || img.Bounds().Dx()*img.Bounds().Dy() <= lattice.Dx()*lattice.Dy() {
		return c.toSRGB(img)
	}
	colours := image.NewNRGBA(lattice)
	for y := range lattice.Dy() {
		for x := range lattice.Dx() {
			green, blue := y%latticeSide, y/latticeSide
			colours.SetNRGBA(x, y, color.NRGBA{uint8(x * latticeStep), uint8(green * latticeStep), uint8(blue * latticeStep), 255})
		}
	}
	converted := imaging.Clone(c.toSRGB(colours))
	return imaging.AdjustFunc(img, func(p color.NRGBA) color.NRGBA { return interpolate(converted.Pix, p) })
}

// interpolate weighs the eight colours of the lattice that surround p.
func interpolate(lattice []uint8, p color.NRGBA) color.NRGBA {
	const whole = latticeStep * latticeStep * latticeStep
	var red, green, blue int
	for _, b := range neighbours(p.B) {
		for _, g := range neighbours(p.G) {
			for _, r := range neighbours(p.R) {
				weight := r.weight * g.weight * b.weight
				corner := lattice[4*((b.index*latticeSide+g.index)*latticeSide+r.index):]
				red += weight * int(corner[0])
				green += weight * int(corner[1])
				blue += weight * int(corner[2])
			}
		}
	}
	return color.NRGBA{uint8((red + whole/2) / whole), uint8((green + whole/2) / whole), uint8((blue + whole/2) / whole), p.A}
}

type neighbour struct{ index, weight int }

func neighbours(level uint8) [2]neighbour {
	below, beyond := int(level)/latticeStep, int(level)%latticeStep
	return [2]neighbour{{below, latticeStep - beyond}, {min(below+1, latticeSide-1), beyond}}
}
