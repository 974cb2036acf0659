package lex

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
)

//go:embed words.txt
var wordTable string

//go:embed typos.txt
var typoTable string

// The concepts of the tokens that are recognised by their shape and not by a word.
const (
	shapeText     = "text"
	shapeSymbol   = "glue"
	shapeQuote    = "quote"
	shapeUnclosed = "text said"
	shapeURL      = "url glue"
	shapeMention  = "mention glue"
	shapeAddress  = "address glue"
	shapeWhether  = "ask"
	shapeProject  = "code glue"
	shapeIdea     = "ideacode inspiration glue"
	shapeConcept  = "conceptcode glue"
	shapeTask     = "taskcode sample glue"
	shapeRevision = "revisioncode glue"
	shapeDate     = "date"
	shapeToday    = "date today glue"
	shapeNumbered = "date numbered"
	shapeOrdinal  = "ordinal glue"
	shapeRound    = "round glue"
	shapeItem     = "item glue"
	shapeCount    = "count quantity glue"
	shapeSheets   = "count sheets quantity glue"
	shapeSome     = "quantity glue"
	shapeVersions = "sheets quantity glue"
	shapeNumber   = "number"
	shapeMoney    = "money"
)

var shapes = []string{
	shapeText, shapeSymbol, shapeQuote, shapeUnclosed, shapeURL, shapeMention, shapeWhether, shapeProject, shapeIdea,
	shapeConcept, shapeTask, shapeRevision, shapeDate, shapeToday, shapeNumbered, shapeOrdinal, shapeRound, shapeItem,
	shapeCount, shapeSheets, shapeSome, shapeVersions, shapeNumber, shapeMoney, shapeAddress,
}

// firstSymbol starts the letters of the alphabet that patterns are matched in.
const firstSymbol = 0x100

// A vocabulary gives each distinct set of concepts one symbol, so that a run of tokens is a string and a rule is a
// regular expression over it.
type vocabulary struct {
	words    map[string]rune
	prefixes map[string]bool
	sets     map[string]rune
	concepts map[string][]rune
}

var known = loadVocabulary()

func loadVocabulary() *vocabulary {
	meanings := map[string][]string{}
	for line := range dataLines(wordTable) {
		concepts, words, _ := strings.Cut(line, ":")
		for word := range strings.FieldsSeq(words) {
			word = strings.ReplaceAll(word, "_", " ")
			meanings[word] = append(meanings[word], strings.Fields(concepts)...)
		}
	}
	addTypos(meanings)
	v := &vocabulary{
		words: map[string]rune{}, prefixes: map[string]bool{}, sets: map[string]rune{}, concepts: map[string][]rune{},
	}
	for _, shape := range shapes {
		v.symbol(shape)
	}
	for _, word := range slices.Sorted(maps.Keys(meanings)) {
		slices.Sort(meanings[word])
		v.words[word] = v.symbol(strings.Join(slices.Compact(meanings[word]), " "))
		for end := range word {
			v.prefixes[word[:end]] = true
		}
	}
	return v
}

// addTypos gives each mistyped keyword the meaning of the right one, unless the slip is a listed word itself.
func addTypos(meanings map[string][]string) {
	for _, word := range slices.Sorted(maps.Keys(meanings)) {
		if !slices.Contains(meanings[word], "keyword") {
			continue
		}
		for line := range dataLines(typoTable) {
			right, slips, _ := strings.Cut(line, ":")
			for slip := range strings.FieldsSeq(slips) {
				if typo := strings.Replace(word, right, slip, 1); meanings[typo] == nil {
					meanings[typo] = slices.Clone(meanings[word])
				}
			}
		}
	}
}

func (v *vocabulary) symbol(set string) rune {
	symbol, ok := v.sets[set]
	if !ok {
		symbol = firstSymbol + rune(len(v.sets))
		v.sets[set] = symbol
		for concept := range strings.FieldsSeq(set) {
			v.concepts[concept] = append(v.concepts[concept], symbol)
		}
	}
	return symbol
}

// longest finds the longest word that text starts with. An English word has to end where the user's word ends.
func (v *vocabulary) longest(text []rune) (length int, symbol rune) {
	var word string
	for i, r := range text {
		word += string(r)
		cutsWord := isLetter(r) && i+1 < len(text) && isLetter(text[i+1])
		if found, ok := v.words[word]; ok && !cutsWord {
			length, symbol = i+1, found
		}
		if !v.prefixes[word] {
			break
		}
	}
	return length, symbol
}
