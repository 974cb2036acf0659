package board

import (
	"cmp"
	"context"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// filedAtOnce bounds the locks of one transaction.
const filedAtOnce = 200

// Keep makes every write of the runner file anew the projects that it has locked, so that no verb has to think of the board.
// It first files those that never were, or were in another time zone. Call it before the runner is used.
func Keep(ctx context.Context, runner *action.Runner) error {
	runner.BeforeCommit = func(c *action.Call, locked []string) error {
		var ids []int64
		for _, name := range locked {
			kind, id := action.ParseCode(name)
			if kind == action.KindProject {
				ids = append(ids, id)
			}
		}
		return file(c, ids)
	}
	var missing []int64
	err := runner.View(ctx, action.System(), func(c *action.Call) (err error) {
		missing, err = c.DB.ProjectsOffTheBoard(c, c.Site.Zone.String())
		return err
	})
	if err != nil {
		return err
	}
	for ids := range slices.Chunk(missing, filedAtOnce) {
		if err := runner.Maintain(ctx, func(c *action.Call) error { return lockAll(c, ids) }); err != nil {
			return err
		}
	}
	return nil
}

func lockAll(c *action.Call, ids []int64) error {
	for _, id := range ids {
		if err := c.Lock(action.KindProject.Code(id)); err != nil {
			return err
		}
	}
	return nil
}

func file(c *action.Call, ids []int64) error {
	if err := lockAll(c, ids); err != nil { // A verb that was undone has given its locks back.
		return err
	}
	standings, err := state.LoadStandings(c, ids)
	if err != nil {
		return err
	}
	for _, s := range standings {
		if err := saveEntry(c, s); err != nil {
			return err
		}
	}
	return nil
}

func saveEntry(c *action.Call, s state.Standing) error {
	entry := newEntry(c, s)
	old, err := c.DB.BoardEntry(c, entry.ProjectID)
	if err == nil && old == entry {
		return nil
	}
	if err == nil {
		err = unfile(c, old)
	}
	if err != nil && !db.Missing(err) {
		return err
	}
	if err := c.DB.AddBoardEntry(c, db.AddBoardEntryParams(entry)); err != nil {
		return err
	}
	return countClosed(c, entry, +1)
}

func unfile(c *action.Call, entry db.BoardEntry) error {
	if err := c.DB.DeleteBoardEntry(c, entry.ProjectID); err != nil {
		return err
	}
	return countClosed(c, entry, -1)
}

func countClosed(c *action.Call, entry db.BoardEntry, change int64) error {
	if !flow.Stage(entry.Stage).Closed() {
		return nil
	}
	if err := c.Lock("closed counts"); err != nil { // All projects share them.
		return err
	}
	return c.DB.CountClosed(c, db.CountClosedParams{
		Stage: entry.Stage, OwnerID: entry.OwnerID, Private: entry.Private, Projects: change,
	})
}

// newEntry holds what the board filters and sorts by. Nothing in it depends on today, so passing time needs no write.
func newEntry(c *action.Call, s state.Standing) db.BoardEntry {
	p := s.Project
	row := newRow(c, s)
	inTime := s.Waits(c, state.Always)[0]
	late := s.Waits(c, state.Never)[0]
	entry := db.BoardEntry{
		ProjectID: p.ID, Zone: c.Site.Zone.String(), Stage: p.Stage, OwnerID: p.OwnerID, Private: p.Private,
		TitleKey: text.Key(p.Title), SearchText: text.Fold(row.ID + "\n" + p.Title + "\n" + p.Description),
		Shelf: int64(1 + slices.Index([]flow.Stage{flow.OnHold, flow.Approved, flow.Cancelled}, row.Stage)),
		Due:   cmp.Or(row.Due, state.Never), RiskFrom: row.riskFrom(), Shipped: row.shipped,
		Stuck: row.Stage == flow.Sampling && row.Round >= stuckRound && row.Blockers > 0,
		Party: string(inTime.Party), Role: string(inTime.Role), Since: waitingSince(c, s, inTime),
		LateParty: string(late.Party), LateRole: string(late.Role), LateSince: waitingSince(c, s, late),
	}
	if entry.Shelf > 0 {
		entry.Shelved = p.MovedAt.UnixMilli()
	}
	return entry
}
