package action

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const confirmationLife = 30 * time.Minute

// question is the error with which a verb stops until a person has confirmed.
type question struct{ summary string }

func (q *question) Error() string { return "unconfirmed: " + q.summary }

// Confirm asks whether what the phrase describes shall happen. A high-risk verb calls it after its guards,
// and returns its error. It returns nil only when the verb runs again because a person confirmed these very words.
func (c *Call) Confirm(format string, args ...any) error {
	summary := c.sentence(fmt.Sprintf(format, args...))
	if c.checklist != nil {
		*c.checklist = append(*c.checklist, summary)
		c.confirmed = true
		return nil
	}
	switch c.agreed {
	case "":
		return &question{summary}
	case summary:
		c.confirmed = true
		return nil
	}
	return Conflict("情况和请你确认时不一样了，这次操作没有生效。请重新发起。")
}

// ask stores the question, with what is needed to run the verb again.
func (c *Call) ask(q *question) (reply Reply[any], err error) {
	input, err := json.Marshal(c.input)
	if err != nil {
		return reply, err
	}
	row := db.Confirmation{
		ID: rand.Text(), UserID: storage.OptionalID(c.Actor.UserID), Agent: cmp.Or(c.Actor.Agent, c.answer.to.Agent),
		Proposal: c.answer.to.ID, Action: c.def.Name, Input: string(input), Summary: q.summary,
		ExpiresAt: storage.At(c.Now.Add(confirmationLife).Truncate(time.Second)),
	}
	if c.subject != nil {
		row.Subject = c.subject.Code()
		row.Version, err = c.DB.Version(c, row.Subject)
		if err != nil {
			return reply, err
		}
	}
	earlier, repeated, err := c.askedBefore(row)
	if repeated {
		row = earlier
	} else if err == nil {
		err = c.storeQuestion(row)
	}
	reply.Outcome = Outcome{
		Summary: "请确认：" + q.summary, Next: []Step{}, Subject: row.Subject, Version: row.Version, Replayed: repeated,
		Confirmation: new(c.confirmation(row, c.def)),
	}
	return reply, err
}

func (c *Call) storeQuestion(row db.Confirmation) error {
	err := c.DB.AddConfirmation(c, db.AddConfirmationParams{
		ID: row.ID, UserID: row.UserID, Agent: row.Agent, Proposal: row.Proposal, Action: row.Action, Input: row.Input,
		Summary: row.Summary, Subject: row.Subject, Version: row.Version, ExpiresAt: row.ExpiresAt,
	})
	if err != nil || c.Actor.Agent == "" || c.Actor.Team {
		return err
	}
	return c.runner.askOwner(c, row.Subject, c.confirmation(row, c.def))
}

// askedBefore finds the same question from the same agent, if it is still open, so that a retry sends no second card.
func (c *Call) askedBefore(now db.Confirmation) (db.Confirmation, bool, error) {
	if c.Actor.Agent == "" {
		return db.Confirmation{}, false, nil
	}
	open, err := c.DB.PendingConfirmations(c, c.Stamp(), now.Agent, now.Action)
	for _, row := range open {
		if row.UserID == now.UserID && row.Input == now.Input && row.Summary == now.Summary && row.Version == now.Version {
			return row, true, nil
		}
	}
	return db.Confirmation{}, false, err
}

func (c *Call) confirmation(row db.Confirmation, def *Definition) Confirmation {
	return Confirmation{
		ID: row.ID, Action: def.Name, Title: def.Title, Summary: row.Summary, URL: c.Site.PublicURL + "/confirm/" + row.ID,
		ExpiresAt: c.Local(row.ExpiresAt),
	}
}
