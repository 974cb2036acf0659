// Package projectref lets records that belong to a project name it, without importing the packages of projects.
package projectref

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// ID locks the project with the given code or title and returns its id, or 0 for no name.
func ID(c *action.Call, name string) (int64, error) {
	if name == "" {
		return 0, nil
	}
	project, err := c.Find(name)
	if err != nil {
		return 0, err
	}
	return action.KindProject.Parse(project.Code())
}

// Titles returns, by id, the titles of those of the projects that the actor may see. It locks none.
func Titles(c *action.Call, ids ...int64) (map[int64]string, error) {
	reader := db.Reader{
		UserID: c.Actor.UserID, Manages: c.Actor.Has(action.Manager), Approves: c.Actor.Has(action.Approver),
	}
	return c.DB.VisibleTitles(c, reader, ids)
}
