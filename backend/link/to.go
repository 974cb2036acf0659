package link

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// To makes a week's link to a page about the subject, for a verb whose result carries one.
func To(c *action.Call, page Page, subject string) (Link, error) {
	row, err := c.DB.AddPageLink(c, db.AddPageLinkParams{
		Page: string(page), Subject: subject, Creator: c.Actor.Caller(), CreatedAt: c.Stamp(),
		ExpiresAt: storage.At(c.Now.Add(defaultLife * time.Second)),
	})
	if err != nil {
		return Link{}, err
	}
	return sign(c, row)
}
