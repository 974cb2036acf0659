package link

import (
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// GuestLockedOut is the job of telling the studio that a guest's link ended with its maker's access.
type GuestLockedOut struct {
	Link    string `json:"link"`
	Project string `json:"project"`
	// Cause says whose link it was, and for which guest. Page is where to make another.
	Cause string `json:"cause"`
	Page  Page   `json:"page"`
}

// Kind implements [storage.Job].
func (GuestLockedOut) Kind() string { return "guest_locked_out" }

// RevokeGuestLinksOf ends the guest links that a person made, since they still know the addresses.
// It returns how many of them were in use.
func RevokeGuestLinksOf(c *action.Call, leaver action.Actor) (inUse int, err error) {
	rows, err := c.DB.GuestLinksMadeBy(c, leaver.Caller())
	if err != nil {
		return 0, err
	}
	for _, row := range rows {
		ended := row.PageLink
		if err := c.Lock(ended.Subject); err != nil {
			return 0, err
		}
		if err := c.DB.RevokePageLink(c, ended.ID, c.Stamp()); err != nil {
			return 0, err
		}
		if row.Guest == "" {
			continue
		}
		inUse++
		cause := fmt.Sprintf("%s 已停用，其发给 %s 的链接（%s）随之作废", leaver.Name, row.Guest, ended.Task)
		c.RecordEvent(action.Event{Subject: ended.Subject, Topic: action.Aside, Summary: cause})
		job := GuestLockedOut{
			Link: action.KindLink.Code(ended.ID), Project: ended.Subject, Cause: cause, Page: Page(ended.Page).KeptOn(),
		}
		if err := c.Enqueue(job, time.Time{}); err != nil {
			return 0, err
		}
	}
	return inUse, nil
}
