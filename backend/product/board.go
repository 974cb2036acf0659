package product

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

const defaultBoardPage = 50

// BoardRow is a project as the board shows it.
type BoardRow struct {
	Project

	Cover *asset.Asset `json:"cover,omitempty"`
	// WaitingFor says in Chinese who has the ball, and Page is where they would act.
	WaitingFor string    `json:"waiting_for,omitempty"`
	Page       link.Page `json:"page"`
	// DaysInStage counts the days since it entered its stage.
	DaysInStage int `json:"days_in_stage"`
	// Due is the earliest due date of the samples being made, and DaysLate how far past that is.
	Due      string `json:"due,omitempty"`
	DaysLate int    `json:"days_late,omitempty"`
	// Round is the highest round among the open tasks, and Blockers counts their open blocking revisions.
	Round    int `json:"round,omitempty"`
	Blockers int `json:"blockers,omitempty"`

	// ball is the role that must act besides the owner. It is empty while the studio can only wait.
	ball    action.Role
	coverID int64
	ownerID int64
}

func newBoardRow(c *action.Call, row db.VisibleProjectsRow) BoardRow {
	b := BoardRow{
		Project: newProject(c, row.Project, row.Owner), Page: link.ProgressBoard,
		DaysInStage: daysSince(c, c.Local(row.Project.MovedAt).Format(time.DateOnly)),
		Round:       int(row.Round), Blockers: int(row.Blockers), coverID: row.CoverID, ownerID: row.Project.OwnerID,
	}
	if b.Stage == flow.Sampling {
		b.Due, b.DaysLate = row.Due, max(0, daysSince(c, row.Due))
	}
	wait := func(words string, ball action.Role, page link.Page) { b.WaitingFor, b.ball, b.Page = words, ball, page }
	switch briefed := b.Stage == flow.Modeling || b.Stage == flow.Sampling; {
	case b.Stage == flow.Collecting:
		wait("等出图", action.Designer, link.ImageReview)
	case b.Stage == flow.Concept:
		wait("等选定方案", action.Designer, link.ImageReview)
	case b.Stage == flow.Approval:
		wait("等审批", "", link.ApprovalReview)
	case !briefed:
	case row.Briefs == 0:
		wait("等写建模需求单", action.Modeler, link.ModelBrief)
	case row.Drafts > 0:
		wait("等确认建模需求单", action.Modeler, link.ModelBrief)
	case row.Round == 0:
		wait("等下打样任务", action.Buyer, link.SampleFeedback)
	case row.Received > 0:
		wait("样品到了，等验样", action.Buyer, link.SampleFeedback)
	case b.DaysLate > 0:
		wait(fmt.Sprintf("样品逾期 %d 天，等催样", b.DaysLate), action.Buyer, link.SampleFeedback)
	case row.Making > 0:
		wait("等工厂出样", "", link.SampleFeedback)
	default:
		wait("样品已通过，等提交审批", action.Manager, link.SampleFeedback)
	}
	return b
}

// worstFirst puts late projects first, then open ones by how long they have stood, then paused and closed ones.
func worstFirst(a, b BoardRow) int {
	rest := func(row BoardRow) int {
		return slices.Index([]flow.Stage{flow.OnHold, flow.Approved, flow.Cancelled}, row.Stage)
	}
	if rest(a) >= 0 || rest(b) >= 0 {
		return cmp.Or(cmp.Compare(rest(a), rest(b)), b.MovedAt.Compare(a.MovedAt))
	}
	return cmp.Or(cmp.Compare(b.DaysLate, a.DaysLate), cmp.Compare(b.DaysInStage, a.DaysInStage))
}

func boardRows(c *action.Call, reader action.Actor, closedToo bool) ([]BoardRow, error) {
	rows, err := visibleProjects(c, reader, closedToo)
	board := each(rows, func(row db.VisibleProjectsRow) BoardRow { return newBoardRow(c, row) })
	slices.SortStableFunc(board, worstFirst)
	return board, err
}

// BoardInput selects projects.
type BoardInput struct {
	Query  string     `json:"query,omitempty" label:"关键词" max:"500" jsonschema:"Terms that must all occur in the code, title or description."`
	Stage  flow.Stage `json:"stage,omitempty" label:"阶段" jsonschema:"Only projects at this stage."`
	Open   bool       `json:"open,omitempty" label:"只看未结束的" jsonschema:"Leave out approved and cancelled projects."`
	Limit  int        `json:"limit,omitempty" label:"条数" jsonschema:"How many to return: 50 by default, 100 at most."`
	Offset int        `json:"offset,omitempty" label:"起点" jsonschema:"How many to skip."`
}

// Validate checks the page and the stage.
func (in BoardInput) Validate() error {
	if in.Limit < 0 || in.Limit > action.MaxListLength || in.Offset < 0 {
		return action.Invalid("limit 要在 1 到 %d 之间，offset 不能是负数。", action.MaxListLength).In("limit")
	}
	return checkStage("stage", in.Stage)
}

// Board is one page of projects, the worst first.
type Board struct {
	Items []BoardRow `json:"items"`
	// Total counts the matches on all pages, and ByStage counts them as if no stage had been asked for.
	Total   int                `json:"total"`
	ByStage map[flow.Stage]int `json:"by_stage"`
}

// GetBoard lists the projects that the reader may see.
var GetBoard = action.Define(action.Spec{
	Name: "list_projects", Title: "查看看板", Who: action.Only(action.Member), Reads: true,
	Description: "List projects, late ones first, with what each is waiting for.",
}, getBoard)

func getBoard(c *action.Call, in BoardInput) (Board, error) {
	rows, err := boardRows(c, c.Actor, !in.Open)
	if err != nil {
		return Board{}, err
	}
	terms := strings.Fields(text.Fold(in.Query))
	board := Board{ByStage: map[flow.Stage]int{}}
	rows = where(rows, func(row BoardRow) bool { return len(terms) == 0 || row.holds(terms) })
	for _, row := range rows {
		board.ByStage[row.Stage]++
	}
	rows = where(rows, func(row BoardRow) bool { return in.Stage == "" || row.Stage == in.Stage })
	board.Total = len(rows)
	rows = rows[min(in.Offset, len(rows)):]
	board.Items = rows[:min(cmp.Or(in.Limit, defaultBoardPage), len(rows))]
	c.Say("共 %d 个项目", board.Total)
	return board, addCovers(c, board.Items)
}

func (b BoardRow) holds(terms []string) bool {
	folded := text.Fold(b.ID + "\n" + b.Title + "\n" + b.Description)
	return !slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(folded, term) })
}

func addCovers(c *action.Call, rows []BoardRow) error {
	covers, err := asset.ByID(c, each(rows, func(row BoardRow) int64 { return row.coverID }))
	for i, row := range rows {
		if cover, ok := covers[row.coverID]; ok {
			rows[i].Cover = &cover
		}
	}
	return err
}
