package revision

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Delete takes back a revision that was a slip. One that a factory has seen must be resolved or waived.
var Delete = action.DefineOn(action.Spec{
	Name: flow.DeleteRevision, Title: "删除意见", Who: action.OwnerOr(), HighRisk: true,
	Description: "Delete a revision that has not been sent to the factory. Its author may too. It can be restored.",
}, findAuthored, func(c *action.Call, p state.Authored, in Input) (product.Revision, error) {
	row, err := liveRevision(c, p.Project, in, false)
	if err != nil {
		return product.Revision{}, err
	}
	if !state.Untouched(row) {
		return product.Revision{}, action.Refused("%s已经发给工厂或已有结论，不能删除。请确认改好，或让步接收。", state.RevisionName(row))
	}
	if err := c.Confirm("删除意见 %s，之后可以恢复", state.RevisionName(row)); err != nil {
		return product.Revision{}, err
	}
	if err := c.DB.SetRevisionDeleted(c, row.ID, c.Stamp()); err != nil {
		return product.Revision{}, err
	}
	c.Record(action.Topic(state.RevisionCode(row)), "删除了意见 %s", state.RevisionName(row))
	if err := c.Reverse(flow.RestoreRevision, in); err != nil {
		return product.Revision{}, err
	}
	return result(c, p.Project, in)
})

// Restore undoes [Delete].
var Restore = action.DefineOn(action.Spec{
	Name: flow.RestoreRevision, Title: "恢复意见", Who: action.OwnerOr(),
	Description: "Put a deleted revision back. Its author may too.",
}, findAuthored, func(c *action.Call, p state.Authored, in Input) (product.Revision, error) {
	row, err := liveRevision(c, p.Project, in, true)
	if err != nil {
		return product.Revision{}, err
	}
	if err := c.DB.SetRevisionDeleted(c, row.ID, storage.Time{}); err != nil {
		return product.Revision{}, err
	}
	c.Record(p.Task(row.TaskID).FeedbackTopic(), "恢复了意见 %s", state.RevisionName(row))
	if err := c.Reverse(flow.DeleteRevision, in); err != nil {
		return product.Revision{}, err
	}
	return result(c, p.Project, in)
})
