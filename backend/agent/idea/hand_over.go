package idea

import "github.com/lingxi-zaowu/lingxi/backend/action"

// HandOver gives one person's unfinished ideas to another, and returns how many. Each becomes a draft,
// so that no agent runs a colleague's words before its owner has read them and said so.
// The caller has checked the actor's right.
func HandOver(c *action.Call, from, to action.Actor) (moved int, err error) {
	ids, err := c.DB.OpenIdeasOf(c, from.UserID)
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		if err := c.Lock(ID(id).Code()); err != nil {
			return 0, err
		}
		row, err := c.DB.VisibleIdea(c, id, from.UserID, false)
		if err != nil {
			return 0, err
		}
		e := &entry{Idea: row.Idea}
		if e.status().Closed() { // It ended while we waited for its lock.
			continue
		}
		if err := e.handOver(c, to); err != nil {
			return 0, err
		}
		moved++
	}
	return moved, nil
}

func (e *entry) handOver(c *action.Call, to action.Actor) error {
	m := moves[handOverName]
	if _, err := e.add(c, handOverName, SystemEvent, m.message); err != nil {
		return err
	}
	if err := c.DB.SetIdeaOwner(c, e.ID, to.UserID); err != nil {
		return err
	}
	c.RecordEvent(action.Event{Subject: e.Code(), Topic: progress, Summary: "交接给了 " + to.Name})
	e.Status = string(m.to)
	e.MovedAt = c.Stamp()
	e.Agent = ""
	e.TokenID = 0
	return e.store(c)
}
