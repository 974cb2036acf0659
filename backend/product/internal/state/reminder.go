package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// ReminderOf shows a reminder to the person who set it.
func ReminderOf(c *action.Call, row db.Reminder) product.Reminder {
	return product.Reminder{
		ID: action.KindReminder.Code(row.ID), Text: row.Body, At: c.Local(row.DueAt),
		Project: action.KindProject.Code(int64(row.ProjectID)),
	}
}
