package inbox

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// nextBurst returns the oldest messages that get one reply together: pictures and files, with at most one message
// of words before, among or after them. While more of the burst may be on its way, it returns how long to wait instead.
func (in *Inbox) nextBurst(rows []db.Inbox) ([]feishu.Message, time.Duration) {
	messages := make([]feishu.Message, len(rows))
	for i, row := range rows {
		messages[i] = storedMessage(row)
	}
	slices.SortStableFunc(messages, func(x, y feishu.Message) int { return x.Created.Compare(y.Created) })
	if messages[0].Group { // There, each message names the bot and stands alone.
		return messages[:1], 0
	}
	worded := false
	for i, m := range messages {
		switch {
		case isEnclosure(m):
		case worded:
			return messages[:i], 0
		case !in.awaitsAttachments(m.Text):
			return messages[:i+1], 0
		default:
			worded = true
		}
	}
	// A clock that was set back must not hold the conversation up.
	if wait := time.Until(rows[len(rows)-1].ReceivedAt.Add(in.Linger)); wait > 0 && wait <= in.Linger {
		return nil, wait
	}
	return messages, 0
}

// awaitsAttachments leaves words that make the handler panic for their own turn, which can apologise.
func (in *Inbox) awaitsAttachments(words string) bool {
	awaits, _ := guarded(func() (bool, error) { return in.handler.AwaitsAttachments(words), nil })
	return awaits
}

// isEnclosure reports whether a message holds things, and no words about them.
func isEnclosure(m feishu.Message) bool {
	return m.Kind == feishu.KindForward || m.Text == "" && len(m.Images)+len(m.Files) > 0
}
