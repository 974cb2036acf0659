package inbox

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// nextBurst returns the oldest messages that get one reply together: pictures and files, with at most one message
// of words before, among or after them. While more of the burst may be on its way, it returns how long to wait instead.
func (in *Inbox) nextBurst(rows []db.Inbox) ([]feishu.Message, time.Duration, error) {
	messages := make([]feishu.Message, len(rows))
	for i, row := range rows {
		if err := json.Unmarshal([]byte(row.Body), &messages[i]); err != nil {
			return nil, 0, err
		}
	}
	slices.SortStableFunc(messages, func(x, y feishu.Message) int { return x.Created.Compare(y.Created) })
	if messages[0].Group { // There, each message names the bot and stands alone.
		return messages[:1], 0, nil
	}
	worded := false
	for i, m := range messages {
		switch {
		case isEnclosure(m):
		case worded:
			return messages[:i], 0, nil
		case !in.handler.AwaitsAttachments(m.Text):
			return messages[:i+1], 0, nil
		default:
			worded = true
		}
	}
	// A clock that was set back must not hold the conversation up.
	if wait := time.Until(rows[len(rows)-1].ReceivedAt.Add(in.Linger)); wait > 0 && wait <= in.Linger {
		return nil, wait, nil
	}
	return messages, 0, nil
}

// isEnclosure reports whether a message holds things, and no words about them.
func isEnclosure(m feishu.Message) bool {
	return m.Kind == feishu.KindForward || m.Text == "" && len(m.Images)+len(m.Files) > 0
}
