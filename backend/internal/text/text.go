// Package text reads what people type the way they meant it: in any case or width.
package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Fold removes differences of case and width, so that folded texts can be compared and searched.
func Fold(s string) string { return strings.ToLower(norm.NFKC.String(s)) }

// Key folds s and removes its spaces, so that one name typed in two ways has one key.
func Key(s string) string { return strings.Join(strings.Fields(Fold(s)), "") }

// Clip returns s on one line, cut to at most n characters.
func Clip(s string, n int) string {
	line := []rune(strings.Join(strings.Fields(s), " "))
	if len(line) <= n {
		return string(line)
	}
	return string(line[:n-1]) + "…"
}
