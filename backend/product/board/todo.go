package board

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Todo is the projects that wait for one person, the worst first.
type Todo struct {
	// Items holds at most 100, and Total counts them all.
	Items []Row `json:"items"`
	Total int   `json:"total"`
	// Reminders holds those that are yet to come, the soonest first.
	Reminders []product.Reminder `json:"reminders,omitempty"`
}

// GetTodo lists what waits for the caller.
var GetTodo = action.Define(action.Spec{
	Name: "list_my_work", Title: "我的待办", Who: action.Only(action.Member), Reads: true,
	Description: "List the projects that wait for the caller: as owner, by role, or to approve; and their reminders to come.",
}, func(c *action.Call, in product.Paging) (Todo, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Todo{}, err
	}
	limit := in.Size(c)
	board, err := readBoard(c, roster, c.Actor, ListInput{
		Focus: product.FocusMine, Offset: in.Offset,
	}, cmp.Or(limit, action.MaxListLength))
	if err != nil {
		return Todo{}, err
	}
	pending, err := c.DB.PendingReminders(c, c.Actor.UserID)
	if err != nil {
		return Todo{}, err
	}
	c.Say("有 %d 件事在等你", board.Total)
	if len(pending) > 0 {
		c.Say("还有 %d 个提醒", len(pending))
	}
	in.SayNext(c, board.Total)
	for i := range board.Items {
		board.Items[i].Mine = false // It goes without saying here.
	}
	reminders := seq.Map(pending, func(row db.Reminder) product.Reminder { return state.ReminderOf(c, row) })
	return Todo{Items: board.Items, Total: board.Total, Reminders: reminders}, addCovers(c, board.Items)
})
