package product

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

var minimumForm = regexp.MustCompile(`(?:` + perFigure + `[^\[,;]{0,4})?` + markedCount + `(元|` + pieceWords + `|` + setWords + `)?`)

// minimum returns, in pieces, the largest count in the minimum order, as in "每款 500，共三千件", or 0 if it has none.
func (t QuoteTerms) minimum(setSize int64) (largest int64) {
	for _, m := range minimumForm.FindAllStringSubmatch(marked(t.MinimumOrder), -1) {
		if m[3] != "元" {
			largest = max(largest, quantityOf(m[1], m[2], m[3], setSize).Pieces())
		}
	}
	return largest
}

// tier is the unit price of an order of so many pieces. With no upper bound, upTo is 0.
type tier struct {
	from, upTo int64
	price      money.Yuan
}

const (
	markedPrice = `\[(?P<price>[\d.]+)\]`
	tierCount   = `(?P<before>不足|不到|少于|低于|小于|<=?|≤|超过|大于|>=?)?(?P<each>每款)?` +
		`\[(?P<count>\d{1,9})\](?P<unit>` + pieceWords + `|` + setWords + `)?`
	tierRange = `(?:[-~–—到至]\[(?P<upTo>\d{1,9})\](?P<unitAfter>` + pieceWords + `|` + setWords + `)?)?(?P<after>及?以[下内])?`
)

var (
	tierForms = []*regexp.Regexp{
		regexp.MustCompile(tierCount + tierRange + `[^\[元]{0,8}?` + markedPrice),
		regexp.MustCompile(markedPrice + `[^\[;]{0,6}?` + tierCount + tierRange),
	}
	// relativePrice matches tiers that give a discount or a surcharge in place of a price.
	relativePrice = regexp.MustCompile(`[折%减加]|便宜|优惠|[少降贵涨]\[[\d.]+\]元|模具|模费|打样`)
	priceOfASet   = regexp.MustCompile(`[每一/](?:` + setWords + `)`)
)

// tiers reads price tiers such as "3000 件 12.5；1万以上 11块8", smallest first.
// It returns none unless it can account for every number, since a wrong price is worse than a warning.
func (t QuoteTerms) tiers(setSize int64) []tier {
	words := marked(t.PriceTiers)
	if relativePrice.MatchString(words) || setSize > 1 && priceOfASet.MatchString(words) {
		return nil
	}
	for _, form := range tierForms {
		var tiers []tier
		for _, m := range form.FindAllStringSubmatch(words, -1) {
			tiers = append(tiers, tierOf(func(name string) string { return m[form.SubexpIndex(name)] }, setSize))
		}
		if !strings.Contains(form.ReplaceAllString(words, ""), "[") && !slices.Contains(tiers, tier{}) {
			slices.SortStableFunc(tiers, func(a, b tier) int { return cmp.Compare(a.from, b.from) })
			return tiers
		}
	}
	return nil
}

// tierOf returns the zero tier for numbers that make no sense as one.
func tierOf(part func(name string) string, setSize int64) tier {
	pieces := func(name string) int64 {
		return quantityOf(part("each"), part(name), cmp.Or(part("unit"), part("unitAfter")), setSize).Pieces()
	}
	t := tier{from: pieces("count"), upTo: pieces("upTo"), price: money.FromNumber(chinese.Number(part("price")))}
	unitless := part("unit")+part("unitAfter") == ""
	if t.price == "" || t.upTo != 0 && t.upTo <= t.from || unitless && t.price.Compare(money.Yuan(part("count"))) >= 0 {
		return tier{}
	}
	switch cmp.Or(part("before"), strings.TrimPrefix(part("after"), "及")) {
	case "以下", "以内", "<=", "≤":
		return tier{upTo: t.from, price: t.price}
	case "不足", "不到", "少于", "低于", "小于", "<":
		return tier{upTo: t.from - 1, price: t.price}
	case "超过", "大于", ">":
		t.from++
	}
	return t
}

// tierFor returns the tier that an order falls in: of those that hold it, the one that starts last, and then ends first.
func tierFor(tiers []tier, pieces int64) (found tier) {
	for _, t := range tiers {
		holds := t.from <= pieces && (t.upTo == 0 || pieces <= t.upTo)
		if holds && (found == tier{} || t.from > found.from || t.upTo != 0 && t.upTo < found.upTo) {
			found = t
		}
	}
	return found
}
