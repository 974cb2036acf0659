// Package card builds Feishu message cards in JSON 2.0.
//
// Every string is shown as plain text, so what a user typed can never become markup or a mention. A card that would
// pass Feishu's limits is shortened with "…" when it is encoded; its buttons and forms go last.
package card

import (
	"slices"
	"strings"
)

// Tone is the colour of a card's title bar.
type Tone string

// The tones, named for what they tell the reader.
const (
	Info    Tone = "blue"
	Success Tone = "green"
	Warning Tone = "orange"
	Danger  Tone = "red"
	Muted   Tone = "grey"
)

// Card is a title and the blocks added to it, top to bottom. Adding something empty adds nothing.
type Card struct {
	tone   Tone
	title  string
	blocks []block
}

// Field is one labelled value.
type Field struct {
	Label, Value string
}

// A block holds exactly one kind of content.
type block struct {
	text     string
	small    bool
	fields   []Field
	pictures []string
	buttons  []Button
	form     *Form
}

// New starts a card. With an empty title it has no title bar.
func New(tone Tone, title string) *Card {
	return &Card{tone: tone, title: title}
}

// Text adds a paragraph. Line breaks are kept.
func (c *Card) Text(text string) *Card {
	return c.add(block{text: text}, !blank(text))
}

// Note adds a paragraph in small grey type.
func (c *Card) Note(text string) *Card {
	return c.add(block{text: text, small: true}, !blank(text))
}

// Fields adds one row for each field that has a value.
func (c *Card) Fields(fields ...Field) *Card {
	fields = slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return blank(f.Value) })
	return c.add(block{fields: fields}, len(fields) > 0)
}

// Pictures adds images that the bot has uploaded: each shown whole, in even rows of up to three.
func (c *Card) Pictures(imageKeys ...string) *Card {
	keys := slices.DeleteFunc(slices.Clone(imageKeys), blank)
	for rows := (len(keys) + maxPictures - 1) / maxPictures; rows > 0; rows-- {
		n := len(keys) / rows
		c.blocks = append(c.blocks, block{pictures: keys[:n]})
		keys = keys[n:]
	}
	return c
}

// Buttons adds a row of buttons, which wraps on a narrow screen.
func (c *Card) Buttons(buttons ...Button) *Card {
	for row := range slices.Chunk(slices.DeleteFunc(slices.Clone(buttons), Button.useless), maxRow) {
		c.blocks = append(c.blocks, block{buttons: row})
	}
	return c
}

// Relinked returns a copy whose link buttons lead to what change makes of their addresses.
func (c *Card) Relinked(change func(url string) string) *Card {
	relinked := *c
	relinked.blocks = mapped(c.blocks, func(b block) block {
		b.buttons = mapped(b.buttons, func(button Button) Button {
			if button.url != "" {
				button.url = change(button.url)
			}
			return button
		})
		return b
	})
	return &relinked
}

// Fallback is the card as a short plain message, for when Feishu refuses the card itself: its words, what to
// type in place of a form, and the address of every link button.
func (c *Card) Fallback() string {
	words := []string{c.title}
	var forms, links []string
	for _, b := range c.blocks {
		words = append(words, b.text, fieldLines(b.fields))
		forms = append(forms, b.form.instructions())
		for _, button := range b.buttons {
			if button.url != "" {
				links = append(links, button.label+"："+button.url)
			}
		}
	}
	text := shorten(strings.Join(slices.DeleteFunc(words, blank), "\n"), maxFallback)
	lines := slices.DeleteFunc(slices.Concat([]string{text}, forms, links), blank)
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (c *Card) add(b block, filled bool) *Card {
	if filled {
		c.blocks = append(c.blocks, b)
	}
	return c
}

func fieldLines(fields []Field) string {
	lines := make([]string, len(fields))
	for i, f := range fields {
		lines[i] = f.Label + "：" + f.Value
	}
	return strings.Join(lines, "\n")
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }
