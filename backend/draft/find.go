package draft

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Input names a draft.
type Input struct {
	Draft string `json:"draft" label:"草稿" jsonschema:"The draft's code, such as D-12."`
}

// find locks a draft and returns it with its subject. A draft is seen by whoever sees its subject.
// One with no subject is its author's alone, or the team's if a team agent asked for it.
func find(c *action.Call, code string) (row db.Draft, subject action.Subject, err error) {
	kind, id := action.ParseCode(code)
	if kind != kindDraft {
		return row, nil, action.Invalid("「%s」不是草稿编号，请写成 D-12 这样。", text.Clip(code, 30)).In("draft")
	}
	if err := c.Lock("draft " + kindDraft.Code(id)); err != nil {
		return row, nil, err
	}
	row, err = c.DB.StoredDraft(c, id)
	if err == nil && row.Subject != "" {
		subject, err = c.Find(row.Subject)
	}
	hidden := err == nil && subject == nil && row.Caller != c.Actor.Caller() && !strings.HasPrefix(row.Caller, "team:")
	if hidden || db.Missing(err) || action.HasCode(err, action.CodeNotFound) {
		return db.Draft{}, nil, action.NotFound("找不到草稿 %s：编号可能有误，或你没有查看权限。请核对编号，或重新起草。", kindDraft.Code(id))
	}
	return row, subject, err
}

// Get returns a stored draft.
var Get = action.Define(action.Spec{
	Name: "get_draft", Title: "查看草稿", Who: action.Only(action.Member), Reads: true,
	Description: "Show a stored draft, with the words that it was made from.",
}, func(c *action.Call, in Input) (Draft, error) {
	row, subject, err := find(c, in.Draft)
	if err != nil {
		return Draft{}, err
	}
	c.About(subject)
	d, err := show(c, row, subject)
	c.Say("%s %s", d.Title, d.ID)
	return d, err
})

// ListInput names what the drafts are about.
type ListInput struct {
	Of   string `json:"of" label:"项目或灵感" jsonschema:"A project or an inspiration, such as P-12 or I-12."`
	Kind string `json:"kind,omitempty" label:"种类" max:"60" jsonschema:"Only those made by this action, such as draft_approval_summary."`
}

// Drafts is the latest drafts, newest first.
type Drafts struct {
	Items []Draft `json:"items"`
}

// List returns the latest drafts about a project or an inspiration.
var List = action.DefineOn(action.Spec{
	Name: "list_drafts", Title: "查看最近的草稿", Who: action.Only(action.Member), Reads: true,
	Description: "List the latest 20 drafts about a project or an inspiration.",
}, func(c *action.Call, in ListInput) (action.Subject, error) { return c.Find(in.Of) }, list)

func list(c *action.Call, subject action.Subject, in ListInput) (Drafts, error) {
	rows, err := c.DB.LatestDrafts(c, subject.Code(), in.Kind)
	if err != nil {
		return Drafts{}, err
	}
	drafts := Drafts{Items: make([]Draft, len(rows))}
	for i, row := range rows {
		if drafts.Items[i], err = show(c, row, subject); err != nil {
			return Drafts{}, err
		}
	}
	c.Say("最近有 %d 份草稿", len(rows))
	return drafts, nil
}
