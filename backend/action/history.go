package action

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Topic says which part of a subject an event changed, so that only the forms that showed that part go stale.
type Topic string

const (
	// Aside is the topic of an event that makes no view stale, such as a new reference picture.
	Aside Topic = ""
	// Life is the topic of a change of stage, a closing or a deletion. It concerns every form.
	Life Topic = "life"
)

// Event is one line of a subject's history. Everyone who sees the subject reads it, so it holds no hidden field.
// The id of a subject's latest event is that subject's version.
type Event struct {
	// Subject defaults to the call's own.
	Subject string
	Topic   Topic
	Summary string
	// From and To are set on a change of stage.
	From, To string
}

// Record adds a line to the subject's history, and a phrase to the reply's summary.
func (c *Call) Record(topic Topic, format string, args ...any) {
	c.RecordEvent(Event{Topic: topic, Summary: fmt.Sprintf(format, args...)})
}

// RecordEvent is Record for a change of stage, or for an event of another subject, which the summary leaves out.
func (c *Call) RecordEvent(event Event) {
	c.events = append(c.events, event)
	if event.Subject == "" {
		c.Say("%s", event.Summary)
	}
}

func (c *Call) writeHistory() error {
	for _, event := range c.events {
		subject := cmp.Or(event.Subject, c.subjectCode())
		c.changed = append(c.changed, subject)
		err := c.DB.AddHistory(c, db.AddHistoryParams{
			Subject: subject, Topic: string(event.Topic), Actor: c.Actor.String(), Action: c.def.Name,
			Summary: event.Summary, FromStage: event.From, ToStage: event.To, CreatedAt: c.Stamp(),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// BasedOn replaces the version of the subject that the caller saw, for input that was written at another time.
func (c *Call) BasedOn(version int64) { c.seen = version }

// Fresh returns a conflict if, since the view that the caller acted on, the subject has changed in one of
// the topics or in its [Life]. With no topics, any change but an [Aside] counts.
func (c *Call) Fresh(topics ...Topic) error {
	if c.seen == 0 {
		return nil
	}
	return c.FreshIn(c.subject.Code(), c.subject.Label(), topics...)
}

// FreshIn is [Call.Fresh] for the history of something that is no [Subject], such as the studio's settings.
func (c *Call) FreshIn(history, label string, topics ...Topic) error {
	if c.seen == 0 {
		return nil
	}
	event, changed, err := c.changeSince(history, c.seen, topics...)
	if !changed || err != nil {
		return err
	}
	return Conflict("%s 在你查看之后有变化：%s %s。这次操作没有生效，请看过最新情况再试。", label, event.Actor, event.Summary)
}

// changeSince returns the latest event after the given version that concerns the topics.
func (c *Call) changeSince(subject string, version int64, topics ...Topic) (db.History, bool, error) {
	events, err := c.DB.HistorySince(c, subject, version)
	for _, event := range slices.Backward(events) {
		topic := Topic(event.Topic)
		if topic == Life || slices.Contains(topics, topic) || len(topics) == 0 && topic != Aside {
			return event, true, nil
		}
	}
	return db.History{}, false, err
}
