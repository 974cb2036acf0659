package feishu

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// Handler receives what happens in Feishu. Its methods run concurrently and have under three seconds.
//
// A message, a recall or a departure may arrive twice and out of order. Returning nil acknowledges it; after an error
// Feishu delivers it again, four times over about seven hours. So store it, return, and work afterwards.
type Handler interface {
	// MessageReceived is given every message that Feishu delivers, also other bots' and those for "@所有人".
	MessageReceived(ctx context.Context, message Message) error
	// MessageRecalled is told of every message that is taken back in a chat that the bot is in.
	MessageRecalled(ctx context.Context, messageID string) error
	// CardPressed answers a press on a callback button, which is never delivered again. Its ctx ends in time for
	// the answer to arrive. On an error the person sees a toast that asks them to try again.
	CardPressed(ctx context.Context, press CardPress) (CardResponse, error)
	// UserLeft is told when someone leaves the tenant.
	UserLeft(ctx context.Context, openID string) error
}

// CardPress is a press on a callback button, by anyone who can see the card. A double click is two presses.
type CardPress struct {
	Operator  Sender
	MessageID string
	ChatID    string
	// Value is the one given to card.Callback.
	Value map[string]string
	// Form is what a submitted form holds, by input name, and nil for any other press. A date is YYYY-MM-DD. An input
	// that was left empty is "" or absent.
	Form map[string]string
}

// CardResponse answers a press. The zero value shows nothing and leaves the card alone.
type CardResponse struct {
	// Toast is shown briefly, and only to the person who pressed.
	Toast string
	// Tone colours the toast. The default is card.Info.
	Tone card.Tone
	// Card, if set, replaces the pressed card for everyone.
	Card *card.Card
}
