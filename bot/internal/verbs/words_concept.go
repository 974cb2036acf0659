package verbs

import (
	"slices"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

var (
	lastPicture = pattern(`最后[一那]?[张个版幅]?|末尾|最右`)
	thisPicture = pattern(`[这那它]`)
	// listedNumber matches the numbers of 2 4留, but not that of 出2张.
	listedNumber = pattern(`({数})(?:$|[^张版个幅套件cm厘毫公])`)
	firstFew     = pattern(`前({数})[张个]`)
	pictureCount = pattern(`({数})_(?:[张版幅]|个(?:方案|版本|图|变体)|more|concept|images)`)
)

// numbersIn returns the pictures' numbers that the words name.
func numbersIn(words intent.Phrase) (numbers []int) {
	for _, value := range words.All(intent.Ordinal, intent.Numbered) {
		numbers = append(numbers, value.Number)
	}
	for _, found := range words.FindAll(listedNumber) {
		if n := found.First(intent.Number).Number; n > 0 {
			numbers = append(numbers, n)
		}
	}
	for n := range words.Find(firstFew).First(intent.Number).Number {
		numbers = append(numbers, n+1)
	}
	return numbers
}

// conceptsIn returns the concepts that the words name. A number that the project lacks is refused.
func conceptsIn(s *dialog.Scene, words intent.Phrase) (codes []string, err error) {
	for _, code := range words.All(intent.Concept) {
		codes = append(codes, code.Text)
	}
	numbers := numbersIn(words)
	if len(numbers) == 1 && numbers[0] > max(10, len(s.Project.Concepts)) && !words.Holds(intent.Ordinal) { // 124 is three pictures.
		digits := strconv.Itoa(numbers[0])
		numbers = nil
		for _, digit := range digits {
			numbers = append(numbers, int(digit-'0'))
		}
	}
	for _, number := range numbers {
		concept := s.Project.Concept(func(c product.Concept) bool { return c.Number == number })
		if concept.ID == "" && words.Holds(intent.Ordinal) && s.Project.ID != "" {
			return nil, action.NotFound("%s 一共有 %d 张方案图，没有第 %d 张。", s.Project.Label(), len(s.Project.Concepts), number)
		}
		codes = append(codes, concept.ID)
	}
	for _, last := range view.Tail(s.Project.Concepts, 1) {
		if words.Has(lastPicture) {
			codes = append(codes, last.ID)
		}
	}
	return view.Union(codes), nil
}

var deniedPicture = pattern(`(?:不是|不要|不选|别选|比|没有?)_{图}|{图}[^ ,;]{0,3}(?:不要|不行|淘汰|算了|不如|也还?行|也不错)`)

// conceptIn returns the one concept that the words mean, or "". Among several it takes the one beside the request.
func conceptIn(s *dialog.Scene) (string, error) {
	words := slices.Concat(s.Words.Split(deniedPicture)...)
	codes, err := conceptsIn(s, words)
	if len(codes) == 0 {
		if records.Is(action.KindConcept, s.Last.Text("concept")) && s.Last.Project() == s.Project.ID && s.Words.Has(thisPicture) {
			return s.Last.Text("concept"), err
		}
		return "", err
	}
	s.Evident()
	if len(codes) > 1 {
		s.Doubt()
		for _, clause := range words.Clauses() {
			if own, _ := conceptsIn(s, clause); len(own) == 1 && clause.Has(s.Verb.Cue) {
				return own[0], nil
			}
		}
	}
	return codes[0], nil
}

func countIn(words intent.Phrase) int {
	found := words.FindAll(pictureCount)
	if len(found) == 0 {
		return 0
	}
	return found[len(found)-1].First(intent.Number).Number
}

var (
	drops = pattern(`淘汰|不要|不行|不好|不喜欢|不考虑|不用|不做|不(?:保?留|收藏|值得|支持|通过|入[围选])|
		毙|砍|删|去掉|丢|扔|弃|否|筛掉|刷掉|划掉|排除|剔|枪毙|pass|out|drop|算了|没意思|没戏|唔要`)
	keeps  = pattern(`留(?:[^白痕缝孔]|$)|都要|要了|喜欢|不错|可以|备选|候选|收藏|入围|入选|keep|点赞|\+{数}|超?爱|加星|标星|好看|投|支持|通过|值得|ok`)
	spares = pattern(`(?:别|不要|不能|不)(?:淘汰|删|毙|扔|丢)`)
	waits  = pattern(`待定|先不定|再看看|再想想|未定|放着`)
)

// verdictIn returns whether the words keep or drop something, or "".
func verdictIn(words intent.Phrase) inspiration.Verdict {
	switch {
	case words.Has(waits):
		return inspiration.Undecided
	case words.Has(spares):
		return inspiration.Kept
	case words.Has(drops):
		return inspiration.Dropped
	case words.Has(keeps):
		return inspiration.Kept
	}
	return ""
}
