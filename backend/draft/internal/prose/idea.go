package prose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

var (
	address = regexp.MustCompile(`https?://[!-~]+`)
	hashtag = regexp.MustCompile(`[#＃]([\p{Han}\w]{1,12})(?:\[话题\])?[#＃]?`)
	errand  = regexp.MustCompile(`^(?:请|麻烦)?(?:帮我|帮忙)?(?:记一?下|记录一?下|存一?下|采集|整理一?下)(?:这个|这条|一个|个)?(?:产品)?(?:灵感|想法)?[：: ]*`)
	leadIn  = regexp.MustCompile(`^.*(?:看到|看见|见到|刷到|发现|想到|想做|可以做成?|能不能)了?有?(?:一?[个只款种套组]|把)?`)
	remark  = regexp.MustCompile(`(?:特别|非常|真的|挺|很|超级?|好)(?:好看|可爱|不错|有意思|好玩|萌).*$`)
)

// Title names what a remark is about: the first clause with a product in it, without the story of how it was seen.
func Title(s string) string {
	var all []string
	for _, clause := range clauses(hashtag.ReplaceAllString(address.ReplaceAllString(s, "，"), "，")) {
		clause = plain(errand.ReplaceAllString(plain(clause), ""))
		if clause != "" {
			all = append(all, clause)
		}
	}
	if len(all) == 0 {
		return ""
	}
	i := slices.IndexFunc(all, func(clause string) bool {
		return goods.MatchString(clause) || themes.MatchString(clause) || leadIn.MatchString(clause)
	})
	clause := all[max(i, 0)]
	name := strings.Trim(remark.ReplaceAllString(leadIn.ReplaceAllString(clause, ""), ""), punctuation)
	if name != "" {
		clause = name
	}
	return text.Clip(clause, 20)
}

// Gist returns the first few clauses of a note, without its addresses and the story of how a thing was seen.
func Gist(s string) string {
	var kept []string
	for _, clause := range clauses(address.ReplaceAllString(s, "，")) {
		clause = leadIn.ReplaceAllString(plain(errand.ReplaceAllString(clause, "")), "")
		if clause != "" && len(kept) < 4 {
			kept = append(kept, text.Clip(clause, 40))
		}
	}
	return strings.Join(kept, "，")
}

// Tags lists a text's hashtags, and then the themes, goods, styles, materials and colours that it asks for.
func Tags(s string) []string {
	s = address.ReplaceAllString(s, "，")
	var tags []string
	for _, match := range hashtag.FindAllStringSubmatch(s, -1) {
		tags = append(tags, match[1])
	}
	for _, vocabulary := range []*regexp.Regexp{themes, goods, styles, materials, colours} {
		tags = append(tags, wantedIn(vocabulary, s)...)
	}
	tags = unique(tags)
	return tags[:min(len(tags), 8)]
}

// Look is what a text says of how a product looks. A field is empty when it says nothing.
type Look struct{ Goods, Style, Material, Colours string }

// ReadLook takes each field from the first of the texts that has it.
func ReadLook(texts ...string) Look {
	first := func(vocabulary *regexp.Regexp) string {
		for _, s := range texts {
			found := unique(wantedIn(vocabulary, s))
			if len(found) > 0 {
				return strings.Join(found, "、")
			}
		}
		return ""
	}
	return Look{Goods: first(goods), Style: first(styles), Material: first(materials), Colours: first(colours)}
}

func wantedIn(vocabulary *regexp.Regexp, s string) (found []string) {
	for _, clause := range clauses(s) {
		found = append(found, wanted(vocabulary, clause)...)
	}
	return found
}
