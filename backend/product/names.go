package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// closedNameDays is how long a closed project is still called by a part of its title.
const closedNameDays = 180

// Names is what a person may call things by. It holds nothing that they may not see.
type Names struct {
	// Projects is newest first.
	Projects  []ProjectName
	Factories []Factory
}

// ProjectName is a project with the names of its open work.
type ProjectName struct {
	ID, Title string
	Stage     flow.Stage
	Private   bool
	// Tasks holds the factory of each open task, and Revisions the words of their revisions.
	Tasks, Revisions []action.Choice
}

// LoadNames returns the names that the actor may use. Its number of queries does not depend on theirs.
func LoadNames(c *action.Call) (Names, error) {
	projects, err := c.DB.ProjectNames(c, db.ProjectNamesParams{
		ClosedSince: storage.At(c.Now.AddDate(0, 0, -closedNameDays)),
		UserID:      c.Actor.UserID,
		Manages:     c.Actor.Has(action.Manager),
		Approves:    c.Actor.Has(action.Approver),
	})
	if err != nil {
		return Names{}, err
	}
	tasks, err := c.DB.OpenTaskNames(c)
	if err != nil {
		return Names{}, err
	}
	revisions, err := c.DB.RevisionNames(c)
	if err != nil {
		return Names{}, err
	}
	factories, err := c.DB.Factories(c)
	names := Names{Factories: each(factories, func(row db.Factory) Factory { return newFactory(c, row) })}
	names.Projects = make([]ProjectName, len(projects))
	visible := map[int64]*ProjectName{}
	for i, row := range projects {
		code := action.KindProject.Code(row.ID)
		names.Projects[i] = ProjectName{ID: code, Title: row.Title, Stage: flow.Stage(row.Stage), Private: row.Private}
		visible[row.ID] = &names.Projects[i]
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
	projectOf := c.DB.ProjectOfRevision
	switch kind {
	case action.KindConcept:
		projectOf = c.DB.ProjectOfConcept
	case action.KindSampleTask:
		projectOf = c.DB.ProjectOfSampleTask
	}
	p, err := byPart(c, kind, code, projectOf, "")
	if err != nil {
		return "", err
	}
	return p.Code(), nil
}
