// Package sheet moves a studio in and out: it imports the spreadsheets that a studio keeps, and exports the board and projects.
//
// To import a file, upload it with [asset.Library.Upload], show the report of [Preview], and run [Import] with the same input.
package sheet

import (
	"context"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/semaphore"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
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

// IsSpreadsheet reports whether a file's name is that of a spreadsheet, be it one that [Import] will refuse with advice.
func IsSpreadsheet(name string) bool {
	return slices.Contains([]string{".xlsx", ".xlsm", ".csv", ".tsv", ".xls", ".et"}, strings.ToLower(path.Ext(name)))
}

// Preview is the dry run of [Import]. It makes the same checks and gives the same report, but does not open the pictures.
var Preview = action.Define(action.Spec{
	Name: "preview_import", Title: "预览导入", Who: action.Only(action.Member), Reads: true,
	Description: "Show what importing an uploaded spreadsheet would add, and change nothing.",
}, func(c *action.Call, in Input) (Report, error) {
	file, err := findFile(c, in)
	if err != nil {
		return Report{}, err
	}
	book, err := action.Prepare(c, file.read)
	if err != nil {
		return Report{}, err
	}
	return (&intake{c: c, file: file.Name}).take(book)
})

// Import adds the new rows of a spreadsheet, all or none, through the verbs that the caller could have called for each.
// A row that was imported before adds nothing, whichever file it is in. A refusal names the rows at fault, one on each line.
// A file with many pictures takes minutes.
var Import = action.Define(action.Spec{
	Name: "import_spreadsheet", Title: "导入表格", Who: action.Only(action.Member),
	Description: "Import inspirations, factories or running projects from an uploaded xlsx or CSV file: all or nothing, and each row once.",
}, func(c *action.Call, in Input) (Report, error) {
	file, err := findFile(c, in)
	if err != nil {
		return Report{}, err
	}
	ready, err := action.Prepare(c, file.prepare)
	if err != nil {
		return Report{}, err
	}
	if err := c.Lock("import"); err != nil { // Of two imports at once, the second must see the first one's rows.
		return Report{}, err
	}
	return (&intake{c: c, file: file.Name, writes: true, staged: ready.pictures}).take(ready.book)
})

// upload is a spreadsheet that an actor may see, with all that reading it outside the transaction takes.
type upload struct {
	asset.Asset

	kind   record.Kind
	actor  action.Actor
	runner *action.Runner
	files  *asset.Library
}

func findFile(c *action.Call, in Input) (upload, error) {
	found, err := asset.Find(c, []string{in.File})
	if err != nil {
		return upload{}, err
	}
	if found[0].Size > grid.MaxBytes {
		return upload{}, grid.TooLarge()
	}
	return upload{found[0], record.Kind(in.Kind), c.Actor, c.Runner(), asset.NewLibrary(c.Runner(), c.Blobs())}, nil
}

// reading lets one file be read at a time, since each is unpacked in memory.
var reading = semaphore.NewWeighted(1)

func (u upload) read(ctx context.Context) (record.Book, error) {
	if err := reading.Acquire(ctx, 1); err != nil {
		return record.Book{}, err
	}
	defer reading.Release(1)
	file, err := u.files.Open(ctx, u.actor, u.ID, asset.Original)
	if err != nil {
		return record.Book{}, err
	}
	defer file.Close()
	content := make([]byte, u.Size)
	if _, err := io.ReadFull(file, content); err != nil {
		return record.Book{}, err
	}
	return record.Read(u.Name, content, u.kind)
}

type prepared struct {
	book     record.Book
	pictures map[string]asset.Staged
}

// prepare makes a dry run first, so that it stores only the pictures of new rows, and none for a file that is refused.
func (u upload) prepare(ctx context.Context) (ready prepared, err error) {
	if ready.book, err = u.read(ctx); err != nil {
		return ready, err
	}
	rehearsal := &intake{file: u.Name}
	err = u.runner.View(ctx, u.actor, func(c *action.Call) error {
		rehearsal.c = c
		_, err := rehearsal.take(ready.book)
		return err
	})
	if err == nil {
		ready.pictures, err = stage(ctx, u.files, rehearsal.wanted)
	}
	return ready, err
}
