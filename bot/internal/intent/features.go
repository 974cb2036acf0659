package intent

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// alike holds the kinds that the ranker does not tell apart.
var alike = map[Kind]Kind{Task: Project, Concept: Ordinal, Item: Revision, Money: Number}

// maxRanked is how many cells at each end of a long phrase are ranked. A request stands first or last.
const maxRanked = 150

// features returns the hashes, sorted and each once, of the phrase's character 1- to 3-grams, of the sounds of its
// pairs of characters, which see through a typing slip, of the concepts of its words, alone and in pairs,
// and of the cues that it holds.
func (p Phrase) features(cues Cues) (hashes []uint32) {
	add := func(text string) {
		hash := fnv.New32a()
		hash.Write([]byte(text))
		hashes = append(hashes, hash.Sum32())
	}
	if len(p) > 2*maxRanked {
		p = slices.Concat(p[:maxRanked], p[len(p)-maxRanked:])
	}
	symbols := p.forRanking()
	for i := range symbols {
		for n := 1; n <= 3 && i+n <= len(symbols); n++ {
			add(string(symbols[i : i+n]))
		}
		if i > 0 && strings.HasSuffix(sound(symbols[i-1]), " ") && strings.HasSuffix(sound(symbols[i]), " ") {
			add("sound " + sound(symbols[i-1]) + sound(symbols[i]))
		}
	}
	var earlier []string
	for _, c := range p {
		concepts := c.concepts()
		for _, concept := range concepts {
			add("concept " + concept)
			for _, before := range earlier[max(0, len(earlier)-4):] {
				add("concepts " + before + " " + concept)
			}
		}
		earlier = append(earlier, concepts...)
	}
	if len(p.Figures()) > 0 {
		add("a figure")
	}
	masked := p.symbols()
	for verb, cue := range cues {
		// A long match says more than a short one.
		length := utf8.RuneCountInString(cue.expression.FindString(masked))
		for n := range min(length, 4) {
			add("cue " + verb + strconv.Itoa(n))
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

// concepts returns those of a value, or of a word at its first character.
func (c cell) concepts() []string {
	switch {
	case c.value != nil:
		return []string{string(c.rankedSymbol())}
	case c.word == nil || !c.first:
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.word.concepts), func(concept string) bool {
		return concept == "glue" || concept == "noun" || concept == "stop" || concept == "text"
	})
}

// forRanking returns the phrase between two marks, with one comma for any run of spaces and punctuation.
func (p Phrase) forRanking() []rune {
	symbols := []rune{'^'}
	pause := false
	for at, c := range p {
		if strings.ContainsRune(" ,。.;!…~、", c.symbol) {
			pause = pause || c.symbol != ' ' || p.breaksAt(at)
			continue
		}
		if pause && len(symbols) > 1 {
			symbols = append(symbols, ',')
		}
		pause = false
		symbols = append(symbols, c.rankedSymbol())
	}
	return append(symbols, '$')
}

func (c cell) rankedSymbol() rune {
	if kind, ok := alike[Kind(c.symbol)]; ok {
		return rune(kind)
	}
	return c.symbol
}
