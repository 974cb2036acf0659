package emulator

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/internal/display"
)

// Input is one input of a form on a card.
type Input struct {
	Name string
	// Label is the input's own label, or else the words just above it.
	Label string
	// Kind is "line", "paragraph", "date" or "select".
	Kind string
	// Value is what came filled in.
	Value    string
	Required bool
	Options  []Option
}

// Option is one choice of a select.
type Option = display.Option

// Input finds an input of the card's forms by its name or its label.
func (m Message) Input(name string) (Input, bool) {
	for _, button := range m.Buttons {
		if i := slices.IndexFunc(button.Inputs, called(name)); i >= 0 {
			return button.Inputs[i], true
		}
	}
	return Input{}, false
}

// Submit fills in a form and presses its button, as [Chat.Press] does. Each value goes to the input of that name or
// label, and the other inputs stay as they came. A date is YYYY-MM-DD, and a choice is an option's value or label.
// What Feishu's client would not send, such as an empty required input, is an error.
func (c Chat) Submit(ctx context.Context, m Message, label string, values map[string]string) (Toast, error) {
	button, found := m.Button(label)
	if !found || button.Value == nil {
		return Toast{}, fmt.Errorf("no callback button %q among %v on the card %q", label, m.Buttons, m.Text)
	}
	return c.press(ctx, m.ID, button, values)
}

func called(name string) func(Input) bool {
	return func(in Input) bool { return in.Name == name || in.Label == name }
}

func formInputs(form display.Block) []Input {
	var inputs []Input
	var above display.Block
	for _, block := range display.Leaves(form.Children) {
		if block.Kind == display.Input {
			input := Input{
				Name: block.Name, Label: block.Text, Kind: block.Style, Value: block.Filled,
				Required: block.Required, Options: block.Options,
			}
			if input.Label == "" && above.Kind == display.Text {
				input.Label = above.Text
			}
			inputs = append(inputs, input)
		}
		above = block
	}
	return inputs
}

// action is the press as Feishu reports it, with the button's form filled in.
func (b Button) action(values map[string]string) (object, error) {
	inputs := slices.Clone(b.Inputs)
	for name, value := range values {
		i := slices.IndexFunc(inputs, called(name))
		if i < 0 {
			return nil, fmt.Errorf("表单里没有「%s」这一项", name)
		}
		inputs[i].Value = value
	}
	action := object{"tag": "button", "value": b.Value}
	if inputs == nil {
		return action, nil
	}
	form := object{}
	for _, input := range inputs {
		value, err := input.sent()
		if err != nil {
			return nil, err
		}
		form[input.Name] = value
	}
	action["name"] = b.Name
	action["form_value"] = form
	return action, nil
}

// sent is the input's value on the wire.
func (in Input) sent() (any, error) {
	switch {
	case in.Value == "" && in.Required:
		return nil, fmt.Errorf("请填写「%s」", in.Label)
	case in.Value == "":
		return json.RawMessage("null"), nil
	case in.Kind == display.Date:
		if _, err := time.Parse(time.DateOnly, in.Value); err != nil {
			return nil, fmt.Errorf("「%s」不是一个日期，请重新选择", in.Label)
		}
		return in.Value + " +0800", nil
	case in.Kind == display.Select:
		i := slices.IndexFunc(in.Options, func(o Option) bool { return o.Value == in.Value })
		if i < 0 {
			i = slices.IndexFunc(in.Options, func(o Option) bool { return o.Label == in.Value })
		}
		if i < 0 {
			return nil, fmt.Errorf("「%s」没有这个选项，请重新选择", in.Label)
		}
		return in.Options[i].Value, nil
	case utf8.RuneCountInString(in.Value) > display.MaxInput:
		return nil, fmt.Errorf("「%s」最多 %d 个字，请写短一些", in.Label, display.MaxInput)
	default:
		return in.Value, nil
	}
}
