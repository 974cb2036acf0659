package intent

import (
	"slices"
	"strings"
	"time"
)

// Read finds the names and the values in a message. Dates are relative to now, in its zone.
// It takes time linear in the length of the text and in the number of names.
func Read(text string, names []Name, now time.Time) Phrase {
	typed := []rune(text)
	folded := fold(typed)
	named := map[int]Value{}
	for _, v := range newMatcher(folded).find(names) {
		named[v.start] = v
	}
	var p Phrase
	for at := 0; at < len(folded); {
		w := longestWord(folded[at:])
		v, length := valueAt(folded, at, named, now)
		chinese, letters := loanwordAt(folded[at:])
		switch {
		case length == 0 && chinese != "":
			length = letters
			p = p.addLoanword(string(typed[at:at+length]), chinese)
		case length == 0, w != nil && w.length >= length && len(v.Names) == 0 && v.Kind != Date:
			length = plainLength(folded[at:], w)
			p = p.addText(typed[at:at+length], folded[at:at+length], w)
		default:
			p = p.addValue(v, string(typed[at:at+length]))
		}
		at += length
	}
	return p.withNewFactories()
}

// valueAt returns the name or the value that starts at a character, and its length.
func valueAt(folded []rune, at int, named map[int]Value, now time.Time) (Value, int) {
	v := scanValue(folded[at:], now)
	if v.mayBeWord && !usedAsDate(folded, at, at+v.end) {
		v = Value{}
	}
	if name, ok := named[at]; ok && (name.end-at >= v.end || v.Kind == Number) {
		return name, name.end - at
	}
	if name, ok := named[at+1]; ok && folded[at] == '@' {
		return name, name.end - at
	} else if v.Kind != Quotation || v.end <= 2 {
		return v, v.end
	} else if ok && name.end == at+v.end-1 {
		return name, v.end
	}
	if code := scanCode(string(folded[at+1 : at+min(v.end-1, window)])); code.end == v.end-2 {
		return code, v.end
	}
	return v, v.end
}

// plainLength returns how much to take as text: a word of the vocabulary, a Latin word, or one character.
func plainLength(text []rune, w *word) int {
	letters := run(text, isLetter)
	switch {
	case w != nil:
		return w.length
	case letters == 1 && !strings.ContainsRune("hwl", text[0]): // As in T1 and v2, but H80mm is a size.
		return 1 + run(text[1:], isDigit)
	}
	return max(1, letters)
}

func (p Phrase) addText(typed, folded []rune, w *word) Phrase {
	for i, r := range folded {
		if r >= rune(Project) && r <= rune(Quotation) { // Typed, it must not pass for a value.
			r = ' '
		}
		p = append(p, cell{symbol: r, typed: string(typed[i]), word: w, first: i == 0})
	}
	return p
}

func (p Phrase) addValue(v Value, typed string) Phrase {
	v.Typed = typed
	switch {
	case v.Kind == URL:
		v.Text = typed
	case v.Kind == Quotation:
		v.Text = strings.Trim(typed, "「」『』“”‘’\"'《》【】` ")
	case len(v.Names) == 1:
		v.Text = v.Names[0].Code
	}
	for _, name := range v.Names {
		if name.Figure {
			v.Figures = append(v.Figures, name.Text)
		}
	}
	// 星河王工 and P-1 月兔 each name one record.
	if n := len(p); n > 0 && v.Text != "" && (v.Kind == Project || v.Kind == Factory) {
		if n > 1 && p[n-1].symbol == ' ' {
			n--
		}
		if last := p[n-1].value; last != nil && last.Kind == v.Kind && (last.Text == v.Text || last.Means(v.Text)) {
			v.Typed = p[n-1:].String() + typed
			v.Faint = v.Faint && last.Faint
			v.Figures = slices.Concat(last.Figures, v.Figures)
			p = slices.Clip(p[:n-1])
		}
	}
	return append(p, cell{symbol: rune(v.Kind), typed: v.Typed, value: &v, first: true})
}

// Mentions returns the names that the phrase holds, of those that [Read] was not given. They stay words for the
// ranker: 耳朵 may point at a revision, or be the start of a new one.
func (p Phrase) Mentions(names []Name) []Value {
	typed := []rune(p.String())
	values := newMatcher(fold(typed)).find(names)
	for i, v := range values {
		values[i].Typed = string(typed[v.start:v.end])
		if len(v.Names) == 1 {
			values[i].Text = v.Names[0].Code
		}
	}
	return values
}
