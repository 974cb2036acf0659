package inspiration

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const (
	defaultPage = 20
	maxTerms    = 50
)

// SearchInput selects inspirations. With no query it lists them all.
type SearchInput struct {
	Query   string  `json:"query,omitempty" label:"关键词" max:"500" jsonschema:"Terms separated by spaces. All must occur, in any case or width."`
	Verdict Verdict `json:"verdict,omitempty" label:"筛选结果" jsonschema:"Only those that are undecided, kept or dropped."`
	Deleted bool    `json:"deleted,omitempty" label:"已删除" jsonschema:"Search the deleted ones instead."`
	Limit   int     `json:"limit,omitempty" label:"条数" jsonschema:"How many to return: 20 by default, 100 at most."`
	Offset  int     `json:"offset,omitempty" label:"起点" jsonschema:"How many to skip."`
}

// Validate checks the page and the verdict.
func (in SearchInput) Validate() error {
	if in.Limit < 0 || in.Limit > action.MaxListLength || in.Offset < 0 {
		return action.Invalid("limit 要在 1 到 %d 之间，offset 不能是负数。", action.MaxListLength).In("limit")
	}
	return in.Verdict.Check()
}

// Matches is one page of a search, newest first.
type Matches struct {
	Items []Inspiration `json:"items"`
	// Total counts the matches on all pages.
	Total int `json:"total"`
}

// Search finds inspirations.
var Search = action.Define(action.Spec{
	Name: "search_inspirations", Title: "搜索灵感", Who: action.Only(action.Member), Reads: true,
	Description: "Find inspirations whose title, note, tags or link hold every term.",
}, search)

func search(c *action.Call, in SearchInput) (Matches, error) {
	terms := slices.Compact(slices.Sorted(strings.FieldsSeq(text.Fold(in.Query))))
	if len(terms) > maxTerms {
		return Matches{}, action.Invalid("关键词最多 %d 个，请删掉一些。", maxTerms).In("query")
	}
	rows, total, err := c.DB.SearchInspirations(c, db.InspirationSearch{
		Terms: terms, Verdict: string(in.Verdict), Deleted: in.Deleted, Limit: cmp.Or(in.Limit, defaultPage), Offset: in.Offset,
	})
	if err != nil {
		return Matches{}, err
	}
	codes := make([]string, len(rows))
	for i, row := range rows {
		codes[i] = action.KindInspiration.Code(row.ID)
	}
	attached, err := asset.LoadAttachments(c, codes...)
	matches := Matches{Items: make([]Inspiration, len(rows)), Total: total}
	for i, row := range rows {
		matches.Items[i] = (&entry{row}).showWith(c, attached)
	}
	c.Say("找到 %d 条灵感", total)
	return matches, err
}
