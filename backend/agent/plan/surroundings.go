package plan

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// surroundings is what showing some plans takes besides the plans, read once for them all.
type surroundings struct {
	roster team.Roster
	// projects holds those that the actor sees, and histories the submissions of each step.
	projects  map[int64]string
	histories map[int64][]Submission
	agents    map[agentKey]AgentStatus
	authors   map[int64][]db.Author
}

func loadSurroundings(c *action.Call, roster team.Roster, plans ...*plan) (s surroundings, err error) {
	var ids, projects []int64
	for _, p := range plans {
		ids = append(ids, p.ID)
		if p.ProjectID != 0 {
			projects = append(projects, int64(p.ProjectID))
		}
	}
	s.roster = roster
	if s.projects, err = projectref.Titles(c, projects...); err != nil {
		return s, err
	}
	if s.agents, err = agentStatuses(c); err != nil {
		return s, err
	}
	if s.authors, err = c.DB.AuthorsOfPlans(c, ids); err != nil {
		return s, err
	}
	s.histories, err = histories(c, roster, ids)
	return s, err
}
