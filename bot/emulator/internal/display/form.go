package display

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"
	"unicode/utf8"
)

// MaxInput is how many characters a text input holds.
const MaxInput = 1000

// control is what all inputs have.
type control struct {
	tagged
	Name        string     `json:"name"`
	Required    bool       `json:"required"`
	Width       string     `json:"width"`
	Placeholder *plainText `json:"placeholder"`
}

func (p *parser) form(data []byte, depth int) Block {
	var form struct {
		tagged
		Name     string            `json:"name"`
		Elements []json.RawMessage `json:"elements"`
	}
	p.decode(data, &form)
	p.require(depth == 0, errBadCard, "a form stands only at the top level")
	p.name(form.Name)
	p.inForm = true
	children := p.blocks(form.Elements, depth+1)
	p.inForm = false
	submits := slices.ContainsFunc(Leaves(children), func(b Block) bool { return b.Submit })
	p.require(submits, errBadCard, "a form needs a submit button")
	return Block{Kind: Form, Children: children}
}

func (p *parser) name(name string) {
	p.require(name != "" && !slices.Contains(p.names, name), errBadName, "name "+name)
	p.names = append(p.names, name)
}

func (p *parser) input(c control, style, filled string) Block {
	p.require(p.inForm, errBadCard, "the emulator takes inputs only in a form")
	p.require(slices.Contains([]string{"", "default", "fill"}, c.Width), errBadCard, "input width")
	p.name(c.Name)
	block := Block{Kind: Input, Style: style, Name: c.Name, Required: c.Required, Filled: filled}
	if c.Placeholder != nil {
		block.Placeholder = p.text(*c.Placeholder)
	}
	p.require(utf8.RuneCountInString(block.Placeholder) <= maxLabel, ErrOverLimit, "a placeholder is too long")
	return block
}

func (p *parser) textBox(data []byte) Block {
	var box struct {
		control
		Label *plainText `json:"label"`
		Value string     `json:"default_value"`
		Type  string     `json:"input_type"`
		Rows  int        `json:"rows"`
	}
	p.decode(data, &box)
	style := map[string]string{"text": Line, "multiline_text": Paragraph}[cmp.Or(box.Type, "text")]
	p.require(style != "", errBadCard, "input_type")
	p.require(utf8.RuneCountInString(box.Value) <= MaxInput, ErrOverLimit, "a default_value is too long")
	block := p.input(box.control, style, box.Value)
	if box.Label != nil {
		block.Text = p.text(*box.Label)
	}
	return block
}

func (p *parser) datePicker(data []byte) Block {
	var picker struct {
		control
		Date string `json:"initial_date"`
	}
	p.decode(data, &picker)
	_, err := time.Parse(time.DateOnly, picker.Date)
	p.require(err == nil || picker.Date == "" && picker.Placeholder != nil, errBadCard,
		"a date_picker needs an initial_date as yyyy-MM-dd, or else a placeholder")
	return p.input(picker.control, Date, picker.Date)
}

func (p *parser) menu(data []byte) Block {
	var menu struct {
		control
		Chosen  string `json:"initial_option"`
		Options []struct {
			Text  plainText `json:"text"`
			Value string    `json:"value"`
		} `json:"options"`
	}
	p.decode(data, &menu)
	block := p.input(menu.control, Select, menu.Chosen)
	offered := map[string]bool{}
	for _, option := range menu.Options {
		p.require(!offered[option.Value], errBadCard, "two options have the value "+option.Value)
		offered[option.Value] = true
		block.Options = append(block.Options, Option{Value: option.Value, Label: p.text(option.Text)})
	}
	p.require(menu.Chosen == "" || offered[menu.Chosen], errBadCard, "initial_option is not among the options")
	return block
}
