package backend

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// tellOfLockedOutGuest tells those who can make a new guest link that a guest needs one.
func (b *Backend) tellOfLockedOutGuest(ctx context.Context, job link.GuestLockedOut, _ storage.Attempt) error {
	return b.Runner.Maintain(ctx, func(c *action.Call) error {
		roster, err := team.LoadRoster(c)
		if err != nil {
			return err
		}
		project, err := c.Find(job.Project)
		if err != nil {
			return err
		}
		news := notice.Notice{
			Kind: notice.HandOver, Subject: job.Project, Page: job.Page, Once: "locked out " + job.Link,
			Text: project.Label() + "：" + job.Cause + "。请生成新的链接，发给对方。",
		}
		return news.Tell(c, append(roster.With(action.Buyer), roster.With(action.Manager)...)...)
	})
}
