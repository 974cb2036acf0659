package action

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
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
	switch c.agreed {
	case "":
		return &question{summary}
	case summary:
		c.confirmed = true
		return nil
	}
	return Conflict("情况和请你确认时不一样了，这次操作没有生效。请重新发起。")
}

// propose stands in for a write that a team agent may not do itself. It shows the whole input,
// because whoever confirms becomes the actor.
func (c *Call) propose() (any, error) {
	parts := []string{fmt.Sprintf("%s 请你执行「%s」", c.Actor.Agent, c.def.Title)}
	for _, field := range c.def.Fields() {
		if value := reflect.ValueOf(c.input).FieldByIndex(field.index); !value.IsZero() {
			parts = append(parts, fmt.Sprintf("%s：%v", field.Label, reflect.Indirect(value)))
		}
	}
	return nil, &question{c.sentence(strings.Join(parts, "；"))}
}

// ask stores the question, with what is needed to run the verb again.
func (c *Call) ask(q *question) (reply Reply[any], err error) {
	input, err := json.Marshal(c.input)
	if err != nil {
		return reply, err
	}
	row := db.AddConfirmationParams{
		ID: rand.Text(), UserID: storage.OptionalID(c.Actor.UserID), Action: c.def.Name, Input: string(input),
		Summary: q.summary, ExpiresAt: storage.At(c.Now.Add(confirmationLife)),
	}
	if c.subject != nil {
		row.Subject = c.subject.Code()
		if row.Version, err = c.DB.Version(c, row.Subject); err != nil {
			return reply, err
		}
	}
	reply.Outcome = Outcome{
		Summary: "请确认：" + q.summary, Next: []Step{}, Subject: row.Subject, Version: row.Version,
		Confirmation: &Confirmation{
			ID: row.ID, Title: c.def.Title, Summary: q.summary, URL: c.confirmationURL(row.ID), ExpiresAt: c.Local(row.ExpiresAt),
		},
	}
	return reply, c.DB.AddConfirmation(c, row)
}

func (c *Call) confirmationURL(id string) string { return c.Site.PublicURL + "/confirm/" + id }
