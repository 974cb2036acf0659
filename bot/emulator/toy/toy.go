// Package toy draws the demo's pictures and models: small animal figures, made of ellipsoids and labelled as samples.
package toy

import "math"

// Toy is a figure about one unit tall. It stands on y = 0 and faces along z.
type Toy []part

// part is an ellipsoid, tilted about the z axis by an angle in radians.
type part struct {
	at, size vec
	tilt     float64
	colour   Colour
}

// Colour is 0xRRGGBB, in sRGB.
type Colour uint32

func (c Colour) linear() vec {
	encoded := vec{float64(c >> 16 & 0xff), float64(c >> 8 & 0xff), float64(c & 0xff)}.times(1.0 / 255)
	return encoded.by(encoded)
}

// pair is a part and its mirror image.
func pair(p part) Toy {
	mirrored := p
	mirrored.at.x = -p.at.x
	mirrored.tilt = -p.tilt
	return Toy{p, mirrored}
}

// patch is a thin part that lies on the front of another, at an offset from its middle.
func (p part) patch(x, y, width, height, raised float64, colour Colour) part {
	across, up := x/p.size.x, y/p.size.y
	depth := p.size.z * math.Sqrt(max(0, 1-across*across-up*up))
	thickness := raised + 0.6*min(width, height)
	return part{at: p.at.plus(vec{x, y, depth - thickness + raised}), size: vec{width, height, thickness}, colour: colour}
}

func (p part) tilted(angle float64) part {
	p.tilt = angle
	return p
}

type vec struct{ x, y, z float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) by(b vec) vec        { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) over(b vec) vec      { return vec{a.x / b.x, a.y / b.y, a.z / b.z} }
func (a vec) times(n float64) vec { return vec{a.x * n, a.y * n, a.z * n} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) unit() vec           { return a.times(1 / math.Sqrt(a.dot(a))) }

func (a vec) aboutZ(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{a.x*cos - a.y*sin, a.x*sin + a.y*cos, a.z}
}
