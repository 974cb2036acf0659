package idea

import "github.com/lingxi-zaowu/lingxi/backend/action"

// The topics of an idea's history, beside [action.Life], which is its end.
const (
	wording  action.Topic = "wording"
	progress action.Topic = "progress"
)

// Change is the result of a move from one status to another, or to the same.
type Change struct {
	ID        ID     `json:"id"`
	OldStatus Status `json:"old_status"`
	NewStatus Status `json:"new_status"`
	// Message says it in English. The reply's summary says it in Chinese.
	Message string `json:"message"`
}

// advance makes the named move, which the idea's status admits, and stores the idea.
func (e *entry) advance(c *action.Call, name string) (Change, error) {
	m := moves[name]
	change := Change{ID: ID(e.ID), OldStatus: e.status(), NewStatus: m.to, Message: m.message}
	if name == claimName {
		change.Message += " " + e.Agent
	}
	if m.to != e.status() {
		if _, err := e.add(c, name, SystemEvent, change.Message); err != nil {
			return change, err
		}
	}
	topic := progress
	if m.to.Closed() {
		topic = action.Life
	}
	c.Record(topic, "%s", m.phrase)
	e.Status = string(m.to)
	e.MovedAt = c.Stamp()
	return change, e.store(c)
}
