package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Todo is the projects that wait for one person, the worst first.
type Todo struct {
	// Items holds at most 100, and Total counts them all.
	Items []BoardRow `json:"items"`
	Total int        `json:"total"`
}

// GetTodo lists what waits for the caller.
var GetTodo = action.Define(action.Spec{
	Name: "list_my_work", Title: "我的待办", Who: action.Only(action.Member), Reads: true,
	Description: "List the projects that wait for the caller: as owner, by role, or to approve.",
}, func(c *action.Call, in Paging) (Todo, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Todo{}, err
	}
	rows, err := waitingFor(c, roster, c.Actor)
	if err != nil {
		return Todo{}, err
	}
	c.Say("有 %d 件事在等你", len(rows))
	page := paged(c, rows, in)
	todo := Todo{Items: page[:min(len(page), action.MaxListLength)], Total: len(rows)}
	return todo, addCovers(c, todo.Items)
})

func waitingFor(c *action.Call, roster team.Roster, person action.Actor) ([]BoardRow, error) {
	pending, err := c.DB.PendingApprovals(c)
	if err != nil {
		return nil, err
	}
	decisions, err := c.DB.PendingDecisions(c)
	if err != nil {
		return nil, err
	}
	toSign := map[string]bool{}
	for _, approval := range pending {
		signers := newBallot(approval, roster, decisions).waitingFor()
		toSign[action.KindProject.Code(approval.ProjectID)] = slices.Contains(signers, person.UserID)
	}
	rows, err := boardRows(c, person, false)
	return where(rows, func(row BoardRow) bool {
		// A manager could act on everything, but it does not wait for them.
		byRole := row.ball != action.Manager && slices.Contains(person.Roles, row.ball)
		return toSign[row.ID] || row.ball != "" && (person.Is(row.ownerID) || byRole)
	}), err
}
