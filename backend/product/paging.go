package product

import "github.com/lingxi-zaowu/lingxi/backend/action"

// agentPage is how much of a list goes into a model's context when it asks for no limit.
const agentPage = 50

// Paging selects part of a list. With no limit, an agent on MCP gets a page, and any other caller the rest of the list.
type Paging struct {
	Limit  int `json:"limit,omitempty" label:"条数" jsonschema:"How many to return, 100 at most. Over MCP the default is 50."`
	Offset int `json:"offset,omitempty" label:"起点" jsonschema:"How many to skip."`
}

// Validate checks the page.
func (p Paging) Validate() error {
	if p.Limit < 0 || p.Limit > action.MaxListLength || p.Offset < 0 {
		return action.Invalid("limit 要在 1 到 %d 之间，offset 不能是负数。", action.MaxListLength).In("limit")
	}
	return nil
}

// Paged returns the part of the list that was asked for, and says how to get the next.
func Paged[T any](c *action.Call, items []T, p Paging) []T {
	p.SayNext(c, len(items))
	rest := items[min(p.Offset, len(items)):]
	limit := p.Size(c)
	if limit > 0 && len(rest) > limit {
		return rest[:limit]
	}
	return rest
}

// Size is how many items the caller gets, or 0 for all.
func (p Paging) Size(c *action.Call) int {
	if p.Limit == 0 && c.Via == action.ViaMCP {
		return agentPage
	}
	return p.Limit
}

// SayNext says how to get the next page, if there is one.
func (p Paging) SayNext(c *action.Call, total int) {
	limit := p.Size(c)
	if limit > 0 && total-p.Offset > limit {
		c.Say("这里列出 %d 个，后面的请用 offset %d 接着看", limit, p.Offset+limit)
	}
}
