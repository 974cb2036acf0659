package verbs

import (
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// noField is the label of a number that is no price.
const noField = "-"

// priceLabels says what a number is, by the words before it or else by those after it.
var priceLabels = []struct {
	field         string
	before, after intent.Pattern
}{
	{noField, pattern(`月结|账期|[定订]金|预付|工期|周期|税点|克重`), intent.Pattern{}},
	{"minimum_order", pattern(`起[订定做]量?|moq|最少|最低[订做]|至少`), pattern(`^_(?:[个件只套]|pcs)?_起`)},
	{"sample_fee", pattern(`打样|样品?费|样[板版]|手板|[打出做]个?[样板]|白模|sample`), pattern(`^_的?(?:打样费|样品?费)`)},
	{"mould_fee", pattern(`模具|模费|开模|模钱|[钢套副]模|模子|mou?ld|tooling|模_$|^_模`), pattern(`^_的?(?:模具|模费|开模)`)},
	{"unit_price", pattern(`单价|大货|[单每][个件只套]|一[个只件套]|出厂价|量产|unit`), pattern(`^_(?:/|一[个只件套]|每|{数}[个只件套])`)},
}

var (
	isTier       = pattern(`^_(?:[个件只套]|pcs)?(?:以上|的话|起|是|就|单价|做|的|[ :=,-])*$`)
	countsPieces = pattern(`^_(?:[个件只套]|pcs|以上)`)
	changesTo    = pattern(`[降涨改让调变][到成为至]`)
	comparesWith = pattern(`(?:便宜|贵|[少多降涨])了?_$`)
)

// pricesIn returns a quote's prices and its minimum order. It reports whether any was told only by its size.
func pricesIn(words intent.Phrase, quantity string) (fields view.Input, guessed bool) {
	fields = view.Input{}
	amounts := amountsIn(words)
	wanted, _ := chinese.ScanNumber(quantity)
	var tiers []string
	var field string
	for i := 0; i < len(amounts); i++ {
		a := amounts[i]
		labelled := a.label()
		startsTier := i+1 < len(amounts) && a.Number >= 100 && amounts[i+1].Number < a.Number/2 && a.after.Has(isTier)
		switch {
		case startsTier && labelled != "minimum_order" && (a.after.Has(countsPieces) || labelled == "" && len(amounts) > 3):
			tiers = append(tiers, a.Text+" 件 "+amounts[i+1].Text+" 元")
			if len(tiers) == 1 || a.Number <= wanted.Int() {
				fields["unit_price"] = amounts[i+1].Text
			}
			i++
			continue
		case labelled == noField, a.before.Has(comparesWith), a.Number == 1 && a.after.Has(countsPieces):
			continue
		case labelled != "minimum_order" && !a.isPrice():
			continue
		case labelled != "":
			field = labelled
			guessed = guessed || fields[field] != nil && !a.before.Has(changesTo)
		case field == "" || !a.before.Has(changesTo):
			field = bySize(a)
			if fields[field] != nil {
				continue
			}
			guessed = guessed || field != "unit_price"
		}
		fields[field] = a.Text
	}
	if len(tiers) > 1 {
		fields["price_tiers"] = strings.Join(tiers, "；")
	}
	return fields, guessed
}

// maxLabelDistance is how many characters may stand between a label and its number.
const maxLabelDistance = 9

var clauseEnd = pattern(`.*(?:[,;。/]|{日期} )`)

// label returns the field whose label stands nearest before the number in its clause, or else just after it.
func (a amount) label() (field string) {
	before := a.before[len(a.before.Find(clauseEnd)):]
	nearest := len(before) + 1
	for _, label := range priceLabels {
		rest := before
		for rest.Has(label.before) {
			_, rest = rest.Cut(label.before)
		}
		if len(rest) < min(nearest, len(before), maxLabelDistance) {
			field = label.field
			nearest = len(rest)
		}
	}
	for _, label := range priceLabels {
		// 9.8/个 and 3000起订 say what they are, whatever stands before them.
		outranks := nearest > 1 && (label.field == "unit_price" || label.field == "minimum_order" && a.Number >= 100)
		if a.after.Has(label.after) && (field == "" || outranks) {
			return label.field
		}
	}
	return field
}

func bySize(a amount) string {
	switch yuan, _ := strconv.ParseFloat(a.Text, 64); { // It is a decimal.
	case yuan < 200:
		return "unit_price"
	case yuan < 5000:
		return "sample_fee"
	}
	return "mould_fee"
}

var terms = map[string]intent.Pattern{
	"includes":   pattern(`(?:[不未]?[含包](?:税|运费?|邮|包装|彩盒|检测费?|票))+`),
	"payment":    pattern(`(?:预付|[定订]金|尾款|月结|款到)[^ ,;。]*|{数}[成%][定订]金|[二三四五][五六七八]开|[出发]货前[^ ,;。]*[结付]清[^ ,;。]*`),
	"lead_times": pattern(`(?:工期|周期|货期|大货|开模|打样)[^ ,;。]{0,3}{日期}`),
	"moulds":     pattern(`{数}[套副付]模具?|模具?归[^ ,;。]+|{数}穴`),
	"fee_refund": pattern(`(?:下[大单][货单]?后?)?(?:可以?|能)?(?:退还?|抵扣?)(?:打样费|样品?费|货款)|(?:打样费|样品?费)[^ ,;。]{0,6}[退抵][^ ,;。]*|
		(?:[下落做]了?大?[货单]|大货|量产)后?(?:可以?|能|就|不)?[退抵][^ ,;。]*`),
}

var validity = pattern(`({日期})之?[前内]?有效|(?:有效期|[价格][保管撑]持?到)[^ ,;]{0,2}?({日期})`)

// termsIn returns a quote's terms.
func termsIn(words intent.Phrase) view.Input {
	fields := view.Input{"valid_until": words.Find(validity).First(intent.Date, intent.Numbered).Text}
	for field, form := range terms {
		fields[field] = strings.Join(texts(words.FindAll(form)), "，")
	}
	return fields
}
