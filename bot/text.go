package bot

import (
	"regexp"
	"slices"
	"strings"
)

// union returns the items of both lists in order, each once.
func union(first, second []string) []string {
	var all []string
	for _, item := range slices.Concat(first, second) {
		if item != "" && !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

// join joins the texts that are not empty, each once.
func join(separator string, texts ...string) string {
	return strings.Join(union(texts, nil), separator)
}

func lines(texts ...string) string { return join("\n", texts...) }

// stated returns the pattern's last capture in the words, or "".
func stated(pattern *regexp.Regexp, words string) string {
	if found := pattern.FindStringSubmatch(words); found != nil {
		return found[len(found)-1]
	}
	return ""
}

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

func head[T any](items []T, most int) []T { return items[:min(len(items), most)] }

func tail[T any](items []T, most int) []T { return items[max(0, len(items)-most):] }
