package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Names is what a person may call things by. It holds nothing that they may not see.
type Names struct {
	// Projects is newest first.
	Projects  []ProjectName
	Factories []FactoryEntry
}

// ProjectName is a project with the names of its open work.
type ProjectName struct {
	ID, Title string
	Stage     flow.Stage
	Kind      route.Kind
	Private   bool
	Figures   []action.Choice
	// Tasks holds the factory of each open task, and Revisions the words of their revisions.
	Tasks, Revisions []action.Choice
}
