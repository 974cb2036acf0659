package bot

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/feishu"
)

// Receive takes a message that the emulator cannot make, such as one from hours ago.
func (b *Bot) Receive(ctx context.Context, m feishu.Message) error {
	return events{b}.MessageReceived(ctx, m)
}

// SetLinger shortens the wait for the rest of a burst.
func (b *Bot) SetLinger(d time.Duration) { b.linger = d }

// SetModelPatience shortens the wait for the model.
func (b *Bot) SetModelPatience(d time.Duration) { b.modelPatience = d }
