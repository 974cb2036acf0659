package chain

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Input names a task.
type Input struct {
	ID string `json:"id" label:"任务编号" jsonschema:"The id of the chain task."`
}

// Get returns a task to whoever made it, to a manager, and to whoever sees its project.
var Get = action.Define(action.Spec{
	Name: "get_chain_task", Title: "查看链上任务", Who: action.Only(action.Member), Reads: true,
	Description: "Show a chain task, with its result once it has one.",
}, get)

func get(c *action.Call, in Input) (Task, error) {
	missing := action.NotFound("找不到链上任务「%s」，请检查编号。", text.Clip(in.ID, 40)).In("id")
	r, err := lock(c, in.ID)
	if db.Missing(err) {
		return Task{}, missing
	} else if err != nil {
		return Task{}, err
	}
	seen := r.Caller == c.Actor.Caller() || c.Actor.Has(action.Manager)
	if !seen && r.ProjectID != 0 {
		if seen, err = c.Sees(c.Actor, r.project()); err != nil {
			return Task{}, err
		}
	}
	if !seen {
		return Task{}, missing
	}
	return r.report(c)
}
