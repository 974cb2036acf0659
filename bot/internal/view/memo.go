package view

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Memo is what a card holds, unseen, for the messages that follow it.
type Memo struct {
	// Said is the words that the card answers.
	Said string `json:"said,omitempty"`
	// Subject is the project or inspiration that it is about.
	Subject string `json:"subject,omitempty"`
	// Received is the material that waits for a request. Spent says that a request has taken what was waiting.
	Received Attachments `json:"received,omitzero"`
	Spent    bool        `json:"spent,omitempty"`
	// AsksPlace marks the card that does nothing but ask where Received should go.
	AsksPlace bool `json:"receipt,omitempty"`
	// Question is what the card asks to be typed. Yes and No are what a bare 好的 or 算了 would do.
	Question *Question `json:"question,omitempty"`
	Yes      *Request  `json:"yes,omitempty"`
	No       *Request  `json:"no,omitempty"`
	// Wrote marks the report of a write, and Undo is its reverse, if it has one.
	Wrote bool     `json:"wrote,omitempty"`
	Undo  *Request `json:"undo,omitempty"`
	// Heard is the request that the card reports, which the next message may correct or repeat for another project.
	Heard *Request `json:"heard,omitempty"`
	// Pending is a slow request that a press has started. The card becomes its result.
	Pending *Request `json:"pending,omitempty"`
	// AgentAsks marks the card of an idea whose agent waits for an answer.
	AgentAsks bool `json:"agent_asks,omitempty"`
	// Pictureless marks a new inspiration whose pictures may be yet to come.
	Pictureless bool `json:"pictureless,omitempty"`
}

// Question is a request that waits for one of its fields.
type Question struct {
	Request Request         `json:"request"`
	Field   string          `json:"field"`
	Choices []action.Choice `json:"choices,omitempty"`
}

// Trace is what a group keeps of a reply that went to the direct chat. Without it, the speaker's next "this product"
// or 撤销 would mean the one before.
func (m Memo) Trace() Memo {
	return Memo{Subject: m.Subject, Spent: m.Spent, Wrote: m.Wrote, Undo: m.Undo, Heard: m.Heard}
}
