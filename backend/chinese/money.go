package chinese

import (
	"math/big"
	"regexp"
	"strings"
)

const smallDigit = `([0-9一二两三四五六七八九零])`

var (
	currencySign = regexp.MustCompile(`^(?:[¥￥]|rmb) ?`)
	yuanUnit     = regexp.MustCompile(`^ ?(?:块钱|块|元|蚊|rmb)`)
	// smallChange matches the 5 of 12块5, and the 毛5 of 8毛5.
	smallChange = regexp.MustCompile(`^` + smallDigit + `[毛角]?`)
	startsCount = regexp.MustCompile(`^(?:一[个只件套款次盒台副]|\d{3}|\d{1,2}[个只件套天千万kw])`)
)

// ScanMoney reads a sum of yuan that says it is one: ¥800, 八百块, 12块5, 3块65 or 8毛5.
func ScanMoney(text string) (Number, int) {
	sign := currencySign.FindString(text)
	amount, length := ScanNumber(text[len(sign):])
	if length == 0 {
		return "", 0
	}
	length += len(sign)
	yuan, _ := new(big.Rat).SetString(string(amount))
	place := big.NewRat(1, 10)
	unit := yuanUnit.FindString(text[length:])
	switch {
	case unit != "":
		length += len(unit)
	case len(amount) == 1 && (strings.HasPrefix(text[length:], "毛") || strings.HasPrefix(text[length:], "角")):
		length += len("毛")
		yuan.Mul(yuan, place)
		place = big.NewRat(1, 100)
	case sign != "":
		return amount, length
	default:
		return "", 0
	}
	for ; place.Cmp(big.NewRat(1, 1000)) > 0; place.Mul(place, big.NewRat(1, 10)) {
		found := smallChange.FindStringSubmatch(text[length:])
		if found == nil || startsCount.MatchString(text[length:]) {
			break
		}
		if strings.HasSuffix(found[0], "毛") { // In 十块零五毛 the 零 holds no place.
			place = big.NewRat(1, 10)
		}
		digit, _ := ScanNumber(found[1])
		yuan.Add(yuan, new(big.Rat).Mul(place, big.NewRat(int64(digit.Int()), 1)))
		length += len(found[0])
	}
	if strings.HasPrefix(text[length:], "半") {
		yuan.Add(yuan, big.NewRat(1, 2))
		length += len("半")
	}
	return decimal(yuan), length
}
