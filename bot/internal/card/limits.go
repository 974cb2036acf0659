package card

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

const (
	maxBytes    = 24_000 // Feishu takes 30 KB, measured after it has expanded the styling
	maxElements = 200
	maxLabel    = 100
	maxPictures = 3
	maxRow      = 6
	maxText     = 4000
	minText     = 125
	maxFallback = 1000
)

// MarshalJSON encodes the card as Feishu takes it. To stay inside the limits it first shortens the longest texts,
// then packs the fields, and only then drops blocks from the end.
func (c *Card) MarshalJSON() ([]byte, error) {
	for _, compact := range []bool{false, true} {
		for runes := maxText; runes >= minText; runes /= 2 {
			if data, fits, err := encode(c.document(c.blocks, layout{runes, compact})); fits || err != nil {
				return data, err
			}
		}
	}
	// Every block takes at least one element, so there is no point in trying with more than maxElements of them.
	kept := slices.Clone(c.blocks)
	for {
		kept = dropLast(kept)
		if len(kept) > maxElements {
			continue
		}
		shown := slices.Insert(slices.Clone(kept), lastContent(kept)+1, block{text: "…", small: true})
		if data, fits, err := encode(c.document(shown, layout{minText, true})); fits || err != nil {
			return data, err
		}
	}
}

// dropLast removes the last block that cannot be pressed or, when none is left, the last of the others. A form
// that is too large by itself gives way to its instructions.
func dropLast(blocks []block) []block {
	if i := lastContent(blocks); i >= 0 {
		return slices.Delete(blocks, i, i+1)
	}
	last := len(blocks) - 1
	if form := blocks[last].form; form != nil {
		return append(blocks[:last], block{text: form.instructions()})
	}
	return blocks[:last]
}

func lastContent(blocks []block) int {
	for i, b := range slices.Backward(blocks) {
		if b.buttons == nil && b.form == nil {
			return i
		}
	}
	return -1
}

func encode(doc object) (data []byte, fits bool, err error) {
	data, err = json.Marshal(doc)
	if err != nil {
		return nil, false, fmt.Errorf("encode card: %w", err)
	}
	// The card travels as a string inside the request, where each quote and backslash takes another byte.
	size := len(data) + bytes.Count(data, []byte(`"`)) + bytes.Count(data, []byte(`\`))
	return data, size <= maxBytes && bytes.Count(data, []byte(`"tag":`)) <= maxElements, nil
}

func shorten(text string, maxRunes int) string {
	if runes := []rune(text); len(runes) > maxRunes {
		return string(runes[:maxRunes-1]) + "…"
	}
	return text
}
