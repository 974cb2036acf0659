package intent

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/mozillazg/go-pinyin"
)

// Name is something that the speaker may refer to: a record's title, a factory's contact, or a revision's words.
type Name struct {
	Kind Kind
	// Code is how the backend knows the record.
	Code string
	Text string
	// Figure marks the name of one figure of a series. It stands for its project.
	Figure bool
	// Whole says that only all of the text names it, as with a person.
	Whole bool
	// Dormant marks a record that loses to any other which fits as well, such as a closed project.
	Dormant bool
}

// match is a run of a message that fits a name.
type match struct {
	name       Name
	start, end int
	// score counts two for each character that is right, one for each that sounds right, and one for a whole name.
	score int
	faint bool
}

// matcher finds names in one folded text.
type matcher struct {
	text   []rune
	sounds []string
	// words holds, for each character, the ordinary word that it is a part of, and where that starts.
	words      []*word
	wordStarts []int
	// places holds where each sound, or each character with none, stands.
	places map[string][]int
}

// maxPlaces keeps a long, repetitive text from making the search slow.
const maxPlaces = 16

func newMatcher(text []rune) *matcher {
	m := &matcher{text: text, words: make([]*word, len(text)), wordStarts: make([]int, len(text)), places: map[string][]int{}}
	for i, r := range text {
		m.sounds = append(m.sounds, sound(r))
		if len(m.places[m.sounds[i]]) < maxPlaces {
			m.places[m.sounds[i]] = append(m.places[m.sounds[i]], i)
		}
		if m.words[i] != nil {
			continue
		}
		w := longestWord(text[i:])
		for j := 0; w != nil && j < w.length; j++ {
			m.words[i+j] = w
			m.wordStarts[i+j] = i
		}
	}
	return m
}

var toneless = pinyin.NewArgs()

// sound returns a character's pinyin, or the character itself if it has none.
func sound(r rune) string {
	if known, ok := sounds.Load(r); ok {
		return known.(string)
	}
	said := string(r)
	if readings := pinyin.SinglePinyin(r, toneless); len(readings) > 0 {
		said = readings[0] + " "
		sounds.Store(r, said)
	}
	return said
}

// sounds spares the conversion, which is slow. It holds Chinese characters only, so it is bounded.
var sounds sync.Map

// find returns the names that the text holds, in order. Where several overlap, the best fit wins.
func (m *matcher) find(names []Name) (values []Value) {
	var matches []match
	for _, name := range names {
		matches = append(matches, m.match(name)...)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.rank(), a.rank()) })
	var best []match
	for _, next := range matches {
		i := slices.IndexFunc(best, func(b match) bool { return b.start < next.end && next.start < b.end })
		switch {
		case i < 0:
			best = append(best, next)
			values = append(values, Value{Kind: next.name.Kind, Names: []Name{next.name}, Faint: next.faint, start: next.start, end: next.end})
		case next.rank() == best[i].rank() && !values[i].Means(next.name.Code):
			values[i].Names = append(values[i].Names, next.name)
		}
	}
	slices.SortFunc(values, func(a, b Value) int { return cmp.Compare(a.start, b.start) })
	return values
}

func (m match) rank() int {
	if m.name.Dormant {
		return 2*m.score - 1
	}
	return 2 * m.score
}

// Means reports whether the value may mean the record with the given code.
func (v Value) Means(code string) bool {
	return slices.ContainsFunc(v.Names, func(n Name) bool { return n.Code == code })
}

// match finds the name whole, a part of it, a homophone of a part, or a pet form of the animal in it.
func (m *matcher) match(name Name) (matches []match) {
	title := fold([]rune(strings.TrimSpace(name.Text)))
	for from, r := range title {
		for _, start := range m.places[sound(r)] {
			if from > 0 && start > 0 && m.text[start-1] == title[from-1] {
				continue // The run was found where it began.
			}
			if found, ok := m.grow(title, from, start); ok && (!name.Whole || found.score > 2*len(title)-1) {
				found.name = name
				if name.Figure { // Or it would beat a project's title that it is a part of.
					found.score--
				}
				matches = append(matches, found)
			}
		}
		if !name.Whole && strings.ContainsRune(animals, r) {
			matches = append(matches, m.petForms(name, r)...)
		}
	}
	return matches
}

// grow extends a match as far as characters or their sounds agree, and reports whether it can be a name.
func (m *matcher) grow(title []rune, from, start int) (match, bool) {
	length := 0
	exact := 0
	for from+length < len(title) && start+length < len(m.text) {
		at := start + length
		if m.text[at] == title[from+length] {
			exact++
		} else if m.sounds[at] != sound(title[from+length]) || m.inLongWord(at) || exact >= 2 && m.words[at].ordinary() {
			break
		}
		length++
	}
	found := match{start: start, end: start + length, score: length + exact, faint: exact == 0}
	if length == 0 || m.cutsLatin(found.start) || m.cutsLatin(found.end) {
		return found, false
	}
	if exact == len(title) && (length > 1 || !m.words[start].ordinary()) {
		found.score++
		return found, !m.isOneWord(found)
	}
	for found.start < found.end && (m.inLongWord(found.start) || !unicode.IsLetter(m.text[found.start])) {
		found.start++
		found.score -= 2
	}
	for found.start < found.end && (m.inLongWord(found.end-1) || !unicode.IsLetter(m.text[found.end-1])) {
		found.end--
		found.score -= 2
	}
	ordinary := 0
	for _, w := range m.words[found.start:found.end] {
		if w.ordinary() {
			ordinary++
		}
	}
	length = found.end - found.start
	found.faint = found.faint || slices.Contains(categories, string(m.text[found.start:found.end]))
	plausible := length >= 2 && ordinary < length && (exact > 0 || ordinary == 0)
	if plausible && m.text[found.start] < unicode.MaxASCII {
		plausible = length >= 3 && !m.cutsLatin(found.start) && !m.cutsLatin(found.end)
	}
	return found, plausible
}

func (m *matcher) inLongWord(at int) bool { return m.words[at].ordinary() && m.words[at].length > 1 }

// isOneWord reports a name such as 设计师, which is more often the word. After an @ it is the name.
func (m *matcher) isOneWord(found match) bool {
	w := m.words[found.start]
	mentioned := found.start > 0 && m.text[found.start-1] == '@'
	return w.ordinary() && m.wordStarts[found.start]+w.length >= found.end && !mentioned
}

func (m *matcher) cutsLatin(at int) bool {
	alike := func(is func(rune) bool) bool { return is(m.text[at-1]) && is(m.text[at]) }
	return at > 0 && at < len(m.text) && (alike(isLetter) || alike(isDigit))
}

// categories are parts of names that are said as often of something else.
var categories = strings.Fields("毛绒 盲盒 摆件 挂件 手办 公仔 系列 联名 玩偶 国潮 陶瓷 青瓷 五金 塑胶 东莞 深圳 汕头 义乌")

const animals = "兔狮猫狗熊羊鹿鱼虎龙鸟狐猴猪牛鼠蛇鸡鸭鹅蛙龟鹤象豹狼鲸蝶燕狸"

var petForm = regexp.MustCompile(`^(?:[小老]_[子仔]?|_[子仔仔咪崽_])`)

// petForms finds 兔子 for 月兔, and 小鹿 for 九色鹿.
func (m *matcher) petForms(name Name, animal rune) (matches []match) {
	for _, at := range m.places[sound(animal)] {
		if m.text[at] != animal {
			continue
		}
		found := match{name: name, start: at, end: at + 1, score: 2, faint: true}
		for start := max(0, at-1); start <= at; start++ {
			around := strings.ReplaceAll(string(m.text[start:min(at+2, len(m.text))]), string(animal), "_")
			if form := []rune(petForm.FindString(around)); start+len(form) > at && found.faint {
				found = match{name: name, start: start, end: start + len(form), score: 3}
			}
		}
		standsAlone := (at == 0 || m.words[at-1].ordinary() || m.text[at-1] == ' ') && (at+1 == len(m.text) || m.words[at+1].ordinary())
		if !found.faint || standsAlone {
			matches = append(matches, found)
		}
	}
	return matches
}
