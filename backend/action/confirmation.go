package action

import (
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// ConfirmationInput names a confirmation.
type ConfirmationInput struct {
	Confirmation string `json:"confirmation" label:"确认编号" jsonschema:"The id of the confirmation."`
}

// Confirm answers yes. It runs the verb again, guards and all, and returns that verb's result.
var Confirm = Define(Spec{
	Name: "confirm_action", Title: "确认", Who: Only(Member), TeamMay: true,
	Description: "Confirm a high-risk action. Only the person who was asked can; an agent never can.",
}, confirm)

// Decline answers no.
var Decline = Define(Spec{
	Name: "decline_action", Title: "取消", Who: Only(Member), TeamMay: true,
	Description: "Decline a confirmation, so that it can no longer be used.",
}, decline)

// GetConfirmation returns a question that is still open.
var GetConfirmation = Define(Spec{
	Name: "get_confirmation", Title: "查看待确认的操作", Who: Only(Member), Reads: true,
	Description: "Show what an open confirmation would do.",
}, getConfirmation)

func confirm(c *Call, in ConfirmationInput) (any, error) {
	row, err := settle(c, in.Confirmation)
	if err != nil {
		return nil, err
	}
	c.seen = row.Version
	if row.UserID != 0 { // A team agent's proposal said less than a high-risk verb will, so that verb still asks.
		c.agreed = row.Summary
	}
	return c.Delegate(row.Action, json.RawMessage(row.Input))
}

func decline(c *Call, in ConfirmationInput) (struct{}, error) {
	_, err := settle(c, in.Confirmation)
	c.Say("已取消，什么都没有改动")
	return struct{}{}, err
}

func getConfirmation(c *Call, in ConfirmationInput) (Confirmation, error) {
	row, err := openConfirmation(c, in.Confirmation)
	if err != nil {
		return Confirmation{}, err
	}
	def, err := c.runner.Lookup(row.Action)
	if err != nil {
		return Confirmation{}, err
	}
	return Confirmation{
		ID: row.ID, Title: def.Title, Summary: row.Summary, URL: c.confirmationURL(row.ID), ExpiresAt: c.Local(row.ExpiresAt),
	}, nil
}

// settle uses up a confirmation.
func settle(c *Call, id string) (db.Confirmation, error) {
	if c.Actor.Agent != "" {
		return db.Confirmation{}, Forbidden("助手不能代替人确认。请把确认链接发给本人，由本人打开。")
	}
	row, err := openConfirmation(c, id)
	if err != nil {
		return row, err
	}
	return row, c.DB.SettleConfirmation(c, id, c.Stamp())
}

func openConfirmation(c *Call, id string) (db.Confirmation, error) {
	if err := c.Lock("confirmation " + id); err != nil {
		return db.Confirmation{}, err
	}
	row, err := c.DB.Confirmation(c, id)
	switch {
	case db.Missing(err):
		return row, NotFound("找不到这个待确认的操作，请重新发起。")
	case err != nil:
		return row, err
	case row.UserID != 0 && !c.Actor.Is(int64(row.UserID)):
		return row, Forbidden("这个确认是发给别人的，只有本人可以处理。你需要的话，请自己发起。")
	case !row.SettledAt.IsZero():
		return row, Conflict("这个确认已经处理过了，不会再执行一次。")
	case c.Now.After(row.ExpiresAt.Time):
		return row, Conflict("这个确认已经过期，什么都没有改动。请重新发起。")
	case row.Subject != "":
		c.subject, err = c.Find(row.Subject)
	}
	return row, err
}
