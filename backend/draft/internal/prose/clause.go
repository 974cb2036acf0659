// Package prose reads a studio's Chinese by rule. It is what drafts are built with when no model answers,
// and it only ever copies what it was given.
package prose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/figure"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// piece is a clause with the punctuation after it. A comma or a stop between digits ends nothing, nor does an address.
var piece = regexp.MustCompile(`(?:https?://[!-~]+|\d+(?:[,.]\d+)+|[^，。；！？,;!?\n])*[，。；！？,;!?\n]*`)

const punctuation = "，。；！？,;!?：:、…~～ \t\r\n\u3000"

// clauses splits a text at its punctuation.
func clauses(s string) []string {
	var all []string
	for _, clause := range piece.FindAllString(s, -1) {
		clause = strings.Trim(clause, punctuation)
		if clause != "" {
			all = append(all, clause)
		}
	}
	return all
}

var moneyTalk = regexp.MustCompile(`报价|[单总售]价|价[格钱位]|成本|预算|(?:打样|模具|[开改]模)费|费用|加[钱价]|[定订]金|尾款|美[元金]|\$ ?\d`)

// confidence is a whole sentence that asks to be kept from outsiders, with its stop.
var confidence = regexp.MustCompile(
	`[^。！？!?\n]*(?:(?:别|不要|不能|不用)(?:让|给|告诉|跟|和)(?:工厂|厂家|厂里|供应商)(?:知道|看|说|提|讲)|` +
		`(?:别|不要|不能)告诉(?:工厂|厂家|厂里|供应商)|仅限?内部|内部知道)[^。！？!?\n]*[。！？!?\n]*`)

// Withhold removes what is said in confidence, and the clauses that speak of money or hold one of the names.
// It counts them.
func Withhold(s string, names ...string) (kept string, withheld int) {
	withheld = len(confidence.FindAllString(s, -1))
	s = confidence.ReplaceAllString(s, "")
	kept = piece.ReplaceAllStringFunc(s, func(clause string) string {
		named := slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text.Key(clause), text.Key(name)) })
		if !named && !moneyTalk.MatchString(clause) && len(figuresOf(clause, figure.Money)) == 0 {
			return clause
		}
		withheld++
		if strings.ContainsAny(clause, "。；！？;!?\n") {
			return "\n" // What follows still starts afresh.
		}
		return ""
	})
	return strings.Trim(kept, "，, \n"), withheld
}

func figuresOf(s string, dimension figure.Dimension) []figure.Figure {
	return slices.DeleteFunc(figure.Find(s), func(f figure.Figure) bool { return f.Dimension != dimension })
}

var (
	filler = regexp.MustCompile(
		`^(?:[嗯呃额哦啊唉哎哈]+[呀呦]?[ 、]|[嗯呃哦唉]+|那个|就是说?|然后呢?|还有就是|还有|另外|再就是|其次|对了|而且|但是|不过|我?(?:觉得|感觉)|[ 、：:])+`)
	particle = regexp.MustCompile(`[啊呀吧哈呢啦哦嘛]+$`)
)

// plain removes the ums and ahs from both ends of a clause.
func plain(clause string) string {
	return particle.ReplaceAllString(filler.ReplaceAllString(clause, ""), "")
}

var refusal = regexp.MustCompile(`(?:不要|不用|别用|别做|不是|不做|不想要?|不考虑|不能用|避免)[^，]{0,3}$`)

// wanted returns the matches of a pattern in a clause, but for those that it turns down.
func wanted(pattern *regexp.Regexp, clause string) []string {
	var found []string
	from := 0
	for _, at := range pattern.FindAllStringIndex(clause, -1) {
		lead := clause[from:at[0]]
		if from > 0 && len(found) == 0 && listed.MatchString(lead) { // 不要树脂和合金 turns down both.
			lead = "不要"
		}
		if !refusal.MatchString(lead) {
			found = append(found, clause[at[0]:at[1]])
		}
		from = at[1]
	}
	return found
}

var listed = regexp.MustCompile(`^(?:[和或、/]|或者)$`)

func unique(all []string) []string {
	var kept []string
	for _, s := range all {
		if !slices.ContainsFunc(kept, func(k string) bool { return text.Key(k) == text.Key(s) }) {
			kept = append(kept, s)
		}
	}
	return kept
}
