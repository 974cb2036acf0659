package product

import (
	"context"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Input names a project.
type Input struct {
	Project string `json:"project" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
}

func (in Input) locate(c *action.Call) (*project, error) { return byName(c, in.Project) }

// find is how every action of this package gets its subject: the input knows what it names.
func find[In interface {
	locate(*action.Call) (*project, error)
}](c *action.Call, in In) (*project, error) {
	return in.locate(c)
}

// Find locks and returns the project with the given code or title, if the actor may see it.
func Find(c *action.Call, name string) (action.Subject, error) {
	p, err := byName(c, name)
	if err != nil {
		return nil, err
	}
	return p, nil
}

func byID(c *action.Call, id int64) (*project, error) {
	if err := c.Lock(action.KindProject.Code(id)); err != nil {
		return nil, err
	}
	row, err := visibleProject(c, id)
	if db.Missing(err) {
		return nil, action.KindProject.NotFound(id)
	} else if err != nil {
		return nil, err
	}
	p := &project{Project: row}
	return p, p.reload(c)
}

// byName takes a code, a bare number or part of a title. An open project wins over a closed one,
// and a whole title over a part.
func byName(c *action.Call, name string) (*project, error) {
	if kind, id := action.ParseCode(name); kind == action.KindProject {
		return byID(c, id)
	}
	key := text.Key(name)
	if id, err := strconv.ParseInt(key, 10, 64); err == nil {
		return byID(c, id)
	}
	rows, err := visibleProjects(c, key)
	if err != nil {
		return nil, err
	}
	rows = prefer(rows, func(r db.Project) bool { return text.Key(r.Title) == key })
	rows = prefer(rows, func(r db.Project) bool { return !flow.Stage(r.Stage).Closed() })
	switch len(rows) {
	case 0:
		return nil, action.NotFound("找不到名字里有「%s」的项目。请换个说法，或用 P-12 这样的编号。", text.Clip(name, 30)).In("project")
	case 1:
		return byID(c, rows[0].ID)
	}
	var choices []action.Choice
	for _, row := range rows {
		choices = append(choices, action.Choice{Value: action.KindProject.Code(row.ID), Label: label(row)})
	}
	return nil, action.Ambiguous("project", "项目", choices)
}

// byPart finds the project that a concept, a task or a revision belongs to. A project that is named too must be that one.
func byPart(
	c *action.Call, kind action.Kind, code string, projectOf func(context.Context, int64) (int64, error), named string,
) (*project, error) {
	id, err := kind.Parse(code)
	if err != nil {
		return nil, err
	}
	projectID, err := projectOf(c, id)
	if err != nil && !db.Missing(err) {
		return nil, err
	}
	if named != "" {
		p, err := byName(c, named)
		if err == nil && p.ID != projectID {
			return nil, action.NotFound("%s 里没有 %s，请核对编号。", p.Label(), kind.Code(id))
		}
		return p, err
	}
	p, err := byID(c, projectID)
	if action.HasCode(err, action.CodeNotFound) {
		return nil, kind.NotFound(id) // Naming the project would tell that it exists.
	}
	return p, err
}

// idIn returns the id in a code that has been checked.
func idIn(code string) int64 {
	_, id := action.ParseCode(code)
	return id
}

func visibleProject(c *action.Call, id int64) (db.Project, error) {
	return c.DB.VisibleProject(c, db.VisibleProjectParams{
		ID: id, UserID: c.Actor.UserID, Manages: c.Actor.Has(action.Manager), Approves: c.Actor.Has(action.Approver),
	})
}

// visibleProjects returns the projects that the actor may see and whose title holds the key, newest first.
func visibleProjects(c *action.Call, key string) ([]db.Project, error) {
	return c.DB.VisibleProjects(c, db.VisibleProjectsParams{
		Key: key, UserID: c.Actor.UserID, Manages: c.Actor.Has(action.Manager), Approves: c.Actor.Has(action.Approver),
	})
}
