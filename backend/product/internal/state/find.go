package state

import (
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Referrer is an input that says which project it means.
type Referrer interface{ Ref() product.Ref }

// Find locks and returns the project that an input means, if the actor may see it.
func Find[In Referrer](c *action.Call, in In) (*Project, error) {
	ref := in.Ref()
	switch {
	case ref.Kind != "":
		return ByPart(c, ref)
	case ref.Project == "":
		return nil, action.Invalid("缺少项目，请补上。").In("project")
	}
	return ByName(c, ref.Project)
}

// ByID locks and returns a project, if the actor may see it.
func ByID(c *action.Call, id int64) (*Project, error) {
	if err := c.Lock(action.KindProject.Code(id)); err != nil {
		return nil, err
	}
	row, err := VisibleProject(c, id)
	if db.Missing(err) {
		return nil, action.KindProject.NotFound(id)
	} else if err != nil {
		return nil, err
	}
	p := &Project{Project: row}
	return p, p.loadRecords(c)
}

// ByName takes a code, a bare number or part of a title. An open project wins over a closed one,
// and a whole title over a part.
func ByName(c *action.Call, name string) (*Project, error) {
	kind, id := action.ParseCode(name)
	if kind == action.KindProject {
		return ByID(c, id)
	}
	key := text.Key(name)
	if id, err := strconv.ParseInt(key, 10, 64); err == nil {
		return ByID(c, id)
	}
	rows, err := VisibleProjects(c, key)
	if err != nil {
		return nil, err
	}
	rows = seq.Prefer(rows, func(r db.Project) bool { return text.Key(r.Title) == key })
	rows = seq.Prefer(rows, func(r db.Project) bool { return !flow.Stage(r.Stage).Closed() })
	switch len(rows) {
	case 0:
		return nil, action.NotFound("找不到名字里有「%s」的项目。请换个说法，或用 P-12 这样的编号。", text.Clip(name, 30)).In("project")
	case 1:
		return ByID(c, rows[0].ID)
	}
	var choices []action.Choice
	for _, row := range rows {
		choices = append(choices, action.Choice{Value: action.KindProject.Code(row.ID), Label: LabelOf(row)})
	}
	return nil, action.Ambiguous("project", "项目", choices)
}

// ByPart finds the project that a part belongs to. A project that is named too must be that one.
func ByPart(c *action.Call, ref product.Ref) (*Project, error) {
	id, err := ref.Kind.Parse(ref.Part)
	if err != nil {
		return nil, err
	}
	projectID, err := projectOf(c, ref.Kind, id)
	if err != nil && !db.Missing(err) {
		return nil, err
	}
	if ref.Project != "" {
		p, err := ByName(c, ref.Project)
		if err == nil && p.ID != projectID {
			return nil, action.NotFound("%s 里没有 %s，请核对编号。", p.Label(), ref.Kind.Code(id))
		}
		return p, err
	}
	p, err := ByID(c, projectID)
	if action.HasCode(err, action.CodeNotFound) {
		return nil, ref.Kind.NotFound(id) // Naming the project would tell that it exists.
	}
	return p, err
}

func projectOf(c *action.Call, kind action.Kind, id int64) (int64, error) {
	switch kind {
	case action.KindGeneration:
		return c.DB.ProjectOfGeneration(c, id)
	case action.KindConcept:
		return c.DB.ProjectOfConcept(c, id)
	case action.KindFigure:
		return c.DB.ProjectOfFigure(c, id)
	case action.KindSampleTask:
		return c.DB.ProjectOfSampleTask(c, id)
	case action.KindPayment:
		return c.DB.ProjectOfPayment(c, id)
	case action.KindRevision:
		return c.DB.ProjectOfRevision(c, id)
	}
	return 0, kind.NotFound(id)
}

// IDIn returns the id in a code that has been checked.
func IDIn(code string) int64 {
	_, id := action.ParseCode(code)
	return id
}

// VisibleProject returns a project's row, if the actor may see it.
func VisibleProject(c *action.Call, id int64) (db.Project, error) {
	return c.DB.VisibleProject(c, db.VisibleProjectParams{
		ID: id, UserID: c.Actor.UserID, Manages: c.Actor.Has(action.Manager), Approves: c.Actor.Has(action.Approver),
	})
}

// VisibleProjects returns the projects that the actor may see and whose title holds the key, newest first.
func VisibleProjects(c *action.Call, key string) ([]db.Project, error) {
	return c.DB.VisibleProjects(c, db.VisibleProjectsParams{
		Key: key, UserID: c.Actor.UserID, Manages: c.Actor.Has(action.Manager), Approves: c.Actor.Has(action.Approver),
	})
}
