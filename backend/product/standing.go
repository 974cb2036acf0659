package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// standing is a project with the latest of each record that decides what it waits for.
type standing struct{ *db.Standing }

// loadStandings returns those of the projects that exist, in the order of the ids.
func loadStandings(c *action.Call, ids []int64) ([]standing, error) {
	rows, err := c.DB.Standings(c, ids)
	return each(rows, func(row *db.Standing) standing { return standing{row} }), err
}

// waits returns what a loaded project waits for today, without a query.
func (p *project) waits(c *action.Call) []wait {
	s := standing{&db.Standing{Project: p.Project, HasConcepts: len(p.concepts) > 0}}
	s.Brief, _ = p.currentBrief()
	s.Delivery, _ = p.latestDelivery()
	s.Rounds = each(p.openTasks(), func(t task) db.CurrentRound {
		return db.CurrentRound{Round: t.round, Factory: t.factory.Name, Blockers: len(t.blockers())}
	})
	return s.waits(c, c.Today())
}
