package figure

import (
	"cmp"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Remove drops a figure from the series. Its revisions go with it, so that they hold up no other.
var Remove = action.DefineOn(action.Spec{
	Name: flow.RemoveFigure, Title: "去掉这一款", Who: designers, HighRisk: true,
	Description: "Drop a figure from a series, with its revisions. It can be restored.",
}, state.Find, remove)

func remove(c *action.Call, p *state.Project, in Input) (product.Figure, error) {
	row, err := p.FindFigure("figure", in.Figure)
	if err != nil {
		return product.Figure{}, err
	}
	revisions := revisionsOf(p, row)
	what := fmt.Sprintf("「%s」（%s）", row.Name, state.FigureCode(row))
	if len(revisions) > 0 {
		what += fmt.Sprintf("和它的 %d 条意见", len(revisions))
	}
	if err := c.Confirm("去掉%s，还剩 %d 款。之后可以恢复", what, len(p.Figures)-1); err != nil {
		return product.Figure{}, err
	}
	if err := setRemoved(c, row, revisions, c.Stamp()); err != nil {
		return product.Figure{}, err
	}
	c.Record(state.TopicFigures, "去掉了%s", what)
	return state.FigureHead(row), c.Reverse(flow.RestoreFigure, inputFor(p, row))
}

// Restore undoes [Remove].
var Restore = action.DefineOn(action.Spec{
	Name: flow.RestoreFigure, Title: "恢复这一款", Who: designers,
	Description: "Put a removed figure back, with its revisions.",
}, state.Find, restore)

func restore(c *action.Call, p *state.Project, in Input) (product.Figure, error) {
	removed, err := c.DB.RemovedFigures(c, p.ID)
	if err != nil {
		return product.Figure{}, err
	}
	row, found := seq.Last(removed, func(row db.Figure) bool { return state.FigureIs(row, in.Figure) })
	if !found {
		return product.Figure{}, action.Refused("%s 没有去掉过「%s」，不需要恢复。", p.Label(), text.Clip(in.Figure, 30))
	}
	if err := cmp.Or(checkName(p, row), checkRoom(p)); err != nil {
		return product.Figure{}, err
	}
	if err := setRemoved(c, row, revisionsOf(p, row), storage.Time{}); err != nil {
		return product.Figure{}, err
	}
	if err := c.Reverse(flow.RemoveFigure, inputFor(p, row)); err != nil {
		return product.Figure{}, err
	}
	c.Record(state.TopicFigures, "恢复了「%s」（%s）", row.Name, state.FigureCode(row))
	return result(c, p, row)
}

// revisionsOf returns the revisions that come and go with a figure: not those that were deleted by themselves.
func revisionsOf(p *state.Project, row db.Figure) []db.Revision {
	return seq.Where(p.Revisions, func(r db.Revision) bool {
		return int64(r.FigureID) == row.ID && r.DeletedAt.Equal(row.RemovedAt.Time)
	})
}

func setRemoved(c *action.Call, row db.Figure, revisions []db.Revision, at storage.Time) error {
	for _, revision := range revisions {
		if err := c.DB.SetRevisionDeleted(c, revision.ID, at); err != nil {
			return err
		}
	}
	row.RemovedAt = at
	return state.SaveFigure(c, row)
}
