package link

import (
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/signing"
)

// OfTask returns the guest link of a sample task, or the zero Link if it has none.
// Its address is a credential: the caller must have checked that the actor may hold it.
func OfTask(c *action.Call, task string) (Link, error) {
	row, err := c.DB.GuestLink(c, task)
	if db.Missing(err) {
		return Link{}, nil
	} else if err != nil {
		return Link{}, err
	}
	return sign(c, row)
}

// OfTasks is [OfTask] for all the sample tasks of a project. It returns the links by the tasks' codes.
func OfTasks(c *action.Call, project string) (map[string]Link, error) {
	rows, err := c.DB.GuestLinks(c, project)
	if err != nil {
		return nil, err
	}
	keys, err := signing.Links.Keys(c)
	links := map[string]Link{}
	for i := 0; i < len(rows) && err == nil; i++ {
		links[rows[i].Task], err = signWith(c, keys[0], rows[i])
	}
	return links, err
}

// Grant makes the guest link of a sample task, in a project that the caller has locked, and ends the one before.
func Grant(c *action.Call, project, task string) (Link, error) {
	old, err := c.DB.GuestLink(c, task)
	if err == nil {
		err = c.DB.RevokePageLink(c, old.ID, c.Stamp())
	}
	if err != nil && !db.Missing(err) {
		return Link{}, err
	}
	row, err := c.DB.AddPageLink(c, db.AddPageLinkParams{
		Page: string(Factory), Subject: project, Task: task, Creator: c.Actor.Caller(), CreatedAt: c.Stamp(),
	})
	if err != nil {
		return Link{}, err
	}
	return sign(c, row)
}

// Issuer returns the id of the person who made the link, or 0 if no person did.
func (l Link) Issuer() int64 {
	id, _ := strconv.ParseInt(strings.TrimPrefix(l.creator, "user:"), 10, 64)
	return id
}

// revokeGuest works at every stage, since a link that has got out must not wait for a paused project.
func revokeGuest(c *action.Call, row db.PageLink) error {
	project, err := c.Find(row.Subject)
	if action.HasCode(err, action.CodeNotFound) {
		return action.KindLink.NotFound(row.ID)
	} else if err != nil {
		return err
	}
	if !c.Actor.Has(action.Buyer, action.Manager) {
		return action.Forbidden("只有采购和主管可以作废工厂链接，请找他们处理。")
	}
	c.About(project)
	c.Record(action.Aside, "作废了 %s 的工厂链接", row.Task)
	return c.DB.RevokePageLink(c, row.ID, c.Stamp())
}
