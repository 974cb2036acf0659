package inspiration

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const (
	defaultPage = 20
	maxTerms    = 50
)

// SearchInput selects inspirations. With no query it lists them all.
type SearchInput struct {
	Query   string  `json:"query,omitempty" label:"关键词" max:"500" jsonschema:"Terms, split by spaces. All must occur, in any case or width."`
	Verdict Verdict `json:"verdict,omitempty" label:"筛选结果" jsonschema:"Only those that are undecided, kept or dropped."`
	Tag     string  `json:"tag,omitempty" label:"标签" max:"30" jsonschema:"Only those with this tag."`
	Mine    bool    `json:"mine,omitempty" label:"我采集的" jsonschema:"Only those that the caller captured."`
	Project string  `json:"project,omitempty" label:"项目" jsonschema:"Only those that this project began with."`
	Deleted bool    `json:"deleted,omitempty" label:"已删除" jsonschema:"Search the deleted ones that the caller may restore instead."`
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
	// Total counts the matches on all pages, and ByVerdict counts them as if no verdict had been asked for.
	Total     int             `json:"total"`
	ByVerdict map[Verdict]int `json:"by_verdict"`
}

// Search finds inspirations.
var Search = action.Define(action.Spec{
	Name: "search_inspirations", Title: "搜索灵感", Who: action.Only(action.Member), Reads: true,
	Description: "Find inspirations whose title, note, tags, link or description hold every term.",
}, search)

func search(c *action.Call, in SearchInput) (Matches, error) {
	terms := slices.Compact(slices.Sorted(strings.FieldsSeq(text.Fold(in.Query))))
	if len(terms) > maxTerms {
		return Matches{}, action.Invalid("关键词最多 %d 个，请删掉一些。", maxTerms).In("query")
	}
	project, err := projectref.ID(c, in.Project)
	if err != nil {
		return Matches{}, err
	}
	filter := db.InspirationSearch{
		Terms: terms, Verdict: string(in.Verdict), Tag: joinTags([]string{in.Tag}), Mine: in.Mine, UserID: c.Actor.UserID,
		ProjectID: project, Deleted: in.Deleted, Limit: cmp.Or(in.Limit, defaultPage), Offset: in.Offset,
	}
	if in.Deleted && !editsAll(c.Actor) {
		filter.Mine = true
	}
	if kind, id := action.ParseCode(in.Query); kind == action.KindInspiration && strings.Contains(text.Fold(in.Query), "-") {
		filter.OrID = id
	}
	if err := narrow(c, &filter); err != nil {
		return Matches{}, err
	}
	rows, counts, err := c.DB.SearchInspirations(c, filter)
	if err != nil {
		return Matches{}, err
	}
	matches := Matches{ByVerdict: map[Verdict]int{}}
	for _, count := range counts {
		matches.ByVerdict[Verdict(count.Verdict)] = count.Matches
		if in.Verdict == "" || in.Verdict == Verdict(count.Verdict) {
			matches.Total += count.Matches
		}
	}
	entries := make([]*entry, len(rows))
	for i, row := range rows {
		entries[i] = &entry{row}
	}
	c.Say("找到 %d 条灵感", matches.Total)
	matches.Items, err = showAll(c, entries)
	return matches, err
}
