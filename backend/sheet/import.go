// Package sheet moves a studio in and out: it imports the spreadsheets that a studio keeps,
// and exports the board and projects. A spreadsheet is a whole file, and a worksheet is one tab of it.
//
// To import a file, upload it with [asset.Library.Upload], show the report of [Preview],
// and run [Import] with the same input. [UndoImport] takes it back.
package sheet

import (
	"path"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// Input names an uploaded spreadsheet.
type Input struct {
	File string `json:"file" label:"表格" jsonschema:"The id of an uploaded xlsx or CSV file, such as A-3."`
	// Kind is needed only after a refusal whose Field is "kind" and whose Choices list the kinds that fit.
	Kind string `json:"kind,omitempty" label:"内容" jsonschema:"inspirations, factories or projects. By default the headings decide."`
}

// Validate checks the kind.
func (in Input) Validate() error {
	if in.Kind != "" && record.Kind(in.Kind).Label() == "" {
		return action.Invalid("没有「%s」这种内容。请写 inspirations、factories 或 projects。", text.Clip(in.Kind, 30)).In("kind")
	}
	return nil
}

// IsSpreadsheet reports whether a file's name is that of a spreadsheet, be it one that [Import] refuses with advice.
func IsSpreadsheet(name string) bool {
	return slices.Contains([]string{".xlsx", ".xlsm", ".csv", ".tsv", ".xls", ".et"}, strings.ToLower(path.Ext(name)))
}

// Preview is the dry run of [Import]. It makes the same checks and gives the same report, but decodes no picture.
var Preview = action.Define(action.Spec{
	Name: "preview_import", Title: "预览导入", Who: action.Only(action.Member), Reads: true,
	Description: "Show what importing an uploaded spreadsheet would add, and change nothing.",
}, func(c *action.Call, in Input) (Report, error) {
	file, err := findUpload(c, in)
	if err != nil {
		return Report{}, err
	}
	spreadsheet, err := action.Prepare(c, file.read)
	if err != nil {
		return Report{}, err
	}
	dryRun := &importer{c: c, file: file.Name}
	return dryRun.run(spreadsheet)
})

const importName = "import_spreadsheet"

// importLock makes the second of two imports, or of an import and its undoing, see what the first one did.
const importLock = "import"

// Import adds the new rows of a spreadsheet, all or none, through the verbs that the caller could have called for each.
// A row that was imported before adds nothing, whichever file it is in.
// A refusal names the rows at fault, one on each line. A file with many pictures takes minutes.
var Import = action.Define(action.Spec{
	Name: importName, Title: "导入表格", Who: action.Only(action.Member),
	Description: "Import inspirations, factories or running projects from an uploaded xlsx or CSV file: " +
		"all or nothing, and each row once.",
}, func(c *action.Call, in Input) (Report, error) {
	file, err := findUpload(c, in)
	if err != nil {
		return Report{}, err
	}
	ready, err := action.Prepare(c, file.prepare)
	if err != nil {
		return Report{}, err
	}
	if err := c.Lock(importLock); err != nil {
		return Report{}, err
	}
	im := &importer{c: c, file: file.Name, writes: true, storedPictures: ready.pictures}
	report, err := im.run(ready.spreadsheet)
	if err != nil || report.Added == 0 {
		return report, err
	}
	report.Import, err = im.save(report)
	if err != nil {
		return Report{}, err
	}
	return report, c.Reverse(UndoImport.Name, UndoInput{Import: report.Import})
})
