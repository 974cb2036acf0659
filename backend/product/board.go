package product

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

const (
	defaultBoardPage = 50
	stuckRound       = 3
)

// Focus is a question that people ask of the board.
type Focus string

// The focuses.
const (
	FocusMine     Focus = "mine"
	FocusLate     Focus = "late"
	FocusAtRisk   Focus = "at_risk"
	FocusArriving Focus = "arriving"
	FocusStuck    Focus = "stuck"
)

// Focuses lists every focus.
func Focuses() []Focus { return []Focus{FocusMine, FocusLate, FocusAtRisk, FocusArriving, FocusStuck} }

// Label is the focus's Chinese name, or "" if it is none.
func (f Focus) Label() string {
	return map[Focus]string{FocusMine: "等我处理", FocusLate: "已逾期", FocusAtRisk: "上市告急", FocusArriving: "七天内到样", FocusStuck: "三轮未改好"}[f]
}

func (f Focus) covers(row BoardRow) bool {
	switch f {
	case FocusMine:
		return row.Mine
	case FocusLate:
		return row.DaysLate > 0
	case FocusAtRisk:
		return row.LaunchAtRisk
	case FocusArriving:
		return row.Arriving
	case FocusStuck:
		return row.Stage == flow.Sampling && row.Round >= stuckRound && row.Blockers > 0
	}
	return true
}

// BoardInput selects projects.
type BoardInput struct {
	Query    string     `json:"query,omitempty" label:"关键词" max:"500" jsonschema:"Terms, all in the code, title, description or owner."`
	Stage    flow.Stage `json:"stage,omitempty" label:"阶段" jsonschema:"Only projects at this stage."`
	Turn     Party      `json:"turn,omitempty" label:"在等谁" jsonschema:"Who has the ball: studio, modeler, factory, courier or approver."`
	Focus    Focus      `json:"focus,omitempty" label:"关注点" jsonschema:"Only those that are mine, late, at_risk, arriving or stuck."`
	Open     bool       `json:"open,omitempty" label:"只看未结束的" jsonschema:"Leave out approved and cancelled projects."`
	PerStage bool       `json:"per_stage,omitempty" label:"按阶段分页" jsonschema:"Apply limit and offset to each stage, as for columns."`
	Limit    int        `json:"limit,omitempty" label:"条数" jsonschema:"How many to return: 50 by default, 100 at most."`
	Offset   int        `json:"offset,omitempty" label:"起点" jsonschema:"How many to skip."`
}

// Validate checks the page and the filters.
func (in BoardInput) Validate() error {
	switch {
	case in.Limit < 0 || in.Limit > action.MaxListLength || in.Offset < 0:
		return action.Invalid("limit 要在 1 到 %d 之间，offset 不能是负数。", action.MaxListLength).In("limit")
	case in.Turn != "" && in.Turn.Label() == "":
		return action.Invalid("turn 只能是 %v 之一，请改一下。", Parties()).In("turn")
	case in.Focus != "" && in.Focus.Label() == "":
		return action.Invalid("focus 只能是 %v 之一，请改一下。", Focuses()).In("focus")
	}
	return checkStage("stage", in.Stage)
}

// Board is one page of projects, the worst first.
type Board struct {
	Items []BoardRow `json:"items"`
	// Total counts the matches on all pages. ByStage counts them as if no stage had been asked for,
	// and ByFocus as if neither a stage nor a focus had.
	Total   int                `json:"total"`
	ByStage map[flow.Stage]int `json:"by_stage"`
	ByFocus map[Focus]int      `json:"by_focus"`
}

// GetBoard lists the projects that the reader may see. Its number of queries does not depend on theirs.
var GetBoard = action.Define(action.Spec{
	Name: "list_projects", Title: "查看看板", Who: action.Only(action.Member), Reads: true,
	Description: "List projects, late ones first, with whom each is waiting for and for how long.",
}, func(c *action.Call, in BoardInput) (Board, error) {
	board, err := wholeBoard(c, in)
	if err != nil {
		return board, err
	}
	board.Items = in.page(board.Items)
	return board, addCovers(c, board.Items)
})

// ExportBoard is [GetBoard] with every match and no pictures. It is for a download, and stays out of the catalogue.
var ExportBoard = action.Define(action.Spec{
	Name: "export_projects", Title: "导出看板", Who: action.Only(action.Member), Reads: true,
}, wholeBoard)

func wholeBoard(c *action.Call, in BoardInput) (Board, error) {
	rows, err := boardRows(c, c.Actor, !in.Open)
	if err != nil {
		return Board{}, err
	}
	if err := markMine(c, rows); err != nil {
		return Board{}, err
	}
	terms := strings.Fields(text.Fold(in.Query))
	board := Board{Items: []BoardRow{}, ByStage: map[flow.Stage]int{}, ByFocus: map[Focus]int{}}
	for _, row := range where(rows, func(row BoardRow) bool { return row.holds(terms) && cmp.Or(in.Turn, row.Turn) == row.Turn }) {
		for _, focus := range where(Focuses(), func(f Focus) bool { return f.covers(row) }) {
			board.ByFocus[focus]++
		}
		if !in.Focus.covers(row) {
			continue
		}
		board.ByStage[row.Stage]++
		if cmp.Or(in.Stage, row.Stage) == row.Stage {
			board.Items = append(board.Items, row)
		}
	}
	board.Total = len(board.Items)
	c.Say("共 %d 个项目", board.Total)
	return board, nil
}

// markMine asks the same question as the to-do list and the digest, so that the three always agree.
func markMine(c *action.Call, rows []BoardRow) error {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return err
	}
	waiting, err := waitingFor(c, roster, c.Actor)
	mine := map[string]bool{}
	for _, row := range waiting {
		mine[row.ID] = true
	}
	for i, row := range rows {
		rows[i].Mine = mine[row.ID]
	}
	return err
}

func (b BoardRow) holds(terms []string) bool {
	if len(terms) == 0 {
		return true
	}
	folded := text.Fold(b.ID + "\n" + b.Title + "\n" + b.Description + "\n" + b.Owner)
	return !slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(folded, term) })
}

func (in BoardInput) page(rows []BoardRow) []BoardRow {
	passed := map[flow.Stage]int{}
	return slices.DeleteFunc(rows, func(row BoardRow) bool {
		var list flow.Stage
		if in.PerStage {
			list = row.Stage
		}
		passed[list]++
		return passed[list] <= in.Offset || passed[list]-in.Offset > cmp.Or(in.Limit, defaultBoardPage)
	})
}

// GetBoardRow returns one project as the board shows it. It is for that project's page, and stays out of the catalogue.
var GetBoardRow = action.DefineOn(action.Spec{Name: "get_board_row", Title: "查看进度", Who: action.Only(action.Member), Reads: true}, find,
	func(c *action.Call, p *project, _ Input) (BoardRow, error) {
		rows, err := boardRows(c, c.Actor, p.stage().Closed())
		if err != nil {
			return BoardRow{}, err
		}
		rows = where(rows, func(row BoardRow) bool { return row.ID == p.Code() })
		err = addCovers(c, rows)
		return rows[0], err
	})
