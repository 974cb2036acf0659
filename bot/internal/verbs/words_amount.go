package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// amount is a number, with the words between it and its neighbours.
type amount struct {
	intent.Value

	before, after intent.Phrase
}

var anyNumber = pattern(`{数}`)

func amountsIn(words intent.Phrase) (amounts []amount) {
	for words.Has(anyNumber) {
		before, rest := words.Cut(anyNumber)
		after, _ := rest.Cut(anyNumber)
		amounts = append(amounts, amount{words[len(before):].First(intent.Number, intent.Money), before, after})
		words = rest
	}
	return amounts
}

// noPrice matches what follows a number that counts or measures something.
var noPrice = pattern(`^_(?:[成%穴克款轮张版条岁c]|色(?:[^板]|$)|mm|g\b|厘米|毫米|公分|[套副付]模|[个件只套]|pcs|工作日)`)

func (a amount) isPrice() bool { return a.Kind == intent.Money || !a.after.Has(noPrice) }

// priceIn returns the first number that can be a price, or "".
func priceIn(words intent.Phrase) string {
	for _, a := range amountsIn(words) {
		if a.isPrice() {
			return a.Text
		}
	}
	return ""
}

// size matches 高约 10 cm or 10×8×6.
var size = pattern(`((?:[总全净]?[高长宽厚]度?|直径|[hwl])?_(?:约|大概|大约)?_{数}_(?:(?:[cm]m)?(?:_[*x×乘]_{数}_(?:[cm]m)?)+|[cm]m|厘米|毫米|公分|英?寸)` +
	`(?:高|左右)?(?:[ ,(]*不?(?:包?含|带|连|算)底座\)?)?)`)

// sumIn returns the one sum of money that the words name, or "". Of several, the last is only a guess.
func sumIn(s *dialog.Scene, words intent.Phrase) string {
	sums := slices.DeleteFunc(amountsIn(words), func(a amount) bool { return !a.isPrice() || a.after.Has(instalment) })
	if len(sums) > 1 {
		s.Doubt()
	}
	for _, sum := range view.Tail(sums, 1) {
		return sum.Text
	}
	return ""
}

var instalment = pattern(`^_[期笔次]`)
