package plan

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// wholePlan stands for a step's id where words belong to the plan itself.
const wholePlan = 0

// addAuthor notes that the actor has put words into a step. Every verb that stores a text which a later claim
// is given must call it, because a worker decides by the authors whether to run a step.
func (p *plan) addAuthor(c *action.Call, stepID int64) error {
	return c.DB.AddPlanAuthor(c, p.ID, stepID, c.Actor.UserID)
}

// authorsUpTo returns, ordered by id, the authors of the plan itself, of the step and of the steps before it.
func (p *plan) authorsUpTo(around surroundings, step *db.PlanStep) (refs []Ref) {
	given := p.steps[:step.Place]
	var ids []int64
	for _, author := range around.authors[p.ID] {
		inStep := func(s db.PlanStep) bool { return s.ID == author.StepID }
		if author.StepID == wholePlan || slices.ContainsFunc(given, inStep) {
			ids = append(ids, author.UserID)
		}
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		refs = append(refs, person(around.roster, id))
	}
	return refs
}
