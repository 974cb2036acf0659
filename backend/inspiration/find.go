package inspiration

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Find locks and returns the inspiration with the given code, if the actor may see it.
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
	e := &entry{row}
	if db.Missing(err) || !e.DeletedAt.IsZero() && !e.editableBy(c.Actor) {
		return nil, action.KindInspiration.NotFound(id)
	}
	return e, err
}

// LoadAll returns the inspirations with the given codes, each once, unless one is deleted.
func LoadAll(c *action.Call, codes []string) ([]Inspiration, error) {
	entries, err := findAll(c, codes)
	if err != nil {
		return nil, err
	}
	return showAll(c, entries)
}

// findAll locks in the order of the ids, so that two overlapping selections cannot wait for each other.
func findAll(c *action.Call, codes []string) ([]*entry, error) {
	var ids []int64
	for _, code := range codes {
		id, err := action.KindInspiration.Parse(code)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	entries := make([]*entry, len(ids))
	for _, id := range slices.Sorted(slices.Values(ids)) {
		e, err := find(c, Input{action.KindInspiration.Code(id)})
		if err != nil {
			return nil, err
		}
		if err := e.Admits(""); err != nil {
			return nil, err
		}
		entries[slices.Index(ids, id)] = e
	}
	return entries, nil
}

// Get returns one inspiration.
var Get = action.DefineOn(action.Spec{
	Name: "get_inspiration", Title: "查看灵感", Who: action.Only(action.Member), Reads: true,
	Description: "Show one inspiration with its files and links.",
}, find, get)

func get(c *action.Call, e *entry, _ Input) (Inspiration, error) {
	shown, err := e.show(c)
	if err != nil {
		return shown, err
	}
	ids, err := c.DB.ProjectsFromInspiration(c, e.ID)
	if err != nil {
		return shown, err
	}
	titles, err := projectref.Titles(c, ids...)
	for _, id := range ids {
		if title, visible := titles[id]; visible {
			code := action.KindProject.Code(id)
			shown.Projects = append(shown.Projects, Offspring{ID: code, Label: code + " " + text.Clip(title, 30)})
		}
	}
	return shown, err
}
