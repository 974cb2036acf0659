package card

import (
	"regexp"
	"slices"
	"strings"
)

var (
	emailAddress = regexp.MustCompile(`[\w.%+-]+@[\w-]+(?:\.[\w-]+)+`)
	// longNumber is a mobile, a landline, an international number, or digits enough for an account or an identity card.
	longNumber = regexp.MustCompile(`\d{11,}|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|\b0\d{2,3}[ -]?\d{7,8}|\+\d[\d -]{8,}\d`)
)

func mask(text string) string {
	text = emailAddress.ReplaceAllStringFunc(text, func(address string) string {
		name, _, _ := strings.Cut(address, "@")
		return name[:min(len(name), 2)] + "***（邮箱）"
	})
	return longNumber.ReplaceAllStringFunc(text, func(number string) string {
		return number[:3] + "****" + number[len(number)-4:]
	})
}

// Masked returns a copy without the email addresses and phone numbers that Feishu's audit refuses.
func (c *Card) Masked() *Card {
	masked := New(c.tone, mask(c.title))
	for _, b := range c.blocks {
		if b.form != nil {
			masked.maskedForm(*b.form)
			continue
		}
		b.text = mask(b.text)
		b.fields = mapped(b.fields, func(f Field) Field { return Field{Label: mask(f.Label), Value: mask(f.Value)} })
		b.buttons = mapped(b.buttons, Button.masked)
		masked.blocks = append(masked.blocks, b)
	}
	return masked
}

// maskedForm shows an input whose text would be masked as a field. Sent back masked, it would be stored masked.
func (c *Card) maskedForm(form Form) {
	var inputs []Input
	for _, in := range form.Inputs {
		in.Label = mask(in.Label)
		in.Placeholder = mask(in.Placeholder)
		in.Options = mapped(in.Options, func(o Option) Option { return Option{Value: o.Value, Label: mask(o.Label)} })
		if value := mask(in.Value); value != in.Value {
			c.Fields(Field{Label: in.label(), Value: value})
		} else {
			inputs = append(inputs, in)
		}
	}
	c.Form(Form{Inputs: inputs, Submit: form.Submit.masked()})
}

func (b Button) masked() Button {
	b.label = mask(b.label)
	return b
}

// mapped keeps a nil list nil.
func mapped[T any](list []T, change func(T) T) []T {
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = change(item)
	}
	return list
}
