package action

import "time"

// Channel is the surface that a request came through. The audit log records it.
type Channel string

// The channels.
const (
	ViaChat    Channel = "chat"
	ViaPage    Channel = "page"
	ViaAPI     Channel = "api"
	ViaMCP     Channel = "mcp"
	ViaCommand Channel = "command"
	ViaJob     Channel = "job"
)

// Request is what a surface knows about a call, apart from its input.
type Request struct {
	Actor Actor
	Via   Channel
	// Key makes a write happen once. The same caller, action, key and input get the first answer again;
	// other input is a conflict. With no key, over the API and MCP, an identical create within ten minutes
	// gets the first answer too; over MCP, so does any write that is still the latest on its subject.
	Key string
	// Seen is the version of the subject that the form or card showed, or 0. A write that clashes with
	// a later change is a conflict that says who changed what.
	Seen int64
}

// Reply is an action's answer.
type Reply[Out any] struct {
	Result Out `json:"result"`
	Outcome
}

// Outcome is the part of a reply that is the same for every action.
type Outcome struct {
	// Summary says in Chinese what was done, and to what. It never holds a hidden field.
	Summary string `json:"summary"`
	// Next is what the actor could do now.
	Next []Step `json:"next"`
	// Subject is the code of what was acted on, and Version is its version now.
	Subject string `json:"subject,omitempty"`
	Version int64  `json:"version,omitempty"`
	// Undo holds the steps that take this write back, in order. It is empty for a write that has no reversal.
	Undo []Step `json:"undo,omitempty"`
	// Replayed marks the first answer to a request that came again.
	Replayed bool `json:"replayed,omitempty"`
	// Confirmation is set when nothing was done yet, because a person must confirm.
	Confirmation *Confirmation `json:"confirmation,omitempty"`
}

// Step is a suggested action.
type Step struct {
	Action string `json:"action"`
	Label  string `json:"label"`
	// Input holds the fields that are already known.
	Input map[string]any `json:"input"`
	// Page names the page for this step, when it needs eyes or more input.
	Page string `json:"page,omitempty"`
}

// Confirmation is a question to one person: shall this be done?
type Confirmation struct {
	ID     string `json:"id"`
	Action string `json:"action"`
	// Title is the Chinese label of the action, and Summary says what would happen.
	Title     string    `json:"title"`
	Summary   string    `json:"summary"`
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expires_at"`
}
