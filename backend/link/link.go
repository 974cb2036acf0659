// Package link makes and checks the signed, expiring links that lead from chat to a page.
//
// A link names one page and one object, and is backed by a row so that it can be revoked.
// It never signs anyone in: whoever opens it does so with their own session and their own rights.
// A guest link is the exception: it lets an outsider into one sample task or invitation, for as long as that is open.
package link

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Link leads to a page.
type Link struct {
	ID   string `json:"id"`
	Page Page   `json:"page"`
	// Subject is the code of the project or inspiration that the page shows, if it shows one.
	Subject string `json:"subject,omitempty"`
	// Task is the code of the sample task or the invitation that a guest link grants. Such a link has no ExpiresAt.
	Task      string    `json:"task,omitempty"`
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expires_at,omitzero"`
	// Expired marks a link that is good for nothing but [Renew].
	Expired bool `json:"expired,omitempty"`

	token, creator string
}

// Path is the link's address without the host.
func (l Link) Path() string { return "/p/" + l.token }

func newLink(c *action.Call, row db.PageLink, token string) Link {
	l := Link{
		ID: action.KindLink.Code(row.ID), Page: Page(row.Page), Subject: row.Subject, Task: row.Task,
		ExpiresAt: c.Local(row.ExpiresAt), Expired: row.Task == "" && !c.Now.Before(row.ExpiresAt.Time), token: token, creator: row.Creator,
	}
	l.URL = c.Site.PublicURL + l.Path()
	return l
}

func live(c *action.Call, code string) (db.PageLink, error) {
	id, err := action.KindLink.Parse(code)
	if err != nil {
		return db.PageLink{}, err
	}
	row, err := c.DB.PageLink(c, id)
	switch {
	case db.Missing(err):
		return row, action.KindLink.NotFound(id)
	case err == nil && !row.RevokedAt.IsZero() && row.Task != "":
		return row, action.Forbidden("这个链接已被作废。需要的话，请向工作室再要一个。")
	case err == nil && !row.RevokedAt.IsZero():
		return row, action.Forbidden("这个链接已被作废。需要的话，请向 Hermes 再要一个。")
	}
	return row, err
}
