package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// LoadStandings returns those of the projects that exist, in the order of the ids.
func LoadStandings(c *action.Call, ids []int64) ([]Standing, error) {
	rows, err := c.DB.Standings(c, ids)
	return seq.Map(rows, func(row *db.Standing) Standing { return Standing{row} }), err
}
