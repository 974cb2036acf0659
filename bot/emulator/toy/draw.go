package toy

import (
	"image"
	"image/color"
	"math"
	"slices"
)

// Shot says how a toy is pictured.
type Shot struct {
	Width, Height int
	Backdrop      Colour
	// Turn is how far the toy faces to the right, in radians.
	Turn float64
}

// The picture's shorter side spans so many units, and its middle is so high above the floor.
const (
	span   = 1.42
	middle = .47
	// lookDown is the camera's angle.
	lookDown = .14
)

var (
	keyLight  = vec{-.45, .65, .62}.unit()
	highlight = keyLight.plus(vec{0, 0, 1}).unit()
)

// solid is a part as the camera sees it. Its axes map the camera's space to that in which the part is a unit ball.
type solid struct {
	at, colour vec
	axes       [3]vec
	reach      float64
	// bulk is the squared radius of a ball that shades as much as the part.
	bulk float64
}

func (s *solid) toBall(v vec) vec { return vec{s.axes[0].dot(v), s.axes[1].dot(v), s.axes[2].dot(v)} }

type scene struct {
	Shot

	solids []solid
	// bulky are the solids that are large enough to shade others.
	bulky []*solid
}

// Draw pictures a toy.
func (t Toy) Draw(shot Shot) *image.RGBA {
	s := newScene(t, shot)
	img := image.NewRGBA(image.Rect(0, 0, shot.Width, shot.Height))
	above := make([]*solid, shot.Width)
	for row := range shot.Height {
		var left *solid
		for column := range shot.Width {
			x, y := s.place(float64(column), float64(row))
			hit, depth := s.trace(x, y)
			c := s.shade(hit, vec{x, y, depth})
			if hit != left || hit != above[column] {
				c = s.smoothed(column, row)
			}
			left = hit
			above[column] = hit
			img.SetRGBA(column, row, color.RGBA{encode(c.x), encode(c.y), encode(c.z), 255})
		}
	}
	label(img)
	return img
}

func encode(linear float64) uint8 { return uint8(255 * math.Sqrt(min(linear, 1))) }

func newScene(t Toy, shot Shot) *scene {
	turnSin, turnCos := math.Sincos(shot.Turn)
	downSin, downCos := math.Sincos(lookDown)
	seen := func(v vec) vec {
		v = vec{v.x*turnCos + v.z*turnSin, v.y, v.z*turnCos - v.x*turnSin}
		return vec{v.x, v.y*downCos - v.z*downSin, v.y*downSin + v.z*downCos}
	}
	s := &scene{Shot: shot, solids: make([]solid, len(t))}
	for i, p := range t {
		s.solids[i] = solid{
			at: seen(p.at), colour: p.colour.linear(), reach: max(p.size.x, p.size.y, p.size.z),
			bulk: math.Pow(p.size.x*p.size.y*p.size.z, 2.0/3),
			axes: [3]vec{
				seen(vec{1, 0, 0}.over(p.size).aboutZ(p.tilt)), seen(vec{0, 1, 0}.over(p.size).aboutZ(p.tilt)), seen(vec{0, 0, 1}.over(p.size)),
			},
		}
		if slices.Min([]float64{p.size.x, p.size.y, p.size.z}) >= .05 {
			s.bulky = append(s.bulky, &s.solids[i])
		}
	}
	return s
}

func (s *scene) place(column, row float64) (x, y float64) {
	scale := span / float64(min(s.Width, s.Height))
	return (column - float64(s.Width)/2) * scale, middle - (row-float64(s.Height)/2)*scale
}

// smoothed averages nine points of a pixel that lies on an edge.
func (s *scene) smoothed(column, row int) (sum vec) {
	for i := range 9 {
		x, y := s.place(float64(column)-float64(i%3)/3, float64(row)-float64(i/3)/3)
		hit, depth := s.trace(x, y)
		sum = sum.plus(s.shade(hit, vec{x, y, depth}))
	}
	return sum.times(1.0 / 9)
}

// trace returns the nearest solid at a point, or nil, and how near it is.
func (s *scene) trace(x, y float64) (nearest *solid, depth float64) {
	depth = math.Inf(-1)
	if math.Abs(x) > .45 {
		return nil, depth
	}
	for i := range s.solids {
		one := &s.solids[i]
		if math.Abs(y-one.at.y) > one.reach || math.Abs(x-one.at.x) > one.reach {
			continue
		}
		from, along := one.toBall(vec{x - one.at.x, y - one.at.y, 0}), vec{one.axes[0].z, one.axes[1].z, one.axes[2].z}
		a, b := along.dot(along), from.dot(along)
		square := b*b - a*(from.dot(from)-1)
		if square <= 0 {
			continue
		}
		if z := one.at.z + (math.Sqrt(square)-b)/a; z > depth {
			nearest = one
			depth = z
		}
	}
	return nearest, depth
}

func (s *scene) shade(hit *solid, at vec) vec {
	if hit == nil {
		shadow := max(0, 1-(at.x-.04)*(at.x-.04)/.16-(at.y+.005)*(at.y+.005)/.006)
		falloff := (at.x+.2)*(at.x+.2) + (at.y-.7)*(at.y-.7)
		return s.Backdrop.linear().times(max(0, 1.04-.16*falloff) * (1 - .6*shadow*shadow))
	}
	ball := hit.toBall(at.minus(hit.at))
	normal := hit.axes[0].times(ball.x).plus(hit.axes[1].times(ball.y)).plus(hit.axes[2].times(ball.z)).unit()
	open := 1.0
	for _, other := range s.bulky {
		if other != hit {
			toward := other.at.minus(at)
			distance := max(toward.dot(toward), other.bulk)
			open *= 1 - .75*max(0, normal.dot(toward))/math.Sqrt(distance)*other.bulk/distance
		}
	}
	lit := max(0, (normal.dot(keyLight)+.45)/1.45)
	light := vec{1, .96, .9}.times(.68 * lit).plus(s.Backdrop.linear().times(.2)).plus(vec{.22, .22, .24})
	gloss := max(0, normal.dot(highlight))
	for range 6 {
		gloss *= gloss
	}
	return hit.colour.by(light).times(open).plus(vec{1, 1, 1}.times(.22 * gloss))
}
