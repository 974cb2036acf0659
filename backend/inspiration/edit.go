package inspiration

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const restoreName = "restore_inspiration"

var editors = action.OwnerOr(action.Designer)

// UpdateInput changes an inspiration. What is left out stays.
type UpdateInput struct {
	Input

	Title string    `json:"title,omitempty" label:"标题" max:"200" jsonschema:"A new name."`
	Note  *string   `json:"note,omitempty" label:"备注" jsonschema:"A new note; empty removes it."`
	URL   *string   `json:"url,omitempty" label:"来源链接" jsonschema:"A new source; empty removes it."`
	Tags  *[]string `json:"tags,omitempty" label:"标签" max:"30" jsonschema:"All of its tags."`
}

// Validate checks the address.
func (in UpdateInput) Validate() error {
	if in.URL != nil && *in.URL != "" {
		return asset.CheckLink("url", *in.URL)
	}
	return nil
}

// Update edits an inspiration.
var Update = action.DefineOn(action.Spec{
	Name: "update_inspiration", Title: "修改灵感", Who: editors,
	Description: "Change an inspiration's title, note, source or tags.",
}, find, func(c *action.Call, e *entry, in UpdateInput) (Inspiration, error) {
	if err := c.Fresh("text"); err != nil {
		return Inspiration{}, err
	}
	before := e.Inspiration
	e.Title = cmp.Or(in.Title, e.Title)
	e.Note = *cmp.Or(in.Note, &e.Note)
	if in.URL != nil && *in.URL != e.URL {
		e.setURL(*in.URL)
		if err := e.readLinkLater(c); err != nil {
			return Inspiration{}, err
		}
	}
	if in.Tags != nil {
		e.Tags = joinTags(*in.Tags)
	}
	if e.Inspiration == before {
		c.Say("内容没有变化")
		return e.show(c)
	}
	c.Record("text", "修改了内容")
	if err := c.Reverse(c.Action(), e.backTo(before)); err != nil {
		return Inspiration{}, err
	}
	return e.save(c)
})

// backTo returns the edit that brings back what has changed.
func (e *entry) backTo(before db.Inspiration) UpdateInput {
	back := UpdateInput{Input: Input{e.Code()}}
	if e.Title != before.Title {
		back.Title = before.Title
	}
	if e.Note != before.Note {
		back.Note = &before.Note
	}
	if e.URL != before.URL {
		back.URL = &before.URL
	}
	if e.Tags != before.Tags {
		back.Tags = new(append([]string{}, splitTags(before.Tags)...))
	}
	return back
}

// Delete takes an inspiration out of the library.
var Delete = action.DefineOn(action.Spec{
	Name: "delete_inspiration", Title: "删除灵感", Who: editors, HighRisk: true,
	Description: "Take an inspiration out of the library. It can be restored.",
}, find, func(c *action.Call, e *entry, _ Input) (Inspiration, error) {
	if err := c.Confirm("从灵感库删除，之后可以恢复"); err != nil {
		return Inspiration{}, err
	}
	e.DeletedAt = c.Stamp()
	c.Record(action.Life, "已删除")
	if err := c.Reverse(restoreName, Input{e.Code()}); err != nil {
		return Inspiration{}, err
	}
	return e.save(c)
})

// Restore undoes [Delete].
var Restore = action.DefineOn(action.Spec{
	Name: restoreName, Title: "恢复灵感", Who: editors,
	Description: "Put a deleted inspiration back.",
}, find, func(c *action.Call, e *entry, _ Input) (Inspiration, error) {
	e.DeletedAt = storage.Time{}
	c.Record(action.Life, "已恢复")
	if err := c.Reverse("delete_inspiration", Input{e.Code()}); err != nil {
		return Inspiration{}, err
	}
	return e.save(c)
})
