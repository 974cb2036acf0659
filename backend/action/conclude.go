package action

import (
	"cmp"
	"slices"
	"strings"
)

// conclude writes the history and the audit entry of a verb that succeeded.
func (c *Call) conclude(result any) (Reply[any], error) {
	if err := c.writeHistory(); err != nil {
		return Reply[any]{}, err
	}
	if err := c.reloadSubject(); err != nil {
		return Reply[any]{}, err
	}
	reply, err := c.reply(result)
	if err != nil {
		return reply, err
	}
	if err := c.settle(reply.Outcome); err != nil {
		return reply, err
	}
	return reply, c.audit()
}

// Snapshot is a [Subject] that does not follow the writes of a verb.
type Snapshot interface {
	// Reload returns the subject as it is now. The runner asks that one what comes next.
	Reload(*Call) (Subject, error)
}

func (c *Call) reloadSubject() (err error) {
	if found, ok := c.subject.(Snapshot); ok {
		c.subject, err = found.Reload(c)
	}
	return err
}

func (c *Call) reply(result any) (reply Reply[any], err error) {
	reply = Reply[any]{Result: result, Outcome: Outcome{Summary: c.summary(c.phrases), Next: []Step{}}}
	if !c.irreversible && len(c.undo) <= maxChecklistSteps {
		reply.Undo = c.undo
	}
	if c.subject == nil {
		return reply, nil
	}
	for _, step := range c.subject.Next(c) {
		if c.May(step.Action, c.subject) {
			step.Label = cmp.Or(step.Label, c.runner.catalogue[step.Action].Title)
			reply.Next = append(reply.Next, step)
		}
	}
	reply.Subject = c.subject.Code()
	reply.Version, err = c.DB.Version(c, reply.Subject)
	return reply, err
}

func (c *Call) summary(phrases []string) string {
	return c.sentence(cmp.Or(strings.Join(slices.Concat(phrases, c.cautions), "，"), c.def.Title))
}

// sentence puts the subject's name in front, so that a reply always says what it is about.
func (c *Call) sentence(phrase string) string {
	if c.subject == nil {
		return phrase + "。"
	}
	return c.subject.Label() + "：" + phrase + "。"
}
