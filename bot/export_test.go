package bot

import "time"

// SetTimes shortens the waits that tests would otherwise sit through.
func (b *Bot) SetTimes(linger, modelPatience time.Duration) { b.linger, b.modelPatience = linger, modelPatience }
