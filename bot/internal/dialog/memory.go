package dialog

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// How long each thing is remembered.
const (
	subjectLife    = 12 * time.Hour
	questionLife   = 30 * time.Minute
	attachmentLife = 10 * time.Minute
	picturesFollow = 2 * time.Minute
)

// memory is what a conversation has in mind: its recent cards, newest first, and what the speaker quoted.
type memory struct {
	cards []inbox.Card
	quote inbox.Quote
	now   time.Time
}

// latest returns the newest card that fits, if it is within its life. Otherwise it returns the zero card.
func (m memory) latest(life time.Duration, fits func(inbox.Card) bool) inbox.Card {
	if i := slices.IndexFunc(m.cards, fits); i >= 0 && m.now.Sub(m.cards[i].TouchedAt.Time) < life {
		return m.cards[i]
	}
	return inbox.Card{}
}

func anyCard(inbox.Card) bool { return true }

func isReply(c inbox.Card) bool { return !c.News }

func (m memory) newest() inbox.Card { return m.latest(subjectLife, anyCard) }

func (m memory) lastReply() inbox.Card { return m.latest(questionLife, isReply) }

// heard returns the request that the last reply reported, or the zero one.
func (m memory) heard() view.Request {
	if heard := cmp.Or(m.quote.Card.View.Heard, m.lastReply().View.Heard); heard != nil {
		return *heard
	}
	return view.Request{}
}

// tray returns the card that holds the attachments which no request has taken yet.
func (m memory) tray() inbox.Card {
	return m.latest(attachmentLife, func(c inbox.Card) bool { return c.View.Spent || !c.View.Received.Empty() })
}

// quoted returns the project or inspiration that the quoted message is about, if it is about just one.
func (m memory) quoted() string {
	var codes []string
	for _, code := range intent.Read(m.quote.Message.Text, nil, m.now).All(intent.Project, intent.Inspiration) {
		codes = view.Union(codes, []string{code.Text})
	}
	if len(codes) == 1 {
		return codes[0]
	}
	return m.quote.Card.Subject
}

// subject returns the project or inspiration that the person quoted or last worked on.
func (m memory) subject() string {
	return cmp.Or(m.quoted(), m.latest(subjectLife, func(c inbox.Card) bool { return isReply(c) && c.Subject != "" }).Subject)
}

// projects returns what "this product" could mean: the project last worked on, and those in the news since.
func (m memory) projects() (codes []string) {
	for _, c := range m.cards {
		if !records.Is(action.KindProject, c.Subject) {
			continue
		}
		codes = view.Union(codes, []string{c.Subject})
		if isReply(c) {
			break
		}
	}
	return codes
}

// onlyInNews reports a project that a notice has brought up since the person last worked on one.
func (m memory) onlyInNews(project string) bool {
	worked := m.latest(subjectLife, func(c inbox.Card) bool { return isReply(c) && records.Is(action.KindProject, c.Subject) })
	return project != worked.Subject && slices.Contains(m.projects(), project)
}

// given is what "these pictures" means: what came in this turn, with what was waiting unless a message is quoted.
func (t *turn) given() view.Attachments {
	if t.in.Quote.Message.ID != "" {
		return t.in.Attachments
	}
	return t.memory.tray().View.Received.Plus(t.in.Attachments)
}

func (t *turn) shown() view.Attachments {
	last := t.memory.latest(picturesFollow, isReply)
	if t.in.Attachments.Empty() && t.in.Quote.Card.CardKey == "" && last.View.AsksPlace {
		return t.given()
	}
	return t.in.Attachments
}
