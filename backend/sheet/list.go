package sheet

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const maxListedImports = 50

// PastImport is an import that added something.
type PastImport struct {
	// Import is the number that [UndoImport] takes.
	Import int64  `json:"import"`
	File   string `json:"file"`
	// Contents says in Chinese what it added.
	Contents  string    `json:"contents"`
	Importer  string    `json:"importer"`
	CreatedAt time.Time `json:"created_at"`
	Undone    bool      `json:"undone"`
}

// ImportList is the latest imports, newest first.
type ImportList struct {
	Items []PastImport `json:"items"`
}

// ListImports lists the imports that the caller may undo, and those that were undone.
var ListImports = action.Define(action.Spec{
	Name: "list_imports", Title: "查看导入记录", Who: action.Only(action.Member), Reads: true,
	Description: "List the latest 50 imports: the caller's own, or for a manager everyone's.",
}, func(c *action.Call, _ struct{}) (ImportList, error) {
	rows, err := c.DB.RecentImports(c, c.Actor.UserID, c.Actor.Has(action.Manager), maxListedImports)
	list := ImportList{Items: []PastImport{}}
	for _, row := range rows {
		list.Items = append(list.Items, PastImport{
			Import:    row.ID,
			File:      row.File,
			Contents:  row.Contents,
			Importer:  row.Importer,
			CreatedAt: c.Local(row.CreatedAt),
			Undone:    !row.UndoneAt.IsZero(),
		})
	}
	c.Say("最近有 %d 次导入", len(rows))
	return list, err
})
