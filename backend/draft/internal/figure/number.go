package figure

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
)

// bare holds the numbers that have no digit, which only the pattern of a figure can tell from other words.
var bare = map[string]string{"半": "0.5", "百": "100", "千": "1000", "百万": "1000000"}

// parse reads a number in digits, in Chinese or in both. It does not know a vague one, such as 两三 or 十几.
func parse(written string) (value float64, known bool) {
	written = cmp.Or(bare[written], strings.ReplaceAll(written, " ", ""))
	n, known := chinese.ParseNumber(written)
	spelled := chinese.Digits(written)
	if !known && len(spelled) > 2 && strings.Trim(spelled, ".0123456789") == "" {
		n, known = chinese.ParseNumber(spelled)
	}
	if !known {
		return 0, false
	}
	return n.Float(), true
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
