// Package palette names a picture's main colours, which is as much as can be said of it without a model.
package palette

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// Colours returns the Chinese names of up to three colours that each cover a tenth of the pictures, the largest first.
func Colours(pictures ...image.Image) []string {
	const grid = 32
	area := map[string]int{}
	for _, picture := range pictures {
		bounds := picture.Bounds()
		for i := range grid * grid {
			area[name(picture.At(bounds.Min.X+i%grid*bounds.Dx()/grid, bounds.Min.Y+i/grid*bounds.Dy()/grid))]++
		}
	}
	maps.DeleteFunc(area, func(_ string, points int) bool { return points*10 < len(pictures)*grid*grid })
	names := slices.SortedFunc(maps.Keys(area), func(a, b string) int { return cmp.Or(area[b]-area[a], cmp.Compare(a, b)) })
	return names[:min(len(names), 3)]
}

func name(c color.Color) string {
	red, green, blue, _ := c.RGBA()
	r, g, b := float64(red)/0xffff, float64(green)/0xffff, float64(blue)/0xffff
	value := max(r, g, b)
	saturation := (value - min(r, g, b)) / value
	hue := math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)*180/math.Pi+360, 360)
	reddish := hue < 15 || hue >= 335
	switch {
	case value < 0.18:
		return "黑色"
	case saturation < 0.15 && value > 0.85:
		return "白色"
	case saturation < 0.15:
		return "灰色"
	case reddish && saturation < 0.5 && value > 0.7, hue >= 300 && hue < 335 && value > 0.7:
		return "粉色"
	case reddish:
		return "红色"
	case hue < 50 && value < 0.65:
		return "棕色"
	case hue < 40:
		return "橙色"
	case hue < 68:
		return "黄色"
	case hue < 165:
		return "绿色"
	case hue < 195:
		return "青色"
	case hue < 260:
		return "蓝色"
	}
	return "紫色"
}
