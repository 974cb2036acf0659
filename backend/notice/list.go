package notice

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Status says what became of a notice.
type Status string

// The statuses. A notice is Skipped when there was nobody to tell, or no chat to tell them in.
const (
	Pending Status = "pending"
	Sent    Status = "sent"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// ListInput selects notices.
type ListInput struct {
	Status Status `json:"status,omitempty" label:"状态" jsonschema:"Only those that are pending, sent, failed or skipped."`
}

// Validate checks the status.
func (in ListInput) Validate() error {
	if !slices.Contains([]Status{"", Pending, Sent, Failed, Skipped}, in.Status) {
		return action.Invalid("状态只能是 pending、sent、failed 或 skipped。").In("status")
	}
	return nil
}

// Record is a notice and what became of it.
type Record struct {
	Notice

	// Recipient is a person's name or a group's id.
	Recipient string    `json:"recipient"`
	Status    Status    `json:"status"`
	Failure   string    `json:"failure,omitempty"`
	CreatedAt time.Time `json:"created_at"`
}

// Records is the latest 100 notices, newest first.
type Records struct {
	Items []Record `json:"items"`
}

// List shows the admin what was sent, and what could not be.
var List = action.Define(action.Spec{
	Name: "list_notices", Title: "查看通知记录", Who: action.Only(action.Admin), Reads: true,
	Description: "List the latest notices, with the reason for any that could not be delivered.",
}, func(c *action.Call, in ListInput) (Records, error) {
	rows, err := c.DB.Notices(c, string(in.Status), 100)
	records := Records{Items: make([]Record, len(rows))}
	for i, row := range rows {
		records.Items[i] = Record{
			Notice: newNotice(row.Notice), Recipient: cmp.Or(row.Recipient, row.Notice.ChatID),
			Status: Status(row.Notice.Status), Failure: row.Notice.Failure, CreatedAt: c.Local(row.Notice.CreatedAt),
		}
	}
	c.Say("列出 %d 条通知", len(rows))
	return records, err
})
