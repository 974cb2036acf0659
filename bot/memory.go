package bot

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// How long each thing is remembered.
const (
	subjectLife    = 12 * time.Hour
	questionLife   = 30 * time.Minute
	materialLife   = 10 * time.Minute
	picturesFollow = 2 * time.Minute
)

// memory is a conversation's recent cards, newest first.
type memory []sentCard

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
	return t.latest(materialLife, func(c sentCard) bool { return c.View.Spent || !c.View.Received.Empty() })
}

// subject returns the project or inspiration that the person last quoted or worked on.
func (t *turn) subject() string {
	if quoted := t.quotedSubject(); quoted != "" {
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
