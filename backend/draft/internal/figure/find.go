package figure

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const (
	han    = `[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]`
	whole  = `(?:\d+|` + han + `+)`
	number = `(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?: ?[百千万亿]+)?|` + han + `[几多]?` + han + `*(?:点[零一二三四五六七八九]+)?[几多]?|半`
)

// A reader turns a match into a figure. The first pattern that matches at a position wins.
var readers = []struct {
	pattern *regexp.Regexp
	read    func(match []string) Figure
}{
	{at(`[23]d\b|[248]k\b|十二生肖|十二星座|二十四节气|一度|二次元`), func([]string) Figure { return Figure{casual: true} }},
	{at(`(?:https?://|www\.)[!#-'*-;=?-~]*[\w/]`), literal},
	{at(`(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})`), date},
	{at(`(?:(` + whole + `) ?年 ?)?(` + whole + `) ?月 ?(` + whole + `) ?[日号]`), date},
	{at(`(?:[上下本这]+个?)?(?:周|星期|礼拜)[一二三四五六日天末]|下+个?(?:周|星期|月)|[明后]天|明年|[月年][底初]`), literal},
	{at(`#[0-9a-f]{6}\b|[a-z]+-?\d+`), literal},
	{at(`(百分之|[¥$]|rmb|usd)? ?(` + number + `)(?: ?(` + unitPattern + `)(半)?)?`), amount},
}

func at(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) }

// Find returns the figures of a text, in order.
func Find(s string) []Figure {
	folded, origin := fold(s)
	var (
		figures []Figure
		next    int
	)
	for i, r := range folded {
		if i < next || r == ' ' {
			continue
		}
		if figure, length := readAt(folded, i); length > 0 {
			next = i + length
			figure.Start = origin[i]
			figure.End = origin[next]
			figures = append(figures, figure)
		}
	}
	shareUnits(s, figures)
	return figures
}

func readAt(folded string, i int) (figure Figure, length int) {
	rest := folded[i:]
	if rest[0] == 'x' && i > 0 && joinsSides.MatchString(folded[max(0, i-4):i]) {
		return figure, 0 // The x of 10x8 starts no code.
	}
	for _, reader := range readers {
		match := reader.pattern.FindStringSubmatch(rest)
		if match != nil {
			return reader.read(match), len(match[0])
		}
	}
	return figure, 0
}

// fold removes differences of case and width. Origin maps each byte of the result, and its end, to a byte of s.
func fold(s string) (string, []int) {
	var (
		folded strings.Builder
		origin []int
	)
	for i, r := range s {
		plain := text.Fold(string(r))
		if r == '，' || r >= '①' && r <= '⑳' { // Neither is part of a number.
			plain = "、"
		}
		folded.WriteString(plain)
		origin = append(origin, slices.Repeat([]int{i}, len(plain))...)
	}
	return folded.String(), append(origin, len(s))
}

var spelling = strings.NewReplacer("星期", "周", "礼拜", "周", "个", "", "这", "本")

func literal(match []string) Figure {
	if strings.Contains(match[0], ".") {
		return Figure{key: match[0]}
	}
	written := strings.ReplaceAll(spelling.Replace(match[0]), "-", "")
	return Figure{key: written, implies: []string{strings.TrimLeft(written, "abcdefghijklmnopqrstuvwxyz")}}
}

func date(match []string) Figure {
	year, month, day := scaled(match[1], 1), scaled(match[2], 1), scaled(match[3], 1)
	return Figure{
		key:     year + "/" + month + "/" + day,
		implies: []string{"/" + month + "/" + day, year + "年", month + "月", day + "日"},
	}
}

func amount(match []string) Figure {
	sign, digits, name, half := match[1], match[2], strings.TrimSpace(match[3]), match[4]
	value, known := parse(digits)
	inWords := digits[0] > '9'
	if name == "块" && value < 10 { // 两块污渍 is no price.
		name = "个"
	}
	if name == "" {
		name = sign
	}
	unit, measured := units[name]
	if !measured {
		// A bare number bears out a count, but no size or price: that would invent the unit.
		plain := scaled(digits, 1)
		small := len([]rune(digits)) == 1 || !known || value < 10
		return Figure{key: plain, implies: []string{plain + string(pieces)}, casual: inWords && small}
	}
	figure := Figure{Dimension: unit.dimension, implies: []string{scaled(digits, 1)}}
	figure.key = scaled(digits, unit.size) + string(unit.dimension)
	if half != "" {
		figure.key = format((value+0.5)*unit.size) + string(unit.dimension)
	}
	figure.casual = inWords && (unit.dimension == pieces && value < 10 || unit.counts && value <= 1)
	return figure
}

var (
	joinsSides = regexp.MustCompile(`(?:\d|[mc]m) ?$`)
	joiner     = regexp.MustCompile(`^(?:[x×*~\-–—到至]|乘以?)$`)
)

// shareUnits gives the unit at the end of 10×8×6 cm or 两到三毫米 to the numbers before it.
func shareUnits(s string, figures []Figure) {
	suffix := ""
	for i := len(figures) - 1; i > 0; i-- {
		before, figure := &figures[i-1], figures[i]
		match := unitAtEnd.FindString(text.Fold(s[figure.Start:figure.End]))
		if match != "" {
			suffix = match
		}
		if before.Dimension != "" || !joiner.MatchString(text.Key(s[before.End:figure.Start])) {
			suffix = ""
		}
		if suffix != "" {
			shared, _ := readAt(text.Fold(s[before.Start:before.End])+suffix, 0)
			shared.Start = before.Start
			shared.End = before.End
			*before = shared
		}
	}
}
