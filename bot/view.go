package bot

import (
	"slices"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// view is a card as it is stored: its pictures are assets, and its buttons hold whole requests.
// Feishu gets only a button's place on the card, so a press cannot ask for anything that the card did not offer.
type view struct {
	memo

	Tone     card.Tone    `json:"tone,omitempty"`
	Title    string       `json:"title,omitempty"`
	Text     string       `json:"text,omitempty"`
	Fields   []card.Field `json:"fields,omitempty"`
	Pictures []string     `json:"pictures,omitempty"`
	// Numbered says that the text counts the pictures, so they are shown all or not at all.
	Numbered bool `json:"numbered,omitempty"`
	// Thrifty shows only the pictures that Feishu already has, so that the card costs one call.
	Thrifty bool     `json:"thrifty,omitempty"`
	Buttons []button `json:"buttons,omitempty"`
	Note    string   `json:"note,omitempty"`
	// Elsewhere is a page that does what the buttons do, for when Feishu refuses the card.
	Elsewhere string `json:"elsewhere,omitempty"`
}

// button opens URL, or makes Request in the name of whoever presses it.
type button struct {
	Label   string   `json:"label"`
	URL     string   `json:"url,omitempty"`
	Request *request `json:"request,omitempty"`
	// Personal keeps it, in a group, to the person whom the card answers.
	Personal bool `json:"personal,omitempty"`
	Primary  bool `json:"primary,omitempty"`
}

func personal(label string, req request) button {
	return button{Label: label, Request: &req, Personal: true}
}

// closed returns the view with nothing left to press or answer.
func (v view) closed(why string) view {
	v.Buttons = slices.DeleteFunc(slices.Clone(v.Buttons), func(b button) bool { return b.Request != nil })
	v.Tone, v.Note, v.Question, v.Yes, v.No, v.AgentAsks = card.Muted, why, nil, nil, nil, false
	return v
}

// The keys of a callback button's value.
const (
	valueCard     = "card"
	valueRevision = "revision"
	valueButton   = "button"
)

func (c sentCard) render(imageKeys []string) *card.Card {
	buttons := make([]card.Button, len(c.view.Buttons))
	for i, b := range c.view.Buttons {
		buttons[i] = card.Link(b.Label, b.URL)
		if b.Request != nil {
			buttons[i] = card.Callback(b.Label, map[string]string{
				valueCard: c.CardKey, valueRevision: strconv.FormatInt(c.Revision, 10), valueButton: strconv.Itoa(i),
			})
		}
		if b.Primary {
			buttons[i] = buttons[i].Primary()
		}
	}
	v := c.view
	return card.New(v.Tone, v.Title).Text(v.Text).Fields(v.Fields...).Pictures(imageKeys...).Buttons(buttons...).Note(v.Note)
}
