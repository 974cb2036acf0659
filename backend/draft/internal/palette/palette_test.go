package palette

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
)

func TestTheLargestColoursAreNamed(t *testing.T) {
	for want, rgb := range map[string][3]uint8{
		"红色": {200, 16, 46}, "橙色": {255, 130, 0}, "黄色": {250, 215, 30}, "绿色": {40, 150, 70}, "青色": {30, 190, 190}, "蓝色": {30, 80, 200},
		"紫色": {120, 50, 160}, "粉色": {255, 180, 200}, "棕色": {120, 75, 40}, "黑色": {0, 0, 0}, "灰色": {128, 128, 130},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 100, 10))
		draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(picture, image.Rect(0, 0, 70, 10), image.NewUniform(color.RGBA{rgb[0], rgb[1], rgb[2], 255}), image.Point{}, draw.Src)
		draw.Draw(picture, image.Rect(95, 0, 100, 10), image.NewUniform(color.RGBA{0, 255, 0, 255}), image.Point{}, draw.Src)
		if got := Colours(picture); !slices.Equal(got, []string{want, "白色"}) {
			t.Errorf("%v on white is %v, want %s", rgb, got, want)
		}
	}
}
