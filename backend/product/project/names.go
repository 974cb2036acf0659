package project

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// closedNameDays is how long a closed project is still called by a part of its title.
const closedNameDays = 180

// LoadNames returns the names that the actor may use. Its number of queries does not depend on theirs.
func LoadNames(c *action.Call) (product.Names, error) {
	projects, err := c.DB.ProjectNames(c, db.ProjectNamesParams{
		ClosedSince: storage.At(c.Now.AddDate(0, 0, -closedNameDays)),
		UserID:      c.Actor.UserID,
		Manages:     c.Actor.Has(action.Manager),
		Approves:    c.Actor.Has(action.Approver),
	})
	if err != nil {
		return product.Names{}, err
	}
	tasks, err := c.DB.OpenTaskNames(c)
	if err != nil {
		return product.Names{}, err
	}
	revisions, err := c.DB.RevisionNames(c)
	if err != nil {
		return product.Names{}, err
	}
	figures, err := c.DB.FigureNames(c)
	if err != nil {
		return product.Names{}, err
	}
	factories, err := c.DB.Factories(c)
	if err != nil {
		return product.Names{}, err
	}
	entries, err := state.FactoryEntries(c, factories)
	names := product.Names{Factories: entries}
	names.Projects = make([]product.ProjectName, len(projects))
	visible := map[int64]*product.ProjectName{}
	for i, row := range projects {
		code := action.KindProject.Code(row.ID)
		names.Projects[i] = product.ProjectName{
			ID: code, Title: row.Title, Stage: flow.Stage(row.Stage), Kind: route.Kind(row.Kind), Private: row.Private,
		}
		visible[row.ID] = &names.Projects[i]
	}
	for _, row := range figures {
		if p, ok := visible[row.ProjectID]; ok {
			p.Figures = append(p.Figures, action.Choice{Value: action.KindFigure.Code(row.ID), Label: row.Name})
		}
	}
	for _, row := range tasks {
		if p, ok := visible[row.ProjectID]; ok {
			p.Tasks = append(p.Tasks, action.Choice{Value: action.KindSampleTask.Code(row.ID), Label: row.Name})
		}
	}
	for _, row := range revisions {
		if p, ok := visible[row.ProjectID]; ok {
			p.Revisions = append(p.Revisions, action.Choice{Value: action.KindRevision.Code(row.ID), Label: row.Body})
		}
	}
	return names, err
}

// OwnerOfPart returns the code of the project that a concept, a sample task or a revision belongs to.
func OwnerOfPart(c *action.Call, code string) (string, error) {
	kind, _ := action.ParseCode(code)
	p, err := state.ByPart(c, product.Ref{Kind: kind, Part: code})
	if err != nil {
		return "", err
	}
	return p.Code(), nil
}
