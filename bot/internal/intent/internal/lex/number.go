package lex

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const numeral = `(?:\d{1,9}|[零〇一二两三四五六七八九十百千万]{1,9})`

var (
	digitValues = map[rune]int{
		'零': 0, '〇': 0, '一': 1, '二': 2, '两': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9,
	}
	unitValues = map[rune]int{'十': 10, '百': 100, '千': 1000, '万': 10000}

	ordinalForm = regexp.MustCompile(`^(?:第 ?(` + numeral + `) ?([张个版幅款号轮次条批]?)|` +
		`(?:图|方案|image|option|concept|no\.|#) ?(\d{1,3}|[一二三四五六七八九十]))`)
	amountForm = regexp.MustCompile(`^([¥￥] ?)?(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|` + numeral + `|几)` +
		`([千万]|[kw]\b)?( ?(?:元|块钱|块|rmb|[张版幅个件只套份款种批组条轮次]|pcs|[cm]m|厘米|毫米))?`)
	englishNumbers = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
	}
	englishOrdinals = map[string]int{"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
)

func startsNumeral(r rune) bool {
	_, digit := digitValues[r]
	return digit || isDigit(r) || r == '十'
}

// numeralValue reads Arabic or Chinese numerals, with the spoken short forms: 一千二 is 1200 and 二三 is 23.
func numeralValue(text string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	total, digits, lastUnit := 0, 0, 10
	for _, r := range text {
		switch unit := unitValues[r]; {
		case unit == 10000:
			total, digits, lastUnit = max(total+digits, 1)%unit*unit, 0, unit
		case unit > 0:
			total, digits, lastUnit = total+max(digits, 1)*unit, 0, unit
		case digitValues[r] == 0:
			digits, lastUnit = digits*10, 10
		default:
			digits = digits*10 + digitValues[r]
		}
	}
	return total + digits*lastUnit/10
}

// scanNumber reads an ordinal, a count, a sum of money or a bare number.
func scanNumber(text []rune) Token {
	if !startsNumeral(text[0]) && !isLetter(text[0]) && !strings.ContainsRune("第图方#¥￥几俩", text[0]) {
		return Token{}
	}
	if text[0] == '俩' {
		return numbered(shapeCount, "俩", 2)
	}
	ahead := window(text)
	word := string(text[:run(text, isLetter)])
	if n, ok := englishNumbers[word]; ok {
		return numbered(shapeNumber, word, n)
	}
	if n, ok := englishOrdinals[word]; ok {
		return numbered(shapeOrdinal, word, n)
	}
	if m := ordinalForm.FindStringSubmatch(ahead); m != nil {
		return ordinal(m[0], m[1]+m[3], m[2], strings.TrimPrefix(ahead, m[0]))
	}
	if m := amountForm.FindStringSubmatch(ahead); m != nil {
		return amount(m[0], m[1] != "", scaled(strings.ReplaceAll(m[2], ",", ""), m[3]), strings.TrimSpace(m[4]))
	}
	return Token{}
}

// scaled applies 千 or 万 to Arabic digits by moving the point, which keeps money exact.
func scaled(digits, scale string) string {
	places := map[string]int{"千": 3, "k": 3, "万": 4, "w": 4}[scale]
	if places == 0 || !isDigit(rune(digits[0])) {
		return digits
	}
	whole, fraction, _ := strings.Cut(digits, ".")
	fraction += strings.Repeat("0", places)
	whole = cmp.Or(strings.TrimLeft(whole+fraction[:places], "0"), "0")
	return strings.TrimSuffix(whole+"."+strings.TrimRight(fraction[places:], "0"), ".")
}

func numbered(shape, text string, n int) Token {
	t := shaped(shape, utf8.RuneCountInString(text))
	t.Number = n
	return t
}

func ordinal(whole, digits, measure, rest string) Token {
	// In 图一下 and 图4张 the number does not name a picture.
	following, _ := utf8.DecodeRuneInString(strings.TrimSpace(rest))
	if !strings.HasPrefix(whole, "第") && strings.ContainsRune("下起张版个样般直些批共并点十月号天周", following) {
		return Token{}
	}
	shape := shapeOrdinal
	switch measure {
	case "轮", "次", "批":
		shape = shapeRound
	case "条":
		shape = shapeItem
	}
	return numbered(shape, whole, numeralValue(digits))
}

func amount(whole string, currency bool, digits, unit string) Token {
	arabic := isDigit(rune(digits[0]))
	shape := shapeNumber
	switch {
	case digits == "几" && (unit == "张" || unit == "版" || unit == "幅"):
		shape = shapeVersions
	case digits == "几" && unit != "", strings.ContainsAny(unit, "批组条轮次"):
		shape = shapeSome
	case currency || unit == "元" || unit == "块" || unit == "块钱" || unit == "rmb":
		shape = shapeMoney
	case unit == "张" || unit == "版" || unit == "幅":
		shape = shapeSheets
	case digits == "一" && (unit == "个" || unit == "份"):
		shape = shapeSome // an article, as in 打一个白模
	case strings.HasSuffix(unit, "m") || strings.HasSuffix(unit, "米"):
		shape = shapeText
	case unit != "":
		shape = shapeCount
	case !arabic && !strings.ContainsAny(digits, "百千万"):
		shape = shapeText // part of a name, as in 三花猫
	}
	t := numbered(shape, whole, 0)
	if !strings.Contains(digits, ".") {
		t.Number = numeralValue(digits)
	}
	if t.Value = digits; !arabic {
		t.Value = strconv.Itoa(t.Number)
	}
	return t
}
