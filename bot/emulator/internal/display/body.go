// Package display describes what a message looks like, and checks cards as Feishu does.
package display

// Body is the visible part of a message. The chat page draws it from its JSON.
type Body struct {
	Title  string  `json:"title,omitempty"`
	Tone   string  `json:"tone,omitempty"`
	Blocks []Block `json:"blocks,omitempty"`
	// Shared is a card's update_multi.
	Shared bool `json:"-"`
}

// Kind says how a block is drawn.
type Kind string

// The kinds of block.
const (
	Text     Kind = "text"
	Pictures Kind = "pictures"
	File     Kind = "file"
	Button   Kind = "button"
	Row      Kind = "row"
	Column   Kind = "column"
)

// Block is one piece of a message.
type Block struct {
	Kind Kind `json:"kind"`
	// Text is the words, a button's label, a file's name, or the format of a person's picture.
	Text string `json:"text,omitempty"`
	// Style is a class: "grey", "notation", a button's type, a row's flex mode or a grid's mode.
	Style    string         `json:"style,omitempty"`
	Keys     []string       `json:"keys,omitempty"`
	URL      string         `json:"url,omitempty"`
	Value    map[string]any `json:"value,omitzero"`
	Weight   int            `json:"weight,omitempty"`
	Children []Block        `json:"children,omitempty"`
}

// Words is a body of plain text.
func Words(text string) Body {
	if text == "" {
		return Body{}
	}
	return Body{Blocks: []Block{{Kind: Text, Text: text}}}
}

// Leaves lists the blocks in reading order, with rows and columns opened up.
func Leaves(blocks []Block) []Block {
	var leaves []Block
	for _, block := range blocks {
		if block.Kind == Row || block.Kind == Column {
			leaves = append(leaves, Leaves(block.Children)...)
		} else {
			leaves = append(leaves, block)
		}
	}
	return leaves
}
