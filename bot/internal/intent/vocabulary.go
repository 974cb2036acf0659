package intent

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed words.txt
var wordTable string

// word is an entry of the vocabulary.
type word struct {
	length   int
	concepts []string
}

func (w *word) is(concepts ...string) bool {
	return w != nil && slices.ContainsFunc(concepts, func(concept string) bool { return slices.Contains(w.concepts, concept) })
}

// ordinary reports a word that says something by itself, and so is unlikely to be a part of a name.
func (w *word) ordinary() bool { return w != nil && !w.is("text", "offtopic") }

// vocabulary holds each word, and nil for each beginning of one.
var vocabulary = sync.OnceValue(func() map[string]*word {
	words := map[string]*word{}
	for line := range dataLines(wordTable) {
		concepts, list, _ := strings.Cut(line, ":")
		for text := range strings.FieldsSeq(list) {
			text = strings.ReplaceAll(text, "_", " ")
			for end := range text {
				if _, listed := words[text[:end]]; !listed {
					words[text[:end]] = nil
				}
			}
			if words[text] == nil {
				words[text] = &word{length: len([]rune(text))}
			}
			words[text].concepts = append(words[text].concepts, strings.Fields(concepts)...)
		}
	}
	return words
})

// longestWord returns the longest word that text starts with, or nil. An English word must end where the user's ends.
func longestWord(text []rune) (longest *word) {
	for i, r := range text {
		w, listed := vocabulary()[string(text[:i+1])]
		if !listed {
			break
		}
		cutsWord := isLetter(r) && i+1 < len(text) && isLetter(text[i+1])
		if w != nil && !cutsWord {
			longest = w
		}
	}
	return longest
}
