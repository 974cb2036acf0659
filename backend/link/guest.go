package link

import (
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/signing"
)

// OfTask returns the guest link of a sample task or an invitation, by its code, or the zero Link if it has none.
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

// OfTasks is [OfTask] for all of a project. It returns the links by those codes.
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

// End revokes the guest link of a sample task or an invitation, if it has one.
func End(c *action.Call, task string) error { return c.DB.RevokeGuestLink(c, task, c.Stamp()) }

// Redirect has a guest link open another page for another task, at the same address. It reports whether there was one.
func Redirect(c *action.Call, from, to string, page Page) (bool, error) {
	changed, err := c.DB.RedirectGuestLink(c, to, string(page), from)
	return changed > 0, err
}

// Grant makes the guest link of a sample task or an invitation, in a project that the caller has locked, and ends the one before.
func Grant(c *action.Call, page Page, project, task string) (Link, error) {
	if err := End(c, task); err != nil {
		return Link{}, err
	}
	row, err := c.DB.AddPageLink(c, db.AddPageLinkParams{
		Page: string(page), Subject: project, Task: task, Creator: c.Actor.Caller(), CreatedAt: c.Stamp(),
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
	if who := Page(row.Page).Inviters(); !who.Allows(c.Actor, project) {
		return action.Forbidden("只有%s可以作废这个链接，请找他们处理。", who)
	}
	c.About(project)
	if kind, id := action.ParseCode(row.Task); kind == action.KindInvitation {
		c.Record(action.Aside, "作废了%s的链接（%s）", Page(row.Page).Title(), row.Task)
		if err := c.DB.SetInvitationEnded(c, id, c.Stamp()); err != nil {
			return err
		}
	} else {
		c.Record(action.Aside, "作废了 %s 的工厂链接", row.Task)
	}
	return c.DB.RevokePageLink(c, row.ID, c.Stamp())
}
