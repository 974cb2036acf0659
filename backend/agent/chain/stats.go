package chain

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Stats counts tasks. Its times are Unix seconds, and 0 when there are no tasks.
type Stats struct {
	Total           int   `json:"total"`
	Pending         int   `json:"pending"`
	Running         int   `json:"running"`
	Succeeded       int   `json:"succeeded"`
	Failed          int   `json:"failed"`
	OldestUpdatedAt int64 `json:"oldest_updated_at"`
	NewestUpdatedAt int64 `json:"newest_updated_at"`
}

// GetStats counts the tasks that match.
var GetStats = action.Define(action.Spec{
	Name: "get_chain_task_stats", Title: "统计链上任务", Who: action.Only(action.Member), Reads: true,
	Description: "Count chain tasks by status.",
}, getStats)

func getStats(c *action.Call, in Filter) (Stats, error) {
	search, err := in.search(c)
	if err != nil {
		return Stats{}, err
	}
	s, err := count(c, search)
	c.Say("共 %d 个链上任务：排队 %d，执行中 %d，成功 %d，失败 %d", s.Total, s.Pending, s.Running, s.Succeeded, s.Failed)
	return s, err
}

func count(c *action.Call, search db.ChainSearch) (s Stats, err error) {
	counts, err := c.DB.CountChainTasks(c, search)
	byStatus := map[Status]*int{Pending: &s.Pending, Running: &s.Running, Succeeded: &s.Succeeded, Failed: &s.Failed}
	for i, group := range counts {
		*byStatus[Status(group.Status)] = group.Tasks
		s.Total += group.Tasks
		if i == 0 || group.Oldest.Unix() < s.OldestUpdatedAt {
			s.OldestUpdatedAt = group.Oldest.Unix()
		}
		s.NewestUpdatedAt = max(s.NewestUpdatedAt, group.Newest.Unix())
	}
	return s, err
}
