package inspiration

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Discard deletes an inspiration as [Delete] does, for an action that has checked the right and says why.
func Discard(c *action.Call, code, why string) error {
	e, err := find(c, Input{code})
	if err != nil || !e.DeletedAt.IsZero() {
		return err
	}
	e.DeletedAt = c.Stamp()
	c.RecordEvent(action.Event{Subject: e.Code(), Topic: action.Life, Summary: why + "，已删除"})
	return e.store(c)
}
