package web

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages/boardpage"
)

const (
	projectsPerColumn = 12
	projectsPerPage   = 48
)

var progressBoard = page{
	show: showProgressBoard,
	actions: []*action.Definition{
		product.Create.Definition, product.StartAt.Definition, product.Update.Definition, product.UpdateMembers.Definition,
		product.Hold.Definition, product.Resume.Definition, product.Return.Definition, product.Cancel.Definition,
	},
}

func showProgressBoard(v *visit) (templ.Component, error) {
	project := cmp.Or(v.link.Subject, v.query("project"))
	if project != "" {
		return showProjectHub(v, product.Input{Project: project})
	}
	filter := boardFilter(v)
	switch v.query("view") {
	case "new":
		return boardpage.NewProject(), nil
	case "statistics":
		statistics, err := read(v, product.GetStatistics, struct{}{})
		return boardpage.Statistics(statistics), err
	}
	filter.PerStage = filter.Stage == ""
	if filter.PerStage {
		filter.Limit = projectsPerColumn
	} else {
		filter.Limit = projectsPerPage
		filter.Offset = v.number("from")
	}
	board, err := read(v, product.GetBoard, filter)
	return boardpage.Board(board, filter), err
}

func boardFilter(v *visit) product.BoardInput {
	return product.BoardInput{
		Query: v.query("q"), Stage: flow.Stage(v.query("stage")), Turn: product.Party(v.query("turn")), Focus: product.Focus(v.query("focus")),
	}
}

func showProjectHub(v *visit, in product.Input) (templ.Component, error) {
	status, err := read(v, product.GetStatus, in)
	if err != nil {
		return nil, err
	}
	row, err := read(v, product.GetBoardRow, in)
	if err != nil {
		return nil, err
	}
	people, err := read(v, team.ListUsers, struct{}{})
	return boardpage.Project(status, row, people.Items, v.actor.SeesPrices()), err
}
