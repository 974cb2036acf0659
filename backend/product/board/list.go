package board

import (
	"cmp"
	"math"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const defaultBoardPage = 50

// ListInput selects projects.
type ListInput struct {
	Query    string        `json:"query,omitempty" label:"关键词" max:"500" jsonschema:"Terms to find in the code, title, description, owner or factory."`
	Stage    flow.Stage    `json:"stage,omitempty" label:"阶段" jsonschema:"Only projects at this stage."`
	Turn     product.Party `json:"turn,omitempty" label:"在等谁" jsonschema:"Who has the ball: studio, modeler, factory, courier or approver."`
	Focus    product.Focus `json:"focus,omitempty" label:"关注点" jsonschema:"Only those that are mine, late, at_risk, arriving or stuck."`
	Open     bool          `json:"open,omitempty" label:"只看未结束的" jsonschema:"Leave out approved and cancelled projects."`
	PerStage bool          `json:"per_stage,omitempty" label:"按阶段分页" jsonschema:"Apply limit and offset to each stage, as for columns."`
	Limit    int           `json:"limit,omitempty" label:"条数" jsonschema:"How many to return: 50 by default, 100 at most."`
	Offset   int           `json:"offset,omitempty" label:"起点" jsonschema:"How many to skip."`
}

// Validate checks the page and the filters.
func (in ListInput) Validate() error {
	switch err := (product.Paging{Limit: in.Limit, Offset: in.Offset}).Validate(); {
	case err != nil:
		return err
	case in.Turn != "" && in.Turn.Label() == "":
		return action.Invalid("turn 只能是 %v 之一，请改一下。", product.Parties()).In("turn")
	case in.Focus != "" && in.Focus.Label() == "":
		return action.Invalid("focus 只能是 %v 之一，请改一下。", product.Focuses()).In("focus")
	}
	return product.CheckStage("stage", in.Stage)
}

// Board is one page of projects, the worst first.
type Board struct {
	Items []Row `json:"items"`
	// Total counts the matches on all pages. ByStage counts them as if no stage had been asked for,
	// and ByFocus as if neither a stage nor a focus had.
	Total   int                   `json:"total"`
	ByStage map[flow.Stage]int    `json:"by_stage"`
	ByFocus map[product.Focus]int `json:"by_focus"`
}

// List lists the projects that the reader may see. Its number of queries does not depend on theirs.
var List = action.Define(action.Spec{
	Name: "list_projects", Title: "查看看板", Who: action.Only(action.Member), Reads: true,
	Description: "List projects, late ones first, with whom each is waiting for and for how long.",
}, func(c *action.Call, in ListInput) (Board, error) {
	board, err := sayBoard(c, in, cmp.Or(in.Limit, defaultBoardPage))
	if err != nil {
		return board, err
	}
	return board, addCovers(c, board.Items)
})

// Export is [List] with every match and no pictures. It is for a download, and stays out of the catalogue.
var Export = action.Define(action.Spec{
	Name: "export_projects", Title: "导出看板", Who: action.Only(action.Member), Reads: true,
}, func(c *action.Call, in ListInput) (Board, error) {
	in.Offset = 0
	return sayBoard(c, in, math.MaxInt)
})

func sayBoard(c *action.Call, in ListInput, limit int) (Board, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Board{}, err
	}
	board, err := readBoard(c, roster, c.Actor, in, limit)
	c.Say("共 %d 个项目", board.Total)
	return board, err
}

// GetRow returns one project as the board shows it. It is for that project's page, and stays out of the catalogue.
var GetRow = action.DefineOn(action.Spec{
	Name: "get_board_row", Title: "查看进度", Who: action.Only(action.Member), Reads: true,
}, state.Find,
	func(c *action.Call, p *state.Project, _ product.Input) (Row, error) {
		rows, err := loadRows(c, p.Roster, []int64{p.ID})
		if err != nil {
			return Row{}, err
		}
		err = addCovers(c, rows)
		return rows[0], err
	})
