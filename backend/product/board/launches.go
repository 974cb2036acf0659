package board

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Launches is a page of the projects that are still open or yet to launch, by their launch dates.
type Launches struct {
	Items []Row
	Total int
	// Undated counts the open projects that have no date.
	Undated int
}

// GetLaunches is for the board's timeline, and stays out of the catalogue.
var GetLaunches = action.Define(action.Spec{
	Name: "get_launches", Title: "查看上市排期", Who: action.Only(action.Member), Reads: true,
}, func(c *action.Call, in product.Paging) (Launches, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Launches{}, err
	}
	ids, err := c.DB.Launches(c, readerOf(c.Actor), c.Today())
	if err != nil {
		return Launches{}, err
	}
	launches := Launches{Total: len(ids)}
	if launches.Undated, err = c.DB.CountUndated(c, readerOf(c.Actor)); err != nil {
		return launches, err
	}
	if launches.Items, err = loadRows(c, roster, product.Paged(c, ids, in)); err != nil {
		return launches, err
	}
	return launches, addCovers(c, launches.Items)
})
