// Package chinese reads numbers, sums of money and dates as people write them in Chinese. It does no I/O.
//
// Each Scan function reads the start of a text that is in lower case and half width, and returns how many bytes it
// took. That is zero when the text starts with something else.
package chinese

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Number is an exact decimal, such as 12.5. The zero Number is no number.
type Number string

// Int returns a whole number, or 0 for any other.
func (n Number) Int() int {
	whole, _ := strconv.Atoi(string(n))
	return whole
}

// Float returns the nearest binary fraction.
func (n Number) Float() float64 {
	value, _ := strconv.ParseFloat(string(n), 64)
	return value
}

var (
	digits = map[rune]int64{
		'〇': 0, '零': 0, '一': 1, '二': 2, '两': 2, '三': 3, '四': 4, '五': 5, '六': 6, '七': 7, '八': 8, '九': 9,
		'壹': 1, '贰': 2, '叁': 3, '肆': 4, '伍': 5, '陆': 6, '柒': 7, '捌': 8, '玖': 9,
	}
	units = map[rune]int64{'十': 10, '拾': 10, '百': 100, '佰': 100, '千': 1000, '仟': 1000, 'k': 1000, '万': 1e4, 'w': 1e4, '亿': 1e8}

	arabic   = regexp.MustCompile(`^(?:\d{1,3}(?:,\d{3})+\b|\d{1,18})(?:\.\d{1,9})?`)
	fraction = regexp.MustCompile(`^点([零一二三四五六七八九]{1,4}|\d{1,4})`)
	// In 三千一个 the 一 means "each".
	each = regexp.MustCompile(`^一[个只件套款次盒台副]`)
)

// numeral is a number that is being read from left to right.
type numeral struct {
	// total holds what 万 or 亿 has closed, section what a smaller unit has, and open the digits since.
	total, section, open *big.Rat
	// short marks an open digit that takes the next smaller unit, as the 8 of 3万8 does.
	short    bool
	lastUnit int64
}

// ScanNumber reads 3000, 1,200.5, 两万三, 3万8, 2.6w, 1k2 or 十二点五.
func ScanNumber(text string) (Number, int) {
	n := numeral{total: new(big.Rat), section: new(big.Rat)}
	length := 0
	for {
		step := n.read(text[length:], length == 0)
		if step == 0 {
			break
		}
		length += step
	}
	if length == 0 {
		return "", 0
	}
	return decimal(n.value()), length
}

// ParseNumber reads a text that is one number and nothing else.
func ParseNumber(text string) (Number, bool) {
	n, length := ScanNumber(text)
	return n, length > 0 && length == len(text)
}

// Digits rewrites Chinese digits one by one, for a number that is spelled out, such as 二〇二七.
func Digits(text string) string {
	return strings.Map(func(r rune) rune {
		if digit, ok := digits[r]; ok {
			return '0' + rune(digit)
		}
		return r
	}, text)
}

// read takes the next piece of the number, and returns its length.
func (n *numeral) read(text string, first bool) int {
	r, size := utf8.DecodeRuneInString(text)
	digit, isDigit := digits[r]
	switch {
	case units[r] > 0:
		return n.readUnit(text, first)
	case !first && fraction.MatchString(text):
		return n.readFraction(fraction.FindStringSubmatch(text))
	case n.open != nil, !first && each.MatchString(text):
		return 0
	case isDigit && digit == 0 && !first:
		n.lastUnit = 0
		return size
	case isDigit:
		n.open = big.NewRat(digit, 1)
		n.short = true
		return size
	}
	written := arabic.FindString(text)
	n.open, _ = new(big.Rat).SetString(strings.ReplaceAll(written, ",", ""))
	n.short = len(written) == 1
	return len(written)
}

func (n *numeral) readUnit(text string, first bool) int {
	r, size := utf8.DecodeRuneInString(text)
	unit := units[r]
	startsWord := size == 1 && len(text) > 1 && text[1] >= 'a' && text[1] <= 'z' // As in 2kg.
	switch {
	case startsWord:
		return 0
	case n.open == nil && unit == 10 && (first || n.lastUnit != 10):
		n.open = big.NewRat(1, 1)
	case n.open == nil && unit >= 1e4 && n.section.Sign() > 0:
		n.open = new(big.Rat)
	case n.open == nil:
		return 0
	}
	if unit < 1e4 {
		n.section.Add(n.section, n.open.Mul(n.open, big.NewRat(unit, 1)))
	} else {
		n.section.Add(n.section, n.open)
		n.total.Add(n.total, n.section.Mul(n.section, big.NewRat(unit, 1)))
		n.section = new(big.Rat)
	}
	n.open = nil
	n.lastUnit = unit
	return size
}

func (n *numeral) readFraction(found []string) int {
	part, _ := new(big.Rat).SetString("0." + Digits(found[1])) // The pattern holds only digits.
	if n.open != nil {
		part.Add(part, n.open)
	}
	n.open = part
	n.short = false
	return len(found[0])
}

func (n *numeral) value() *big.Rat {
	sum := new(big.Rat).Add(n.total, n.section)
	switch {
	case n.open == nil:
		return sum
	case n.short && n.lastUnit > 10:
		return sum.Add(sum, n.open.Mul(n.open, big.NewRat(n.lastUnit/10, 1)))
	}
	return sum.Add(sum, n.open)
}

func decimal(value *big.Rat) Number {
	places, _ := value.FloatPrec() // It was read from a decimal, so it is one.
	return Number(value.FloatString(places))
}
