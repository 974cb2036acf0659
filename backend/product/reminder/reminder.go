// Package reminder tells a person what they asked to be told, once, at the time that they chose.
package reminder

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition { return []*action.Definition{Set.Definition, Cancel.Definition} }

const (
	setName    = "set_reminder"
	cancelName = "cancel_reminder"

	sent      = "sent"
	cancelled = "cancelled"

	// grace lets in a time that passed while the request was on its way.
	grace      = time.Minute
	yearsAhead = 5
	// mostPending keeps a person's to-do list whole on one page.
	mostPending = action.MaxListLength
)

// SetInput says what to be reminded of, and when.
type SetInput struct {
	Text    string `json:"text" label:"提醒什么" max:"500" jsonschema:"What to say."`
	At      string `json:"at" label:"提醒时间" jsonschema:"When, in RFC 3339, such as 2027-01-05T10:00:00+08:00. With no offset, it is the studio's time."`
	Project string `json:"project,omitempty" label:"项目" jsonschema:"The project that it is about, by code or part of its title."`
}

// Set stores a reminder for the caller.
var Set = action.Define(action.Spec{
	Name: setName, Title: "定提醒", Who: action.Only(action.Member), Creates: true,
	Description: "Have Hermes remind the caller of something, once. list_my_work shows those to come.",
}, set)

func set(c *action.Call, in SetInput) (product.Reminder, error) {
	at, err := parseTime(c, in.At)
	if err != nil {
		return product.Reminder{}, err
	}
	if err := checkRoom(c); err != nil {
		return product.Reminder{}, err
	}
	params := db.AddReminderParams{UserID: c.Actor.UserID, Body: in.Text, DueAt: storage.At(at)}
	if in.Project != "" {
		p, err := state.ByName(c, in.Project)
		if err != nil {
			return product.Reminder{}, err
		}
		params.ProjectID = storage.OptionalID(p.ID)
	}
	row, err := c.DB.AddReminder(c, params)
	if err != nil {
		return product.Reminder{}, err
	}
	reminder := state.ReminderOf(c, row)
	c.Say("%s 提醒你「%s」", inWords(c, at), text.Clip(in.Text, 60))
	if err := c.Enqueue(ringJob{At: at}, at); err != nil {
		return reminder, err
	}
	return reminder, c.Reverse(cancelName, Input{Reminder: reminder.ID})
}

func checkRoom(c *action.Call) error {
	if c.Actor.UserID == 0 {
		return action.Refused("提醒只能发给一个人，请用成员自己的身份来定。")
	}
	pending, err := c.DB.PendingReminders(c, c.Actor.UserID)
	if len(pending) >= mostPending {
		return action.Refused("你已经有 %d 个还没到的提醒，请先取消一些。", len(pending))
	}
	return err
}

func parseTime(c *action.Call, written string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, "2006-01-02 15:04"} {
		at, err := time.ParseInLocation(layout, written, c.Site.Zone)
		switch {
		case err != nil:
			continue
		case at.Before(c.Now.Add(-grace)):
			return at, action.Invalid("%s 已经过去了，请换一个之后的时间。", inWords(c, at)).In("at")
		case at.After(c.Now.AddDate(yearsAhead, 0, 0)):
			return at, action.Invalid("%s 在 %d 年以后，请核对年份。", inWords(c, at), yearsAhead).In("at")
		}
		return at, nil
	}
	return time.Time{}, action.Invalid("「%s」不是有效的时间，请写成 2027-01-05 10:00 这样。", text.Clip(written, 30)).In("at")
}

func inWords(c *action.Call, at time.Time) string {
	return at.In(c.Site.Zone).Format("2006-01-02 15:04")
}

// Input names a reminder.
type Input struct {
	Reminder string `json:"reminder" label:"提醒" jsonschema:"The reminder, such as X-12."`
}

// Cancel drops one of the caller's own reminders.
var Cancel = action.Define(action.Spec{
	Name: cancelName, Title: "取消提醒", Who: action.Only(action.Member),
	Description: "Cancel one of the caller's reminders.",
}, func(c *action.Call, in Input) (product.Reminder, error) {
	id, err := action.KindReminder.Parse(in.Reminder)
	if err != nil {
		return product.Reminder{}, err
	}
	row, err := c.DB.Reminder(c, id)
	if db.Missing(err) || err == nil && !c.Actor.Is(row.UserID) {
		err = action.NotFound("你没有 %s 这个提醒，请在「我的待办」里核对编号。", action.KindReminder.Code(id))
	}
	if err != nil {
		return product.Reminder{}, err
	}
	reminder := state.ReminderOf(c, row)
	changed, err := c.DB.SettleReminder(c, id, cancelled)
	if err != nil {
		return reminder, err
	}
	if changed == 0 {
		return reminder, action.Refused("提醒 %s 已经发出或取消了，不用再取消。", reminder.ID)
	}
	c.Say("取消了 %s 的提醒「%s」", inWords(c, reminder.At), text.Clip(row.Body, 60))
	return reminder, c.Reverse(setName, SetInput{Text: row.Body, At: reminder.At.Format(time.RFC3339), Project: reminder.Project})
})
