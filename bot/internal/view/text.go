package view

import (
	"slices"
	"strings"
	"time"
)

// Union returns the texts of all the lists in order, each once, without the empty ones.
func Union(lists ...[]string) []string {
	var all []string
	for _, text := range slices.Concat(lists...) {
		if text != "" && !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	return all
}

// Join joins the texts that are not empty, each once.
func Join(separator string, texts ...string) string { return strings.Join(Union(texts), separator) }

// Lines puts each text on a line of its own.
func Lines(texts ...string) string { return Join("\n", texts...) }

// Clip shortens a text to the given number of characters, and marks the cut.
func Clip(text string, length int) string {
	runes := []rune(text)
	if len(runes) <= length {
		return text
	}
	return string(runes[:length]) + "…"
}

// Head returns the first items, at most as many as given.
func Head[T any](items []T, count int) []T { return items[:min(len(items), count)] }

// Tail returns the last items, at most as many as given.
func Tail[T any](items []T, count int) []T { return items[max(0, len(items)-count):] }

// Moment writes a time as a request holds it. The zero time is none.
func Moment(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.Format("2006-01-02 15:04")
}
