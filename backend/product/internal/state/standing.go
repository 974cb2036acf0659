package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// LoadStandings returns those of the projects that exist, in the order of the ids.
func LoadStandings(c *action.Call, ids []int64) ([]Standing, error) {
	rows, err := c.DB.Standings(c, ids)
	var settings team.Settings
	if err == nil && slices.ContainsFunc(rows, func(row *db.Standing) bool { return row.Project.Kind != "" }) {
		settings, err = team.LoadSettings(c)
	}
	return seq.Map(rows, func(row *db.Standing) Standing {
		return Standing{Standing: row, routedSignOffs: settings.Route(route.Kind(row.Project.Kind)).SignOffs}
	}), err
}
