package figure

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

const pieces Dimension = "pieces"

type unit struct {
	dimension Dimension
	// size is in the dimension's smallest unit, so that 10 cm is 100 mm.
	size float64
	// counts marks a measure word, with which 一 means only "a".
	counts bool
}

var units = func() map[string]unit {
	all := map[string]unit{}
	for names, u := range map[string]unit{
		"mm 毫米": {Length, 1, false}, "cm 厘米 公分": {Length, 10, false}, "m 米": {Length, 1000, false},
		"inch inches 英寸 寸": {Length, 25.4, false},
		"g 克":              {"weight", 1, false}, "斤": {"weight", 500, false}, "kg 千克 公斤": {"weight", 1000, false},
		"ml 毫升":            {"volume", 1, false},
		"¥ rmb 元 块 块钱 人民币": {Money, 1, false}, "毛钱": {Money, 0.1, false}, "$ usd 美元 美金": {"dollars", 1, false},
		"天 个工作日": {"days", 1, false}, "周 星期 个星期": {"days", 7, true}, "个月": {"months", 1, false}, "小时 个小时": {"hours", 1, false},
		"年": {"年", 1, false}, "月": {"月", 1, false}, "日 号": {"日", 1, false}, "岁": {"age", 1, false},
		"% 百分之": {"percent", 1, false}, "倍": {"times", 1, false}, "° 度": {"degrees", 1, false},
		"个 只 条 张 片 根 处 项 份 家": {pieces, 1, true}, "件 套 pcs": {pieces, 1, true},
		"款": {"variants", 1, true}, "轮": {"rounds", 1, true},
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = u
		}
	}
	return all
}()

// unitPattern tries the longest names first. A single letter must end its word.
var unitPattern = func() string {
	names := slices.SortedFunc(maps.Keys(units), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
		if name == "m" || name == "g" {
			names[i] += `\b`
		}
	}
	return strings.Join(names, "|")
}()

var unitAtEnd = regexp.MustCompile(`(?:` + unitPattern + `)$`)
