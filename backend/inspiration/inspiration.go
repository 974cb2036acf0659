// Package inspiration is the library of things that someone saw and wants the studio to remember.
// Every member sees all of it.
package inspiration

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

// Inspiration is one entry of the library.
type Inspiration struct {
	ID      string        `json:"id"`
	Title   string        `json:"title"`
	Note    string        `json:"note,omitempty"`
	URL     string        `json:"url,omitempty"`
	Tags    []string      `json:"tags"`
	Assets  []asset.Asset `json:"assets"`
	Links   []string      `json:"links"`
	Verdict Verdict       `json:"verdict"`
	// Remark is what the reviewer said.
	Remark    string    `json:"remark,omitempty"`
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"created_at"`
	Deleted   bool      `json:"deleted,omitempty"`
	// SameAs lists, on capture, the inspirations that already hold one of its files.
	SameAs []string `json:"same_as,omitempty"`
}

// Input names an inspiration.
type Input struct {
	Inspiration string `json:"inspiration" label:"灵感" jsonschema:"The inspiration's code, such as I-12."`
}

func (in Input) code() string { return in.Inspiration }

// entry is an inspiration as the subject of an action.
type entry struct{ db.Inspiration }

func (e *entry) Code() string  { return action.KindInspiration.Code(e.ID) }
func (e *entry) Label() string { return e.Code() + " " + text.Clip(e.Title, 30) }

func (e *entry) OwnedBy(actor action.Actor) bool {
	return actor.Is(int64(e.AuthorID)) || actor.Has(action.Manager)
}

func (e *entry) Admits(name string) error {
	switch deleted := !e.DeletedAt.IsZero(); {
	case deleted && name != restoreName:
		return action.Refused("%s 已删除，请先恢复它。", e.Label())
	case !deleted && name == restoreName:
		return action.Refused("%s 没有被删除，不需要恢复。", e.Label())
	}
	return nil
}

func (e *entry) Next(*action.Call) []action.Step {
	return []action.Step{
		{Action: "create_product_project", Input: map[string]any{"inspirations": []string{e.Code()}}},
		{Action: "attach_reference_assets", Input: map[string]any{"to": e.Code()}, Page: string(link.InspirationCapture)},
		{Action: restoreName, Input: map[string]any{"inspiration": e.Code()}},
	}
}

// Find locks and returns the inspiration with the given code.
func Find(c *action.Call, code string) (action.Subject, error) {
	e, err := find(c, Input{code})
	if err != nil {
		return nil, err
	}
	return e, nil
}

func find[In interface{ code() string }](c *action.Call, in In) (*entry, error) {
	id, err := action.KindInspiration.Parse(in.code())
	if err != nil {
		return nil, err
	}
	if err := c.Lock(action.KindInspiration.Code(id)); err != nil {
		return nil, err
	}
	row, err := c.DB.Inspiration(c, id)
	if db.Missing(err) {
		return nil, action.KindInspiration.NotFound(id)
	}
	return &entry{row}, err
}

// Load returns the inspiration with the given code, unless it is deleted.
func Load(c *action.Call, code string) (Inspiration, error) {
	e, err := find(c, Input{code})
	if err != nil {
		return Inspiration{}, err
	}
	if err := e.Admits(""); err != nil {
		return Inspiration{}, err
	}
	return e.show(c)
}

// Get returns one inspiration.
var Get = action.DefineOn(action.Spec{
	Name: "get_inspiration", Title: "查看灵感", Who: action.Only(action.Member), Reads: true,
	Description: "Show one inspiration with its files and links.",
}, find, func(c *action.Call, e *entry, _ Input) (Inspiration, error) { return e.show(c) })

func (e *entry) searchText() string {
	return text.Fold(strings.Join([]string{e.Title, e.Note, e.URL, e.Tags, e.Remark}, "\n"))
}

func (e *entry) save(c *action.Call) (Inspiration, error) {
	err := c.DB.UpdateInspiration(c, db.UpdateInspirationParams{
		ID: e.ID, Title: e.Title, Note: e.Note, URL: e.URL, Tags: e.Tags, Verdict: e.Verdict, Remark: e.Remark,
		SearchText: e.searchText(), DeletedAt: e.DeletedAt,
	})
	if err != nil {
		return Inspiration{}, err
	}
	return e.show(c)
}

func (e *entry) show(c *action.Call) (Inspiration, error) {
	attached, err := asset.LoadAttachments(c, e.Code())
	return e.showWith(c, attached), err
}

func (e *entry) showWith(c *action.Call, attached asset.Attachments) Inspiration {
	return Inspiration{
		ID: e.Code(), Title: e.Title, Note: e.Note, URL: e.URL,
		Tags:   strings.FieldsFunc(e.Tags, func(r rune) bool { return r == '\n' }),
		Assets: attached.Files(e.Code(), asset.References), Links: attached.Links(e.Code()),
		Verdict: Verdict(e.Verdict), Remark: e.Remark, Author: e.Author, CreatedAt: c.Local(e.CreatedAt), Deleted: !e.DeletedAt.IsZero(),
	}
}
