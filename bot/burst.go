package bot

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// nextBurst returns the oldest messages that get one reply together: pictures and files, with at most one message
// of words before, among or after them. While more of the burst may be on its way, it returns how long to wait instead.
func (b *Bot) nextBurst(rows []db.Inbox) ([]feishu.Message, time.Duration, error) {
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
		case !awaitsMaterial(intent.Parse(m.Text, b.now())):
			return messages[:i+1], 0, nil
		default:
			worded = true
		}
	}
	// A clock that was set back must not hold the conversation up.
	if wait := time.Until(rows[len(rows)-1].ReceivedAt.Add(b.linger)); wait > 0 && wait <= b.linger {
		return nil, wait, nil
	}
	return messages, 0, nil
}

// isEnclosure reports whether a message holds things, and no words about them.
func isEnclosure(m feishu.Message) bool {
	return m.Kind == feishu.KindForward || m.Text == "" && len(m.Images)+len(m.Files) > 0
}

// awaitsMaterial reports whether pictures and files sent just after such words belong to them.
func awaitsMaterial(r intent.Reading) bool {
	return takesMaterial(r.Intent) || r.Command == intent.DescribePicture || r.Command == intent.Import
}

func takesMaterial(i intent.Intent) bool {
	return slices.Contains([]intent.Intent{
		intent.CaptureInspiration, intent.AttachAssets, intent.RecordFeedback, intent.ReceiveSample,
	}, i)
}
