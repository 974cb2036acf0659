// Package board shows all projects at once: the board, each person's to-do list, the morning's news and statistics.
package board

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition {
	return []*action.Definition{
		List.Definition,
		GetStatistics.Definition,
		GetTodo.Definition,
		GetWeek.Definition,
	}
}
