package link

import (
	"cmp"
	"math"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

const listPage = 50

// ListInput selects a page of the live links.
type ListInput struct {
	GuestsOnly bool  `json:"guests_only,omitempty" label:"只看访客链接" jsonschema:"Only the links that let an outsider in."`
	Before     int64 `json:"before,omitempty" label:"起点" jsonschema:"The last page's older, to get the next."`
}

// Record describes a link, without the address that would open it.
type Record struct {
	ID      string `json:"id"`
	Page    Page   `json:"page"`
	Subject string `json:"subject,omitempty"`
	// Task, and Factory or the name of whoever else was Invited, are set for a guest link, and ExpiresAt for any other.
	Task      string    `json:"task,omitempty"`
	Factory   string    `json:"factory,omitempty"`
	Invited   string    `json:"invited,omitempty"`
	CreatedBy string    `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	ExpiresAt time.Time `json:"expires_at,omitzero"`
}

// Records is up to 50 links, newest first.
type Records struct {
	Items []Record `json:"items"`
	// Older is the Before of the next page, or 0 on the last.
	Older int64 `json:"older,omitempty"`
}

// List shows the admin the links that still open.
var List = action.Define(action.Spec{
	Name: "list_live_links", Title: "查看有效的链接", Who: action.Only(action.Admin), Reads: true,
	Description: "List the page links and guest links that still open, without their addresses.",
}, list)

func list(c *action.Call, in ListInput) (Records, error) {
	rows, err := c.DB.LiveLinks(c, db.LiveLinksParams{
		Before: cmp.Or(in.Before, math.MaxInt64), Now: c.Stamp(), GuestsOnly: in.GuestsOnly, Most: listPage + 1,
	})
	records := Records{Items: []Record{}}
	if len(rows) > listPage {
		records.Older = rows[listPage-1].PageLink.ID
		rows = rows[:listPage]
	}
	for _, row := range rows {
		l := row.PageLink
		_, agent, _ := strings.Cut(l.Creator, "team:")
		records.Items = append(records.Items, Record{
			ID: action.KindLink.Code(l.ID), Page: Page(l.Page), Subject: l.Subject, Task: l.Task, Factory: row.Factory, Invited: row.Invited,
			CreatedBy: cmp.Or(row.CreatorName, agent, action.System().Name), CreatedAt: c.Local(l.CreatedAt), ExpiresAt: c.Local(l.ExpiresAt),
		})
	}
	c.Say("列出 %d 个链接", len(rows))
	return records, err
}
