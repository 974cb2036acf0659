package chain

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const defaultPage = 20

// Filter selects among the caller's own tasks, or among everyone's for a manager.
type Filter struct {
	Status    []Status `json:"status,omitempty" label:"状态" jsonschema:"Any of pending, running, succeeded and failed."`
	Since     string   `json:"since,omitempty" label:"起始时间" jsonschema:"Only those updated at or after this RFC 3339 time."`
	Until     string   `json:"until,omitempty" label:"截止时间" jsonschema:"Only those updated at or before this RFC 3339 time."`
	HasResult *bool    `json:"has_result,omitempty" label:"已有结果" jsonschema:"Only those with a result, or only those without."`
	Query     string   `json:"q,omitempty" label:"关键词" max:"500" jsonschema:"Terms to find in the id, goal, method, address, error or result."`
	Project   string   `json:"project,omitempty" label:"项目" jsonschema:"Everyone's tasks that are tied to this project."`
}

func (f Filter) search(c *action.Call) (s db.ChainSearch, err error) {
	s = db.ChainSearch{HasResult: f.HasResult, Terms: strings.Fields(text.Fold(f.Query))}
	for _, status := range f.Status {
		if !slices.Contains([]Status{Pending, Running, Succeeded, Failed}, status) {
			return s, action.Invalid("没有「%s」这个状态。可用的状态：pending、running、succeeded、failed。", text.Clip(string(status), 30)).In("status")
		}
		s.Statuses = append(s.Statuses, string(status))
	}
	if f.Since != "" {
		if s.Since, err = instant("since", f.Since); err != nil {
			return s, err
		}
	}
	if f.Until != "" {
		if s.Until, err = instant("until", f.Until); err != nil {
			return s, err
		}
		// A task shows its time in whole seconds, so that second is included to its end.
		*s.Until = s.Until.Truncate(time.Second).Add(time.Second - time.Millisecond)
	}
	if f.Project != "" {
		s.ProjectID, err = projectref.ID(c, f.Project)
	} else if !c.Actor.Has(action.Manager) {
		s.Caller = c.Actor.Caller()
	}
	return s, err
}

func instant(field, value string) (*time.Time, error) {
	t, err := time.Parse(time.RFC3339, value)
	if err != nil {
		return nil, action.Invalid("%s 应是 RFC 3339 时间，例如 2027-01-04T10:00:00+08:00。", field).In(field)
	}
	return &t, nil
}

// ListInput selects one page of tasks.
type ListInput struct {
	Filter

	Order  string `json:"order,omitempty" label:"顺序" jsonschema:"By last update: desc, the default, or asc."`
	Limit  int    `json:"limit,omitempty" label:"条数" jsonschema:"How many to return: 20 by default, 100 at most."`
	Offset int    `json:"offset,omitempty" label:"起点" jsonschema:"How many to skip."`
}

// Validate checks the page and the order.
func (in ListInput) Validate() error {
	switch {
	case in.Limit < 0:
		return action.Invalid("limit 应是 1 到 %d 的整数。", action.MaxListLength).In("limit")
	case in.Offset < 0:
		return action.Invalid("offset 应是不小于 0 的整数。").In("offset")
	case in.Order != "" && in.Order != "asc" && in.Order != "desc":
		return action.Invalid("order 应是 asc 或 desc。").In("order")
	}
	return nil
}

// Page is one page of tasks.
type Page struct {
	Tasks []Task `json:"tasks"`
	// Total counts the matches on all pages.
	Total      int  `json:"total"`
	HasMore    bool `json:"has_more"`
	NextOffset int  `json:"next_offset,omitempty"`
}

// List returns the tasks that match.
var List = action.Define(action.Spec{
	Name: "list_chain_tasks", Title: "查看链上任务列表", Who: action.Only(action.Member), Reads: true,
	Description: "List chain tasks, by their last update.",
}, list)

func list(c *action.Call, in ListInput) (Page, error) {
	search, err := in.search(c)
	if err != nil {
		return Page{}, err
	}
	counted, err := count(c, search)
	if err != nil {
		return Page{}, err
	}
	rows, err := c.DB.ChainTasks(c, search, in.Order == "asc", min(cmp.Or(in.Limit, defaultPage), action.MaxListLength), in.Offset)
	if err != nil {
		return Page{}, err
	}
	page := Page{Tasks: make([]Task, len(rows)), Total: counted.Total}
	for i, row := range rows {
		if page.Tasks[i], err = (record{row}).show(); err != nil {
			return Page{}, err
		}
	}
	end := in.Offset + len(rows)
	if end < page.Total {
		page.HasMore = true
		page.NextOffset = end
	}
	c.Say("找到 %d 个链上任务", page.Total)
	return page, nil
}
