package card

import "maps"

// Button either calls the bot back or opens a page.
type Button struct {
	label string
	style string
	url   string
	value map[string]string
}

// Callback is a button that sends value to the bot. Anyone who sees the card can press it, any number of times.
func Callback(label string, value map[string]string) Button {
	button := Button{label: label, style: "default", value: map[string]string{}}
	maps.Copy(button.value, value)
	return button
}

// Link is a button that opens url. With an empty url it is left off the card.
func Link(label, url string) Button {
	return Button{label: label, style: "default", url: url}
}

// Primary marks the button as the likely next step.
func (b Button) Primary() Button {
	b.style = "primary"
	return b
}

func (b Button) useless() bool { return b.url == "" && b.value == nil }

func (b Button) element() object {
	behavior := object{"type": "callback", "value": b.value}
	if b.url != "" {
		behavior = object{"type": "open_url", "default_url": b.url}
	}
	return object{"tag": "button", "type": b.style, "text": plain(b.label, maxLabel), "behaviors": []object{behavior}}
}
