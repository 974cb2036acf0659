package figure

import (
	"strconv"
	"strings"
)

var (
	toDigits = strings.NewReplacer(
		"零", "0", "〇", "0", "一", "1", "二", "2", "两", "2", "三", "3", "四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9",
		"壹", "1", "贰", "2", "叁", "3", "肆", "4", "伍", "5", "陆", "6", "柒", "7", "捌", "8", "玖", "9",
		"拾", "十", "佰", "百", "仟", "千", "点", ".", "半", "0.5", ",", "", " ", "",
	)
	powers = map[rune]float64{'十': 10, '百': 100, '千': 1e3, '万': 1e4, '亿': 1e8}
)

// parse reads a number in digits, in Chinese or in both. It does not know a vague one, such as 两三 or 十几.
func parse(written string) (value float64, known bool) {
	digits := toDigits.Replace(written)
	if strings.ContainsAny(digits, "几多") || strings.HasPrefix(digits, "千万") || strings.HasPrefix(digits, "万") {
		return 0, false
	}
	var total, section, power float64
	start := 0
	for i, r := range digits {
		if powers[r] == 0 {
			continue
		}
		n, err := strconv.ParseFloat(digits[start:i], 64)
		if power, start = powers[r], i+len(string(r)); err != nil && (power < 1e4 || section == 0) {
			n = 1 // 十二 has no digit before its ten.
		}
		if power < 1e4 {
			section += n * power
		} else {
			total, section = total+(section+n)*power, 0
		}
	}
	rest := digits[start:]
	if written[0] > '9' && len(rest) == 2 && rest[0] != '0' && rest[0] != '.' {
		return 0, false
	}
	n, _ := strconv.ParseFloat(rest, 64) // Nothing left is zero.
	if power > 10 && len(rest) == 1 {
		n *= power / 10 // 三千五 is 3500.
	}
	return total + section + n, true
}

// scaled returns the one spelling of a number times a unit's size. A vague number stays as it was written.
func scaled(written string, size float64) string {
	if written == "" {
		return ""
	}
	if value, known := parse(written); known {
		return format(value * size)
	}
	return written + "×" + format(size)
}

// format rounds, so that 1.1 cm is 11 mm in spite of binary fractions.
func format(value float64) string { return strconv.FormatFloat(value, 'g', 15, 64) }
