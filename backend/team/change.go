package team

import (
	"context"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// historyName is the one history of the people and the settings, which change under one lock.
const historyName = "team"

// change is one field of a person or one setting that gets another value.
type change struct {
	field, phrase string
}

// changes is all that one write changes.
type changes []change

func (all *changes) note(differs bool, field, phrase string) {
	if differs {
		*all = append(*all, change{field, phrase})
	}
}

// record refuses to change a field that someone else has changed since the caller's view, and else writes the history.
// Owner keeps one person's fields apart from another's, and label is what a refusal calls it.
func (all changes) record(c *action.Call, owner, label string) error {
	for _, one := range all {
		topic := action.Topic(owner + " " + one.field)
		if err := c.FreshIn(historyName, label, topic); err != nil {
			return err
		}
		c.RecordEvent(action.Event{Subject: historyName, Topic: topic, Summary: one.phrase})
	}
	return nil
}

func (all changes) String() string {
	if len(all) == 0 {
		return "没有改动"
	}
	phrases := make([]string, len(all))
	for i, one := range all {
		phrases[i] = one.phrase
	}
	return strings.Join(phrases, "，")
}

// Version returns the [action.Request.Seen] of a form that shows people or settings. Take it before reading them.
// It is never 0, which would stand for no view.
func (d *Directory) Version(ctx context.Context) (version int64, err error) {
	err = d.runner.View(ctx, action.System(), func(c *action.Call) error {
		version, err = c.DB.Version(c, historyName)
		return err
	})
	if version == 0 {
		version = -1
	}
	return version, err
}
