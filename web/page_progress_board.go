package web

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/product/factory"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/note"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/reminder"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages/boardpage"
)

const projectsPerPage = 30

var progressBoard = page{
	show: showProgressBoard,
	actions: []*action.Definition{
		project.Create.Definition, project.StartAt.Definition, project.Update.Definition, project.UpdateMembers.Definition,
		project.Hold.Definition, project.Resume.Definition, project.Return.Definition, project.Cancel.Definition,
		project.CopyAsColourway.Definition, figure.Add.Definition, figure.Update.Definition, figure.Remove.Definition,
		note.Add.Definition, note.Delete.Definition, reminder.Set.Definition, reminder.Cancel.Definition, calendar.Mark.Definition,
	},
}

func showProgressBoard(v *visit) (templ.Component, error) {
	project := cmp.Or(v.link.Subject, v.query("project"))
	if project != "" {
		return showProjectHub(v, product.Input{Project: project})
	}
	filter := boardFilter(v)
	paging := product.Paging{Limit: projectsPerPage, Offset: v.number("from")}
	switch v.query("view") {
	case "timeline":
		launches, err := read(v, board.GetLaunches, paging)
		return boardpage.Timeline(launches, paging), err
	case "factories":
		return showFactories(v, paging)
	case "new":
		return boardpage.NewProject(), nil
	case "calendar":
		return showCalendar(v)
	case "statistics":
		statistics, err := read(v, board.GetStatistics, struct{}{})
		return boardpage.Statistics(statistics), err
	}
	filter.Limit = paging.Limit
	filter.Offset = paging.Offset
	board, err := read(v, board.List, filter)
	return boardpage.Board(board, filter), err
}

func boardFilter(v *visit) board.ListInput {
	return board.ListInput{
		Query: v.query("q"), Stage: flow.Stage(v.query("stage")), Turn: product.Party(v.query("turn")), Focus: product.Focus(v.query("focus")),
	}
}

func showProjectHub(v *visit, in product.Input) (templ.Component, error) {
	status, err := read(v, project.GetStatus, in)
	if err != nil {
		return nil, err
	}
	row, err := read(v, board.GetRow, in)
	if err != nil {
		return nil, err
	}
	people, err := read(v, team.ListUsers, struct{}{})
	return boardpage.Project(status, row, people.Items, v.actor.SeesPrices()), err
}

// showFactories shows the factory that the address names, and otherwise the list.
func showFactories(v *visit, paging product.Paging) (templ.Component, error) {
	statistics, err := read(v, board.GetStatistics, struct{}{})
	if err != nil {
		return nil, err
	}
	if name := v.query("factory"); name != "" {
		work, err := read(v, board.GetFactoryWork, board.FactoryInput{Factory: name, Paging: paging})
		return boardpage.Factory(work, statistics.Factories, paging), err
	}
	all, err := read(v, factory.List, product.Paging{})
	return boardpage.Factories(all, statistics.Factories), err
}

func showCalendar(v *visit) (templ.Component, error) {
	days := boardpage.Days{MayMark: v.actor.Has(calendar.Mark.Who.Roles...)}
	todo, err := read(v, board.GetTodo, product.Paging{Limit: 1})
	if err != nil {
		return nil, err
	}
	days.Reminders = todo.Reminders
	if days.Week, err = read(v, board.GetWeek, board.WeekInput{}); err != nil {
		return nil, err
	}
	days.Year, err = read(v, calendar.Get, calendar.YearInput{Year: v.number("year")})
	return boardpage.Calendar(days), err
}
