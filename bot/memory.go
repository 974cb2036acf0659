package bot

import (
	"context"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// How long each thing is remembered.
const (
	subjectLife    = 12 * time.Hour
	questionLife   = 30 * time.Minute
	materialLife   = 10 * time.Minute
	picturesFollow = 2 * time.Minute
)

// memo is what a card holds, unseen, for the messages that follow it.
type memo struct {
	// Said is the words that the card answers.
	Said string `json:"said,omitempty"`
	// Subject is the project or inspiration that it is about.
	Subject string `json:"subject,omitempty"`
	// Received is the material that waits for a request. Spent says that a request has taken what was waiting.
	Received material `json:"received,omitzero"`
	Spent    bool     `json:"spent,omitempty"`
	// Receipt marks the card that does nothing but ask where Received should go.
	Receipt bool `json:"receipt,omitempty"`
	// Question is what the card asks to be typed. Yes and No are what a bare 好的 or 算了 would do.
	Question *question `json:"question,omitempty"`
	Yes      *request  `json:"yes,omitempty"`
	No       *request  `json:"no,omitempty"`
	// Wrote marks the report of a write, and Undo is its reverse, if it has one.
	Wrote bool     `json:"wrote,omitempty"`
	Undo  *request `json:"undo,omitempty"`
	// Pending is a slow request that a press has started. The card becomes its result.
	Pending *request `json:"pending,omitempty"`
	// AgentAsks marks the card of an idea whose agent waits for an answer.
	AgentAsks bool `json:"agent_asks,omitempty"`
	// Pictureless marks a new inspiration whose pictures may be yet to come.
	Pictureless bool `json:"pictureless,omitempty"`
}

// memory is a conversation's recent cards, newest first.
type memory []sentCard

func (b *Bot) recall(ctx context.Context, c conversation) (memory, error) {
	rows, err := query(ctx, b, func(q *db.Queries) ([]db.Card, error) {
		return q.RecentCards(ctx, c.GroupID, c.OpenID, storage.At(b.now().Add(-subjectLife)))
	})
	cards := make(memory, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		cards[i], err = readCard(rows[i], nil)
	}
	return cards, err
}

// latest returns the newest card that fits, if it is within its life. Otherwise it returns the zero card.
func (t *turn) latest(life time.Duration, fits func(sentCard) bool) sentCard {
	if i := slices.IndexFunc(t.memory, fits); i >= 0 && t.now().Sub(t.memory[i].TouchedAt.Time) < life {
		return t.memory[i]
	}
	return sentCard{}
}

func (t *turn) newest() sentCard { return t.latest(subjectLife, func(sentCard) bool { return true }) }

func isReply(c sentCard) bool { return !c.News }

// tray returns the card that holds the material which no request has taken yet.
func (t *turn) tray() sentCard {
	return t.latest(materialLife, func(c sentCard) bool { return c.view.Spent || !c.view.Received.empty() })
}

// subject returns the project or inspiration that the person last quoted or worked on.
func (t *turn) subject() string {
	if quoted := t.quoted.subject(); quoted != "" {
		return quoted
	}
	return t.latest(subjectLife, func(c sentCard) bool { return isReply(c) && c.Subject != "" }).Subject
}

// projects returns what "this product" could mean: the project last worked on, and those in the news since.
func (m memory) projects() (codes []string) {
	for _, c := range m {
		if !is(action.KindProject, c.Subject) {
			continue
		}
		if codes = union(codes, []string{c.Subject}); isReply(c) {
			break
		}
	}
	return codes
}

func is(kind action.Kind, code string) bool {
	found, _ := action.ParseCode(code)
	return found == kind
}
