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
	Form     Kind = "form"
	Input    Kind = "input"
)

// The styles of an Input.
const (
	Line      = "line"
	Paragraph = "paragraph"
	Date      = "date"
	Select    = "select"
)

// Block is one piece of a message.
type Block struct {
	Kind Kind `json:"kind"`
	// Text is the words, a label, a file's name, or the format of a person's picture.
	Text string `json:"text,omitempty"`
	// Style is a class: "grey", "notation", a button's type, a row's flex mode, or an input's style.
	Style    string         `json:"style,omitempty"`
	Keys     []string       `json:"keys,omitempty"`
	URL      string         `json:"url,omitempty"`
	InFeishu bool           `json:"-"`
	Value    map[string]any `json:"value,omitzero"`
	Weight   int            `json:"weight,omitempty"`
	Children []Block        `json:"children,omitempty"`

	// The rest is for the inputs and buttons of a form.
	Name        string   `json:"name,omitempty"`
	Filled      string   `json:"filled,omitempty"`
	Placeholder string   `json:"placeholder,omitempty"`
	Required    bool     `json:"required,omitempty"`
	Options     []Option `json:"options,omitempty"`
	Submit      bool     `json:"submit,omitempty"`
}

// Option is one choice of a select.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Words is a body of plain text.
func Words(text string) Body {
	if text == "" {
		return Body{}
	}
	return Body{Blocks: []Block{{Kind: Text, Text: text}}}
}

// Leaves lists the blocks in reading order, with rows, columns and forms opened up.
func Leaves(blocks []Block) []Block {
	var leaves []Block
	for _, block := range blocks {
		if block.Kind == Row || block.Kind == Column || block.Kind == Form {
			leaves = append(leaves, Leaves(block.Children)...)
		} else {
			leaves = append(leaves, block)
		}
	}
	return leaves
}
