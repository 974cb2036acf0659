package card

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	maxInput   = 1000
	maxOptions = 40
)

// Form is a set of inputs that one press sends together.
type Form struct {
	Inputs []Input
	// Submit is a [Callback] button. Its press carries what was filled in, by each input's name.
	Submit Button
}

// InputKind says how an input is filled in.
type InputKind string

// The kinds of input.
const (
	Line      InputKind = ""
	Paragraph InputKind = "paragraph"
	Date      InputKind = "date"
	Select    InputKind = "select"
)

// Input is one thing that a form asks for.
type Input struct {
	// Name is unique on the card.
	Name  string `json:"name"`
	Label string `json:"label"`
	// Value is what is filled in already: YYYY-MM-DD for a Date, and an option's value for a Select. A text that is
	// over Feishu's 1,000 characters, or that had to be masked, is shown but not edited: the press does not carry it.
	Value       string    `json:"value,omitempty"`
	Placeholder string    `json:"placeholder,omitempty"`
	Kind        InputKind `json:"kind,omitempty"`
	Required    bool      `json:"required,omitempty"`
	// Options are a Select's choices, likeliest first. The card offers forty, the chosen one always among them.
	Options []Option `json:"options,omitempty"`
}

// Option is one choice of a Select.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Form adds a form. One without inputs is only its button.
func (c *Card) Form(form Form) *Card {
	if len(form.Inputs) == 0 {
		return c.Buttons(form.Submit)
	}
	form.Inputs = slices.Clone(form.Inputs)
	return c.add(block{form: &form}, true)
}

// element takes the form's place on the card, because Feishu wants a unique name for the form and for its button.
func (f *Form) element(place int, l layout) object {
	var elements []object
	for _, input := range f.Inputs {
		elements = append(elements, input.elements(l)...)
	}
	submit := f.Submit.element()
	submit["name"] = "Submit_" + strconv.Itoa(place)
	submit["form_action_type"] = "submit"
	return object{"tag": "form", "name": "Form_" + strconv.Itoa(place), "elements": append(elements, submit)}
}

// instructions say what to type where the form cannot be shown.
func (f *Form) instructions() string {
	if f == nil {
		return ""
	}
	lines := []string{"请直接打字告诉我："}
	for _, input := range f.Inputs {
		lines = append(lines, input.instruction())
	}
	return strings.Join(lines, "\n")
}

func (in Input) instruction() string {
	var hints []string
	switch {
	case in.Kind == Select && len(in.Options) > 0:
		var labels []string
		for _, option := range in.offered() {
			labels = append(labels, option.Label)
		}
		hints = append(hints, shorten(strings.Join(labels, "、"), maxLabel))
	case in.Kind == Date:
		hints = append(hints, "几月几日")
	case in.Placeholder != "":
		hints = append(hints, in.Placeholder)
	}
	if in.Value != "" {
		chosen, _ := in.chosen()
		hints = append(hints, "现在是 "+shorten(cmp.Or(chosen.Label, in.Value), maxLabel))
	} else if !in.Required {
		hints = append(hints, "可以不填")
	}
	if len(hints) == 0 {
		return "· " + in.label()
	}
	return "· " + in.label() + "（" + strings.Join(hints, "；") + "）"
}

func (in Input) label() string { return cmp.Or(in.Label, in.Name) }

func (in Input) elements(l layout) []object {
	// Only a text input has a label of its own.
	label := paragraph(plain(in.label(), maxLabel))
	switch {
	case in.Kind == Date:
		return []object{label, in.datePicker()}
	case in.Kind == Select && len(in.Options) > 0:
		return []object{label, in.menu()}
	case utf8.RuneCountInString(in.Value) > maxInput:
		return []object{label, paragraph(grey(plain(in.Value, l.textRunes)))}
	default:
		return []object{in.textBox()}
	}
}

func (in Input) control(tag, placeholder string) object {
	return object{
		"tag": tag, "name": in.Name, "required": in.Required, "width": "fill",
		"placeholder": plain(cmp.Or(in.Placeholder, placeholder), maxLabel),
	}
}

func (in Input) textBox() object {
	box := in.control("input", "请输入")
	box["label"] = plain(in.label(), maxLabel)
	if in.Value != "" {
		box["default_value"] = in.Value
	}
	if in.Kind == Paragraph || strings.Contains(in.Value, "\n") {
		box["input_type"] = "multiline_text"
		box["rows"] = 3
	}
	return box
}

func (in Input) datePicker() object {
	picker := in.control("date_picker", "请选择日期")
	if _, err := time.Parse(time.DateOnly, in.Value); err == nil {
		picker["initial_date"] = in.Value
	}
	return picker
}

func (in Input) menu() object {
	menu := in.control("select_static", "请选择")
	var options []object
	for _, option := range in.offered() {
		options = append(options, object{"text": plain(option.Label, maxLabel), "value": option.Value})
	}
	menu["options"] = options
	if chosen, ok := in.chosen(); ok {
		menu["initial_option"] = chosen.Value
	}
	return menu
}

func (in Input) chosen() (Option, bool) {
	i := slices.IndexFunc(in.Options, func(option Option) bool { return option.Value == in.Value })
	if i < 0 || in.Value == "" {
		return Option{}, false
	}
	return in.Options[i], true
}

// offered leaves out a value that comes twice, which Feishu would refuse, and the options that do not fit.
func (in Input) offered() []Option {
	var offered []Option
	seen := map[string]bool{}
	for _, option := range in.Options {
		if !seen[option.Value] && (len(offered) < maxOptions || option.Value == in.Value) {
			seen[option.Value] = true
			offered = append(offered, Option{Value: option.Value, Label: cmp.Or(option.Label, option.Value)})
		}
	}
	if len(offered) > maxOptions {
		return slices.Delete(offered, maxOptions-1, maxOptions)
	}
	return offered
}
