package draft

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/figure"
	"github.com/lingxi-zaowu/lingxi/backend/draft/internal/prose"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const (
	// blank stands where a figure was, and still makes sense to a factory if nobody fills it.
	blank     = "（待定）"
	maxLength = 4000
	maxItems  = 40
)

// wholeFields are emptied, not patched, so that a brief cannot be confirmed with a blank for its size.
var wholeFields = []string{"size", "material", "quantity", "due", "tags"}

// guard holds every text in a model's reply to the facts of its material, whatever the job.
type guard struct {
	figures figure.Source
	source  string
	blanked int
	fault   error
}

func newGuard(given material) *guard {
	texts := append([]string{given.Words}, given.Records...)
	return &guard{figures: figure.In(texts...), source: text.Key(strings.Join(texts, "。"))}
}

// value returns a piece of decoded JSON with its texts guarded. It drops nulls, by which models mean "nothing".
func (g *guard) value(field string, value any) any {
	switch value := value.(type) {
	case string:
		return g.text(field, value)
	case []any:
		if len(value) > maxItems {
			g.fault = fmt.Errorf("%s has more than %d items", field, maxItems)
		}
		kept := []any{}
		for _, item := range value {
			item = g.value(field, item)
			if item != nil && item != "" {
				kept = append(kept, item)
			}
		}
		return kept
	case map[string]any:
		kept := map[string]any{}
		for name, item := range value {
			if item != nil {
				kept[name] = g.value(name, item)
			}
		}
		return kept
	}
	return value
}

func (g *guard) text(field, s string) string {
	if utf8.RuneCountInString(s) > maxLength {
		g.fault = fmt.Errorf("%s is longer than %d characters", field, maxLength)
		return ""
	}
	s, invented := g.figures.Blank(strings.TrimSpace(strings.Map(visible, s)), blank)
	if field == "material" && slices.ContainsFunc(prose.Materials(s), g.unsaid) {
		invented++
	}
	g.blanked += invented
	if invented > 0 && slices.Contains(wholeFields, field) {
		return ""
	}
	return s
}

func (g *guard) unsaid(word string) bool { return !strings.Contains(g.source, text.Key(word)) }

// visible drops the characters that a reader would not see, and that could split a figure in two.
func visible(r rune) rune {
	if r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf) {
		return -1
	}
	return r
}
