package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// isDraft reports whether nothing rests on the revision yet: no factory has seen it, and nobody has settled it.
func isDraft(row db.Revision) bool { return row.SentAt.IsZero() && unsettled(row) }

// DeleteRevision takes back a revision that was a slip. One that a factory has seen must be resolved or waived.
var DeleteRevision = action.DefineOn(action.Spec{
	Name: "delete_revision", Title: "删除意见", Who: action.OwnerOr(), HighRisk: true,
	Description: "Delete a revision that has not been sent to the factory. Its author may too. It can be restored.",
}, findAuthored, func(c *action.Call, p authored, in RevisionInput) (Revision, error) {
	row, err := p.liveRevision(c, in, false)
	if err != nil {
		return Revision{}, err
	}
	if !isDraft(row) {
		return Revision{}, action.Refused("%s已经发给工厂或已有结论，不能删除。请确认改好，或让步接收。", revisionName(row))
	}
	if err := c.Confirm("删除意见 %s，之后可以恢复", revisionName(row)); err != nil {
		return Revision{}, err
	}
	if err := c.DB.SetRevisionDeleted(c, row.ID, c.Stamp()); err != nil {
		return Revision{}, err
	}
	c.Record(action.Topic(revisionCode(row)), "删除了意见 %s", revisionName(row))
	if err := c.Reverse("restore_revision", in); err != nil {
		return Revision{}, err
	}
	return p.revisionAfter(c, in)
})

// RestoreRevision undoes [DeleteRevision].
var RestoreRevision = action.DefineOn(action.Spec{
	Name: "restore_revision", Title: "恢复意见", Who: action.OwnerOr(),
	Description: "Put a deleted revision back. Its author may too.",
}, findAuthored, func(c *action.Call, p authored, in RevisionInput) (Revision, error) {
	row, err := p.liveRevision(c, in, true)
	if err != nil {
		return Revision{}, err
	}
	if err := c.DB.SetRevisionDeleted(c, row.ID, storage.Time{}); err != nil {
		return Revision{}, err
	}
	c.Record(p.task(row.TaskID).feedback(), "恢复了意见 %s", revisionName(row))
	if err := c.Reverse("delete_revision", in); err != nil {
		return Revision{}, err
	}
	return p.revisionAfter(c, in)
})
