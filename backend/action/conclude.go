package action

import (
	"encoding/json"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// conclude writes the history and the audit entry of a verb that succeeded.
func (c *Call) conclude(result any) (Reply[any], error) {
	if err := c.writeHistory(); err != nil {
		return Reply[any]{}, err
	}
	reply, err := c.reply(result)
	if err != nil {
		return reply, err
	}
	if err := c.settle(reply.Outcome); err != nil {
		return reply, err
	}
	if c.def.Name == checklistName { // Each of its steps has an entry.
		return reply, nil
	}
	input, err := json.Marshal(c.input)
	if err != nil {
		return reply, err
	}
	return reply, c.DB.AddAudit(c, db.AddAuditParams{
		UserID: storage.OptionalID(c.Actor.UserID), Actor: c.auditName(), Via: string(c.Via), Action: c.def.Name,
		Subject: reply.Subject, Input: string(input), Summary: reply.Summary, CreatedAt: c.Stamp(),
	})
}

// auditName names any agent that had a part in the call, and the person who answers for it.
func (c *Call) auditName() string {
	switch {
	case c.answer.to.Agent != "":
		return c.Actor.Name + "（答复 " + c.answer.to.Agent + " 的请求）"
	case c.Actor.Team && c.Actor.Token.Owner != "":
		return c.Actor.Agent + "（团队令牌，由 " + c.Actor.Token.Owner + " 负责）"
	}
	return c.Actor.String()
}

func (c *Call) reply(result any) (reply Reply[any], err error) {
	if len(c.phrases) == 0 {
		c.Say("%s", c.def.Title)
	}
	reply = Reply[any]{Result: result, Outcome: Outcome{Summary: c.sentence(strings.Join(c.phrases, "，")), Next: []Step{}}}
	reply.Undo = c.undo
	if c.subject == nil {
		return reply, nil
	}
	for _, step := range c.subject.Next(c) {
		if c.May(step.Action, c.subject) {
			step.Label = c.runner.catalogue[step.Action].Title
			reply.Next = append(reply.Next, step)
		}
	}
	reply.Subject = c.subject.Code()
	reply.Version, err = c.DB.Version(c, reply.Subject)
	return reply, err
}

// sentence puts the subject's name in front, so that a reply always says what it is about.
func (c *Call) sentence(phrase string) string {
	if c.subject == nil {
		return phrase + "。"
	}
	return c.subject.Label() + "：" + phrase + "。"
}
