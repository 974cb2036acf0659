package bot

import (
	"encoding/json"
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// quote is the message that the speaker quoted, or that started their thread: a card of the bot's, or someone's message.
type quote struct {
	card    sentCard
	message feishu.Message
	// root marks the first message of a thread, which the talk in the thread may have left behind.
	root bool
}

var subjectCode = regexp.MustCompile(`(?i)\b[PI]-?\d{1,9}\b`)

// subject is the project or inspiration that the quoted message is about, if it is about just one.
func (q quote) subject() string {
	var codes []string
	for _, typed := range subjectCode.FindAllString(q.message.Text, -1) {
		kind, id := action.ParseCode(typed)
		codes = union(codes, []string{kind.Code(id)})
	}
	if len(codes) == 1 {
		return codes[0]
	}
	return q.card.Subject
}

// findQuote asks Feishu only for a message that the bot has neither sent nor stored.
func (t *turn) findQuote(id string) (found quote, err error) {
	found.card, err = readCard(query(t, t.Bot, func(q *db.Queries) (db.Card, error) { return q.CardByMessage(t, id) }))
	if !absent(err) {
		return found, err
	}
	body, err := query(t, t.Bot, func(q *db.Queries) (string, error) { return q.InboxMessage(t, id) })
	if err == nil {
		err = json.Unmarshal([]byte(body), &found.message)
	}
	if !absent(err) {
		return found, err
	}
	if found.message, err = t.feishu.Message(t, id); err != nil {
		return found, t.missed(err, "你引用的消息我读不到，可能已经撤回了。请把内容直接发给我。")
	}
	return found, nil
}

// quotedMaterial is what quoting a message hands over.
func (t *turn) quotedMaterial() (material, error) {
	got, err := t.collect(t.quoted.message)
	words := t.clipping(t.quoted.message)
	if earlier := intent.Parse(words.Text, t.spokenAt); t.quoted.root && (earlier.Intent != intent.None || earlier.Command != "") {
		words = material{} // The thread began with a request of its own.
	}
	return got.plus(words).plus(t.quoted.card.view.Received), err
}
