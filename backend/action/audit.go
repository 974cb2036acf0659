package action

import (
	"encoding/json"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// SkipAudit keeps the call out of the audit log. It is for a write that Lingxi makes in a person's name
// on its own account, and that gives nobody anything.
func (c *Call) SkipAudit() { c.unaudited = true }

// auditEntry is one verb that ran.
type auditEntry struct {
	action, subject, summary string
	input                    any
}

func (c *Call) auditEntry(phrases []string) auditEntry {
	return auditEntry{action: c.def.Name, subject: c.subjectCode(), summary: c.summary(phrases), input: c.input}
}

// audit writes an entry for the call's verb, or for each verb that ran in its place.
func (c *Call) audit() error {
	if c.unaudited {
		return nil
	}
	if len(c.delegated) == 0 {
		return c.writeAudit(c.auditEntry(c.phrases))
	}
	for _, entry := range c.delegated {
		if err := c.writeAudit(entry); err != nil {
			return err
		}
	}
	return nil
}

// writeAudit also files the entry under every other subject that the call has changed.
func (c *Call) writeAudit(entry auditEntry) error {
	input, err := json.Marshal(entry.input)
	if err != nil {
		return err
	}
	id, err := c.DB.AddAudit(c, db.AddAuditParams{
		UserID: storage.OptionalID(c.Actor.UserID), Actor: c.auditName(), Via: string(c.Via), Action: entry.action,
		Subject: entry.subject, Input: string(input), Summary: entry.summary, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return err
	}
	for _, subject := range slices.Compact(slices.Sorted(slices.Values(c.changed))) {
		if subject == entry.subject {
			continue
		}
		if err := c.DB.AddAuditSubject(c, subject, id); err != nil {
			return err
		}
	}
	return nil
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
