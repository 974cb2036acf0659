package product

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

func TestABriefsHeightIsReadOnlyWhereItIsPlain(t *testing.T) {
	for size, want := range map[string]float64{
		"高 80 mm，含底座": 80, "8cm": 80, "约 8.5 厘米": 85, "高八厘米": 80, "１２公分高": 120, "H80mm": 80, "100 mm（含底座）": 100,
		"宽 5cm，高度约 9cm": 90, "底座高 5mm，总高 80mm": 80, "含底座高 90 毫米": 90, "高 80mm，包装高 110mm": 80,
		"": 0, "长 120 mm": 0, "高 8-10 cm": 0, "60×45 mm": 0, "直径 58mm": 0, "巴掌大": 0, "高 80": 0, "1/7 比例": 0, "80mm 宽": 0,
	} {
		if got := heightIn(size); got != want {
			t.Errorf("%q is %v mm, want %v", size, got, want)
		}
	}
}

func TestAModelsHeightIsSetAgainstTheBriefs(t *testing.T) {
	standing := func(x, y, z float64) asset.Asset {
		return asset.Asset{Mesh: &asset.Mesh{Size: [3]float64{x, y, z}, Up: "z"}}
	}
	for _, c := range []struct {
		files []asset.Asset
		size  string
		want  SizeCheck
	}{
		{[]asset.Asset{{}}, "高 80 mm", SizeCheck{}},
		{[]asset.Asset{standing(40, 40, 86)}, "高 8 厘米", SizeCheck{"高 86 mm，需求是 80 mm", true}},
		{[]asset.Asset{standing(40, 40, 100.04)}, "100mm", SizeCheck{"高 100 mm，符合需求的 100 mm", false}},
		{[]asset.Asset{standing(4, 4, 8.2)}, "80mm", SizeCheck{"高 8.2 mm，需求是 80 mm。差了约 10 倍，导出时可能弄混了厘米和毫米", true}},
		{[]asset.Asset{standing(2, 2, 3.15)}, "80mm", SizeCheck{"高 3.15 mm，需求是 80 mm。差了约 25.4 倍，导出时可能弄混了英寸和毫米", true}},
		{[]asset.Asset{standing(1, 1, 80000)}, "80mm", SizeCheck{"高 80000 mm，需求是 80 mm。差了约 1000 倍，导出时可能弄混了米和毫米", true}},
		{[]asset.Asset{standing(40, 80, 35)}, "80mm", SizeCheck{"高 35 mm，需求是 80 mm。沿 Y 轴是 80 mm，模型可能是躺着导出的", true}},
		{[]asset.Asset{standing(9, 9, 20), standing(9, 9, 50)}, "长 12cm", SizeCheck{"高 50 mm，需求是「长 12cm」（按最高的那个文件算）", false}},
	} {
		if got := CheckSize(c.files, c.size); got != c.want {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}
