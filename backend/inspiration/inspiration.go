// Package inspiration is the library of things that someone saw and wants the studio to remember.
// Every member sees all of it, but a deleted one is only for those who may restore it.
package inspiration

import (
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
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
	// Description and MachineTags are made by a model from the pictures. Show them as such.
	Description string   `json:"description,omitempty"`
	MachineTags []string `json:"machine_tags,omitempty"`
	// LinkState says how far reading URL has come, and LinkTitle is the title that was found there.
	LinkState LinkState `json:"link_state,omitempty"`
	LinkTitle string    `json:"link_title,omitempty"`
	// Remark is what the reviewer said.
	Remark    string    `json:"remark,omitempty"`
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"created_at"`
	Deleted   bool      `json:"deleted,omitempty"`
	// SameAs lists, on capture, the inspirations that already hold one of its files.
	SameAs []string `json:"same_as,omitempty"`
	// Projects lists the projects that began with it and that the reader may see. Only [Get] fills it.
	Projects []Offspring `json:"projects,omitempty"`
	// Editable says whether the reader may change, delete and restore it, and Reviewable whether they may keep and drop it.
	Editable   bool `json:"editable"`
	Reviewable bool `json:"reviewable"`
}

// Offspring is a project that began with an inspiration.
type Offspring struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Pictures returns those of its files that are pictures.
func (i Inspiration) Pictures() []asset.Asset {
	return slices.DeleteFunc(slices.Clone(i.Assets), func(a asset.Asset) bool { return !a.IsPicture() })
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

func (e *entry) editableBy(actor action.Actor) bool {
	return actor.Is(int64(e.AuthorID)) || editsAll(actor)
}

// editsAll reports whether the actor may change, delete and restore anyone's inspiration.
func editsAll(actor action.Actor) bool {
	return actor.Has(action.Manager) || actor.Has(editors.Roles...)
}

func (e *entry) Admits(name string) error {
	deleted := !e.DeletedAt.IsZero()
	switch {
	case deleted && name != restoreName:
		return action.Refused("%s 已删除，请先恢复它。", e.Label())
	case !deleted && name == restoreName:
		return action.Refused("%s 没有被删除，不需要恢复。", e.Label())
	}
	return nil
}

func (e *entry) Next(*action.Call) []action.Step {
	return []action.Step{
		{Action: flow.CreateProductProject, Input: map[string]any{"inspirations": []string{e.Code()}}},
		{Action: flow.AttachReferenceAssets, Input: map[string]any{"to": e.Code()}, Page: string(link.InspirationCapture)},
		{Action: restoreName, Input: map[string]any{"inspiration": e.Code()}},
	}
}

func (e *entry) searchText() string {
	return text.Fold(strings.Join([]string{e.Title, e.Note, e.URL, e.Tags, e.Remark, e.Description, e.MachineTags, e.LinkTitle}, "\n"))
}

// store is the only place where an inspiration changes.
func (e *entry) store(c *action.Call) error {
	before, err := c.DB.Inspiration(c, e.ID)
	if err != nil {
		return err
	}
	err = c.DB.UpdateInspiration(c, db.UpdateInspirationParams{
		ID: e.ID, Title: e.Title, Note: e.Note, URL: e.URL, Tags: e.Tags, Verdict: e.Verdict, Remark: e.Remark,
		Description: e.Description, MachineTags: e.MachineTags, LinkState: e.LinkState, LinkTitle: e.LinkTitle,
		SearchText: e.searchText(), DeletedAt: e.DeletedAt,
	})
	if err != nil {
		return err
	}
	return e.derive(c, &before)
}

func (e *entry) save(c *action.Call) (Inspiration, error) {
	if err := e.store(c); err != nil {
		return Inspiration{}, err
	}
	return e.show(c)
}

func (e *entry) show(c *action.Call) (Inspiration, error) {
	attached, err := asset.LoadAttachments(c, e.Code())
	return e.showWith(c, attached), err
}

func showAll(c *action.Call, entries []*entry) ([]Inspiration, error) {
	codes := make([]string, len(entries))
	for i, e := range entries {
		codes[i] = e.Code()
	}
	attached, err := asset.LoadAttachments(c, codes...)
	shown := make([]Inspiration, len(entries))
	for i, e := range entries {
		shown[i] = e.showWith(c, attached)
	}
	return shown, err
}

func (e *entry) showWith(c *action.Call, attached asset.Attachments) Inspiration {
	return Inspiration{
		ID: e.Code(), Title: e.Title, Note: e.Note, URL: e.URL,
		Tags: splitTags(e.Tags), Description: e.Description, MachineTags: splitTags(e.MachineTags),
		LinkState: LinkState(e.LinkState), LinkTitle: e.LinkTitle,
		Editable: e.editableBy(c.Actor), Reviewable: c.Actor.Has(reviewers.Roles...),
		Assets: attached.Files(e.Code(), asset.References), Links: attached.Links(e.Code()),
		Verdict: Verdict(e.Verdict), Remark: e.Remark, Author: e.Author, CreatedAt: c.Local(e.CreatedAt), Deleted: !e.DeletedAt.IsZero(),
	}
}
