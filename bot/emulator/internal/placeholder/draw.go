// Package placeholder draws stand-ins for generated product pictures: a glazed vessel on a plain backdrop, labelled.
package placeholder

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
)

// profiles give a vessel's radius at even steps from its lip to its foot, as a share of the picture's shorter side.
var profiles = [][]float64{
	{.07, .05, .06, .15, .21, .21, .16, .10},
	{.17, .18, .19, .19, .19, .18, .16, .12},
	{.04, .06, .12, .11, .09, .18, .20, .11},
	{.10, .16, .24, .27, .26, .22, .16, .11},
	{.13, .08, .06, .06, .08, .14, .19, .15},
	{.30, .30, .29, .27, .23, .17, .10, .11},
	{.04, .04, .05, .11, .14, .14, .14, .13},
}

// heights go with the profiles.
var heights = []float64{.60, .42, .62, .44, .62, .30, .64}

const (
	floor       = .26 // how far below the centre the vessel stands
	goldenAngle = 137.508
)

type scene struct {
	profile               []float64
	height, girth         float64
	dip, wave, bands      float64
	wall, table, top, low rgb
}

// Draw returns picture number n. Pictures with nearby numbers differ in both shape and colour.
func Draw(n uint64, width, height int) image.Image {
	s := newScene(n)
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	unit := float64(min(width, height))
	for py := range height {
		y := (float64(py) - float64(height)/2) / unit
		along := (y - floor + s.height) / s.height
		radius := s.radius(along)
		for px := range width {
			x := (float64(px) - float64(width)/2) / unit
			c := s.backdrop(x, y)
			if cover := clamp((radius - math.Abs(x)) * unit); cover > 0 {
				c = c.mix(s.glaze(x/radius, along), cover)
			}
			img.SetRGBA(px, py, color.RGBA{uint8(255 * clamp(c[0])), uint8(255 * clamp(c[1])), uint8(255 * clamp(c[2])), 255})
		}
	}
	label(img, unit)
	return img
}

func newScene(n uint64) scene {
	random := rand.New(rand.NewPCG(n, n))
	hue, shape := math.Mod(float64(n)*goldenAngle, 360), n%uint64(len(profiles))
	return scene{
		profile: profiles[shape], height: heights[shape], girth: .9 + .25*random.Float64(),
		dip: .4 + .3*random.Float64(), wave: .04 * random.Float64(), bands: float64(random.IntN(3) * 45),
		wall: hsl(hue+35, .32, .88), table: hsl(hue+35, .24, .78),
		top: hsl(hue, .48, .52), low: hsl(hue+20, .30, .90),
	}
}

// radius follows a Catmull-Rom curve through the profile, and is 0 above the lip and below the foot.
func (s scene) radius(along float64) float64 {
	if along < 0 || along > 1 {
		return 0
	}
	last := len(s.profile) - 1
	step, t := math.Modf(along * float64(last))
	at := func(offset int) float64 { return s.profile[min(max(int(step)+offset, 0), last)] }
	a, b, c, d := at(-1), at(0), at(1), at(2)
	return s.girth * (b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2)
}

func (s scene) backdrop(x, y float64) rgb {
	c := s.wall.mix(s.table, clamp((y-floor+.12)*25))
	dx, dy := (x-.05)/.26, (y-floor)/.03
	shadow := clamp(1 - (dx*dx+dy*dy)/2)
	return c.scale((1.04 - .25*(x*x+y*y)) * (1 - .35*shadow*shadow))
}

// glaze lights the vessel from the left. across runs from -1 to 1.
func (s scene) glaze(across, along float64) rgb {
	facing := math.Sqrt(clamp(1 - across*across))
	line := along - .04*facing
	c := s.top.mix(s.low, clamp((line-s.dip-s.wave*math.Sin(7*math.Asin(across)))*150))
	light := clamp(.85*facing - .5*across)
	c = c.scale((.58 + .44*light - .1*along) * (1 + .035*math.Sin(line*s.bands)))
	return c.mix(rgb{1, 1, 1}, .4*math.Pow(light, 60))
}

type rgb [3]float64

func (c rgb) mix(other rgb, share float64) rgb {
	for i := range c {
		c[i] += (other[i] - c[i]) * share
	}
	return c
}

func (c rgb) scale(by float64) rgb { return rgb{}.mix(c, by) }

func hsl(hue, saturation, lightness float64) rgb {
	channel := func(offset float64) float64 {
		k := math.Mod(offset+hue/30, 12)
		return lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))
	}
	return rgb{channel(0), channel(8), channel(4)}
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }
