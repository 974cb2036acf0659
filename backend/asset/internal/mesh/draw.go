package mesh

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
)

const (
	// PictureSide is the width and the height of a drawing.
	PictureSide = 800
	// canvasSide is larger, so that edges come out smooth.
	canvasSide = 2 * PictureSide
	// halfAngle is half the field of view, as in the viewer.
	halfAngle = 15 * math.Pi / 180
	// mostPixels ends the drawing of a file that stacks huge triangles without end.
	mostPixels = 400 * canvasSide * canvasSide
)

var (
	backdrop = color.RGBA{R: 230, G: 230, B: 230, A: 255}
	clay     = Vector{214, 196, 176}
	marker   = color.RGBA{R: 198, G: 40, B: 40, A: 255}
	// lamp is where the light comes from, as the camera sees it: left, above and in front.
	lamp = Vector{-0.4, 0.6, -0.7}.unit()
)

// Camera looks from Eye at Target, with the axis Up, "y" or "z", upright.
type Camera struct {
	Eye, Target Vector
	Up          string
}

// axes returns the directions in which a model with that axis up has its top and its front.
func axes(up string) (top, front Vector) {
	if up == "y" {
		return Vector{0, 1, 0}, Vector{0, 0, 1}
	}
	return Vector{0, 0, 1}, Vector{0, -1, 0}
}

// Portrait returns the camera that shows the whole model from the front, a little from its side and from above.
func (m *Mesh) Portrait(up string) Camera {
	top, front := axes(up)
	from := front.plus(Vector{0.45, 0, 0}).plus(top.times(0.25)).unit()
	return Camera{Eye: m.Centre().plus(from.times(1.05 * m.radius() / math.Sin(halfAngle))), Target: m.Centre(), Up: up}
}

// Facing returns the camera that looks at a point from an eye, or from outside if the eye is at the point itself.
// It reports whether both are where they could be.
func (m *Mesh) Facing(point, eye Vector, up string) (Camera, bool) {
	radius, outward := m.radius(), point.minus(m.Centre())
	if eye.minus(point).length() < radius/1000 {
		_, front := axes(up)
		eye = point.plus(outward.plus(front.times(radius / 100)).unit().times(3 * radius))
	}
	return Camera{Eye: eye, Target: point, Up: up}, outward.length() <= 1.05*radius && eye.minus(point).length() < 1000*radius
}

func (m *Mesh) radius() (radius float64) {
	centre := m.Centre()
	for i := range m.vertices {
		radius = max(radius, m.vertex(uint32(i)).minus(centre).length())
	}
	return radius
}

// Draw returns a picture of the bare shape.
func (m *Mesh) Draw(camera Camera) *image.RGBA {
	c := newCanvas(camera)
	for _, t := range m.triangles {
		if c.pixels < mostPixels {
			c.triangle(c.see(m.vertex(t[0])), c.see(m.vertex(t[1])), c.see(m.vertex(t[2])))
		}
	}
	picture := image.NewRGBA(image.Rect(0, 0, PictureSide, PictureSide))
	draw.ApproxBiLinear.Scale(picture, picture.Rect, c.RGBA, c.Rect, draw.Src, nil)
	return picture
}

// Ring circles the middle of a picture, which is where its camera looks.
func Ring(picture *image.RGBA) {
	const radius, width = 36, 4
	for y := -radius - width; y <= radius+width; y++ {
		for x := -radius - width; x <= radius+width; x++ {
			if math.Abs(math.Hypot(float64(x), float64(y))-radius) <= width {
				picture.SetRGBA(PictureSide/2+x, PictureSide/2+y, marker)
			}
		}
	}
}

type canvas struct {
	*image.RGBA
	// nearness holds one over the depth of what each pixel shows.
	nearness                []float32
	eye, right, top, onward Vector
	near                    float64
	pixels                  int
}

func newCanvas(camera Camera) *canvas {
	sight := camera.Target.minus(camera.Eye)
	c := &canvas{
		RGBA: image.NewRGBA(image.Rect(0, 0, canvasSide, canvasSide)), nearness: make([]float32, canvasSide*canvasSide),
		eye: camera.Eye, onward: sight.unit(), near: sight.length() / 100,
	}
	top, _ := axes(camera.Up)
	if c.right = c.onward.cross(top); c.right.length() < 1e-9 { // From straight above.
		c.right = Vector{1, 0, 0}
	}
	c.right = c.right.unit()
	c.top = c.right.cross(c.onward)
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(backdrop), image.Point{}, draw.Src)
	return c
}

// see returns how far a point is to the camera's right, above it and ahead of it.
func (c *canvas) see(point Vector) Vector {
	offset := point.minus(c.eye)
	return Vector{offset.dot(c.right), offset.dot(c.top), offset.dot(c.onward)}
}

// triangle shades a triangle, and draws the part of it that is ahead of the camera.
func (c *canvas) triangle(corners ...Vector) {
	normal := corners[1].minus(corners[0]).cross(corners[2].minus(corners[0])).unit()
	if normal.dot(corners[0]) > 0 { // Many files have some triangles inside out.
		normal = normal.times(-1)
	}
	lit := clay.times(0.3 + 0.6*max(normal.dot(lamp), 0) + 0.15*math.Abs(normal[2]))
	shade := color.RGBA{R: uint8(lit[0]), G: uint8(lit[1]), B: uint8(lit[2]), A: 255}

	outline := make([]Vector, 0, 4)
	for i, from := range corners {
		to := corners[(i+1)%3]
		if from[2] >= c.near {
			outline = append(outline, project(from))
		}
		if (from[2] >= c.near) != (to[2] >= c.near) {
			outline = append(outline, project(from.plus(to.minus(from).times((c.near-from[2])/(to[2]-from[2])))))
		}
	}
	for i := 2; i < len(outline); i++ {
		c.fill(outline[0], outline[i-1], outline[i], shade)
	}
}

var focalLength = canvasSide / 2 / math.Tan(halfAngle)

// project returns a point's column, row and nearness.
func project(v Vector) Vector {
	return Vector{canvasSide/2 + focalLength*v[0]/v[2], canvasSide/2 - focalLength*v[1]/v[2], 1 / v[2]}
}

func (c *canvas) fill(p, q, r Vector, shade color.RGBA) {
	side := func(a, b Vector, x, y float64) float64 { return (b[0]-a[0])*(y-a[1]) - (b[1]-a[1])*(x-a[0]) }
	area := side(p, q, r[0], r[1])
	if area == 0 {
		return
	}
	left, right := math.Ceil(max(min(p[0], q[0], r[0]), 0)), min(max(p[0], q[0], r[0]), canvasSide-1)
	top, bottom := math.Ceil(max(min(p[1], q[1], r[1]), 0)), min(max(p[1], q[1], r[1]), canvasSide-1)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			c.pixels++
			weights := Vector{side(q, r, x, y), side(r, p, x, y), side(p, q, x, y)}.times(1 / area)
			if weights[0] < 0 || weights[1] < 0 || weights[2] < 0 {
				continue
			}
			nearness, at := float32(weights.dot(Vector{p[2], q[2], r[2]})), int(y)*canvasSide+int(x)
			if nearness > c.nearness[at] {
				c.nearness[at] = nearness
				c.SetRGBA(int(x), int(y), shade)
			}
		}
	}
}
