package bot

import "time"

// SetLinger shortens the wait for the rest of a burst.
func (b *Bot) SetLinger(d time.Duration) { b.linger = d }

// SetModelPatience shortens the wait for the model.
func (b *Bot) SetModelPatience(d time.Duration) { b.modelPatience = d }
