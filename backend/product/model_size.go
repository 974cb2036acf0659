package product

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// SizeCheck sets a model's measured height against the brief's.
type SizeCheck struct {
	Words string `json:"words"`
	// Off marks a height that differs from the brief's by more than a fiftieth.
	Off bool `json:"off,omitempty"`
}

// CheckSize measures the tallest 3D file, since the others may be its parts. It is zero while none has been read.
func CheckSize(files []asset.Asset, briefSize string) SizeCheck {
	var tallest asset.Mesh
	var count int
	for _, file := range files {
		if file.IsModel() {
			count++
			if count == 1 || file.Mesh.Height() > tallest.Height() {
				tallest = *file.Mesh
			}
		}
	}
	if count == 0 {
		return SizeCheck{}
	}
	check := checkHeight(tallest, briefSize)
	if count > 1 {
		check.Words += "（按最高的那个文件算）"
	}
	return check
}

func checkHeight(m asset.Mesh, briefSize string) SizeCheck {
	words := "高 " + Millimetres(m.Height()) + " mm"
	wanted := heightIn(briefSize)
	switch {
	case briefSize == "":
		return SizeCheck{Words: words}
	case wanted == 0:
		return SizeCheck{Words: words + "，需求是「" + text.Clip(briefSize, 40) + "」"}
	case near(m.Height(), wanted, 0.02):
		return SizeCheck{Words: words + "，符合需求的 " + Millimetres(wanted) + " mm"}
	}
	return SizeCheck{Words: words + "，需求是 " + Millimetres(wanted) + " mm" + likelyCause(m, wanted), Off: true}
}

var unitSlips = []struct {
	factor float64
	unit   string
}{{10, "厘米"}, {25.4, "英寸"}, {1000, "米"}}

// likelyCause names a slip in exporting that would explain the height.
func likelyCause(m asset.Mesh, wanted float64) string {
	for _, slip := range unitSlips {
		if near(m.Height()*slip.factor, wanted, 0.15) || near(m.Height()/slip.factor, wanted, 0.15) {
			return "。差了约 " + Millimetres(slip.factor) + " 倍，导出时可能弄混了" + slip.unit + "和毫米"
		}
	}
	for axis, size := range m.Size {
		if near(size, wanted, 0.02) {
			return "。沿 " + string("XYZ"[axis]) + " 轴是 " + Millimetres(size) + " mm，模型可能是躺着导出的"
		}
	}
	return ""
}

func near(value, wanted, share float64) bool { return math.Abs(value-wanted) <= share*wanted }

// Millimetres writes a length with one decimal, or with three figures if it is under ten.
func Millimetres(length float64) string {
	decimals := 1
	if length > 0 && length < 10 {
		decimals = 2 - int(math.Floor(math.Log10(length)))
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(length, 'f', decimals, 64), "0"), ".")
}

const markedLength = `\[([\d.]+)\](mm|毫米|cm|厘米|公分)`

var (
	// heightForms are tried in order: a height that is named, one named after its number, and a length that stands alone.
	heightForms = []*regexp.Regexp{
		regexp.MustCompile(`(?:高度?|height|h)[约为是:=(含底座)]*` + markedLength),
		regexp.MustCompile(`(?:^|[^-~–—到至×x*])` + markedLength + `\(?高`),
		regexp.MustCompile(`^约?` + markedLength + `[^\[长宽厚径×x*]*$`),
	}
	// otherHeight matches the height of something that comes with the product.
	otherHeight = regexp.MustCompile(`(?:^|[^含])(?:底座|包装|盒子?)高度?[约为是:=]*` + markedLength)
	lengthRange = regexp.MustCompile(`\](?:mm|毫米|cm|厘米|公分)?[-~–—到至]\[`)
)

// heightIn returns the greatest height that a size names, in millimetres, or 0 unless it plainly names one.
func heightIn(size string) (height float64) {
	words := otherHeight.ReplaceAllString(marked(size), ";")
	if lengthRange.MatchString(words) {
		return 0
	}
	for _, form := range heightForms {
		for _, m := range form.FindAllStringSubmatch(words, -1) {
			length, _ := strconv.ParseFloat(m[1], 64)
			if m[2] != "mm" && m[2] != "毫米" {
				length *= 10
			}
			height = max(height, length)
		}
		if height > 0 {
			break
		}
	}
	return height
}
