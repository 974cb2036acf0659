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
	Name: "decline_action", Title: "取消", Who: Only(Member), TeamMay: true, Irreversible: true,
	Description: "Decline a confirmation, so that it can no longer be used.",
}, decline)

// GetConfirmation returns a question that is still open.
var GetConfirmation = Define(Spec{
	Name: "get_confirmation", Title: "查看待确认的操作", Who: Only(Member), Reads: true,
	Description: "Show what an open confirmation would do.",
}, getConfirmation)

// answer is what a person has said to a confirmation in this call. It is stored only if the call succeeds.
type answer struct {
	to     db.Confirmation
	status ConfirmationStatus
}

func confirm(c *Call, in ConfirmationInput) (any, error) {
	if err := c.respond(Confirmed, in.Confirmation); err != nil {
		return nil, err
	}
	row := c.answer.to
	if err := c.checkUnchanged(row); err != nil {
		return nil, err
	}
	if row.UserID != 0 { // A team agent's proposal said less than a high-risk verb will, so that verb still asks.
		c.agreed = row.Summary
	}
	return c.Delegate(row.Action, json.RawMessage(row.Input))
}

func decline(c *Call, in ConfirmationInput) (struct{}, error) {
	c.Say("已取消，什么都没有改动")
	return struct{}{}, c.respond(Declined, in.Confirmation)
}

func getConfirmation(c *Call, in ConfirmationInput) (Confirmation, error) {
	row, err := c.openConfirmation(in.Confirmation)
	if err != nil {
		return Confirmation{}, err
	}
	def, err := c.Lookup(row.Action)
	if err != nil {
		return Confirmation{}, err
	}
	return c.confirmation(row, def), c.checkUnchanged(row)
}

func (c *Call) respond(status ConfirmationStatus, id string) error {
	if c.Actor.Agent != "" {
		return Forbidden("助手不能代替人确认。请把确认链接发给本人，由本人打开。")
	}
	row, err := c.openConfirmation(id)
	c.answer = answer{to: row, status: status}
	return err
}

// settle uses up the confirmation that the call answered, and the proposal that led to it.
func (c *Call) settle(outcome Outcome) error {
	for _, id := range []string{c.answer.to.ID, c.answer.to.Proposal} {
		if id == "" {
			continue
		}
		err := c.DB.SettleConfirmation(c, db.SettleConfirmationParams{
			ID: id, Status: string(c.answer.status), Answer: outcome.Summary, Subject: outcome.Subject,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// openConfirmation locks a confirmation that the actor can still answer, and makes its subject the call's.
func (c *Call) openConfirmation(id string) (db.Confirmation, error) {
	row, err := c.ownConfirmation(id)
	proposal := row
	if err == nil && row.Proposal != "" {
		proposal, err = c.ownConfirmation(row.Proposal)
	}
	switch {
	case err != nil:
	case row.Status != string(Pending) || proposal.Status != string(Pending):
		err = Conflict("这个确认已经处理过了，不会再执行一次。")
	case c.Now.After(row.ExpiresAt.Time):
		err = Conflict("这个确认已经过期，什么都没有改动。请重新发起。")
	case row.Subject != "":
		c.subject, err = c.Find(row.Subject)
	}
	return row, err
}

func (c *Call) ownConfirmation(id string) (db.Confirmation, error) {
	if err := c.Lock("confirmation " + id); err != nil {
		return db.Confirmation{}, err
	}
	row, err := c.DB.Confirmation(c, id)
	switch {
	case db.Missing(err):
		return row, NotFound("找不到这个待确认的操作，请重新发起。")
	case err == nil && row.UserID != 0 && !c.Actor.Is(int64(row.UserID)):
		return row, Forbidden("这个确认是发给别人的，只有本人可以处理。你需要的话，请自己发起。")
	}
	return row, err
}

// checkUnchanged refuses a confirmation whose subject has changed, and says who changed what.
func (c *Call) checkUnchanged(row db.Confirmation) error {
	if row.Subject == "" {
		return nil
	}
	c.BasedOn(row.Version)
	return c.Fresh(c.spoiledBy(row)...)
}

// spoiledBy returns the topics that end a confirmation: any for a high-risk verb, and only [Life] for another proposal.
func (c *Call) spoiledBy(row db.Confirmation) []Topic {
	if def, ok := c.runner.catalogue[row.Action]; ok && !def.HighRisk {
		return []Topic{Life}
	}
	return nil
}
