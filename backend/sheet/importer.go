package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// maxNewSubjects keeps an import, and undoing it, within the locks that PostgreSQL has room for by default.
// Each inspiration or project takes one.
const maxNewSubjects = 5000

// importer is one pass over a spreadsheet. Unless it writes, it only checks each row.
type importer struct {
	c      *action.Call
	file   string
	writes bool

	// wantedPictures collects those of new rows in a dry run, and storedPictures holds them by hash for the real one.
	wantedPictures []picture
	storedPictures map[string]asset.Staged

	known     knownRows
	roster    team.Roster
	factories factoryList
	// projects holds by identity the rows that have named a project so far.
	projects map[string]row
	// created lists the new inspirations and projects.
	created []db.AddImportedRowParams

	notes    []string
	problems record.Problems
}

// outcome is what became of a row.
type outcome int

const (
	leftOut outcome = iota
	added
	alreadyThere
)

func (im *importer) run(spreadsheet record.Spreadsheet) (Report, error) {
	// Factories come first, or a project would add one by its name alone.
	tables := slices.Clone(spreadsheet.Tables)
	slices.SortStableFunc(tables, func(a, b record.Table) int { return cmp.Compare(a.Kind, b.Kind) })
	rows := make([][]row, len(tables))
	progress := Progress{Step: "写入记录"}
	for i, table := range tables {
		rows[i] = newRows(table)
		progress.Total += len(rows[i])
	}
	if err := im.load(slices.Concat(rows...)); err != nil {
		return Report{}, err
	}
	im.notes = slices.Clone(spreadsheet.Notes)
	report := Report{File: im.file, DryRun: !im.writes}
	for i, table := range tables {
		shown, err := im.importTable(table, rows[i], &progress)
		if err != nil {
			return Report{}, err
		}
		report.add(shown)
	}
	if len(im.created) > maxNewSubjects {
		return Report{}, action.Errorf(action.CodeTooLarge,
			"表格里有 %d 条新的灵感和项目，一次最多导入 %d 条。请拆成几个文件分别导入。", len(im.created), maxNewSubjects)
	}
	report.Notes = shorten(im.notes)
	im.c.Say("%s", report.Summary())
	return report, im.problems.Err()
}

func (im *importer) load(rows []row) (err error) {
	im.projects = map[string]row{}
	im.roster, err = team.LoadRoster(im.c)
	if err != nil {
		return err
	}
	im.factories, err = loadFactories(im.c)
	if err != nil {
		return err
	}
	im.known, err = loadKnownRows(im.c, rows)
	return err
}

func (im *importer) importTable(table record.Table, rows []row, progress *Progress) (Table, error) {
	shown := Table{
		Worksheet: table.Worksheet,
		Kind:      string(table.Kind),
		KindLabel: table.Kind.Label(),
		Columns:   table.Columns,
		Ignored:   table.Ignored,
	}
	for _, r := range rows {
		result, err := im.importRow(r)
		refusal, refused := errors.AsType[*action.Error](err)
		switch {
		case refused && refusal.Code != action.CodeForbidden:
			im.problems.Add(r.Place, "%s", refusal.Message)
		case err != nil:
			return shown, err
		case result == alreadyThere:
			shown.Known++
		case result == added:
			shown.addRow(r)
		}
		if im.writes {
			progress.advance(im.c)
		}
	}
	return shown, im.c.Err()
}

func (im *importer) importRow(r row) (outcome, error) {
	switch r.kind {
	case record.Factories:
		return im.importFactory(r)
	case record.Projects:
		return im.importProject(r)
	}
	return im.importInspiration(r)
}

// runOrCheck runs a verb for a row. A dry run stops after the checks on its input and the caller's rights.
// Running the verb and rolling back would hold up other writes, and on PostgreSQL would use up codes.
func runOrCheck[In, Out any](im *importer, verb action.Action[In, Out], in In) (result Out, err error) {
	if !im.writes {
		return result, verb.Check(im.c, in)
	}
	reply, err := verb.RunIn(im.c, in)
	return reply.Result, err
}

func (im *importer) note(r row, format string, args ...any) {
	im.notes = append(im.notes, r.Place+"："+fmt.Sprintf(format, args...))
}

// remember makes a new inspiration or project known, and says in its history where it came from.
func (im *importer) remember(r row, subject string) {
	im.known.add(r, subject)
	im.created = append(im.created, db.AddImportedRowParams{Subject: subject, Identity: r.identity, Details: r.details})
	if im.writes {
		im.c.RecordEvent(action.Event{Subject: subject, Summary: "从表格「" + im.file + "」" + r.Place + "导入"})
	}
}

// recognise reports whether the studio has the row, and says so if the row has changed since.
func (im *importer) recognise(r row) bool {
	subject, changed, found := im.known.match(r)
	if changed {
		im.note(r, "「%s」已经是 %s 了，表格里不同的内容没有更新过去。", r.name(), subject)
	}
	return found
}

// save stores what the import added, and returns its number.
func (im *importer) save(report Report) (int64, error) {
	c := im.c
	id, err := c.DB.AddImport(c, db.AddImportParams{
		UserID: c.Actor.UserID, File: im.file, Contents: report.contents(), CreatedAt: c.Stamp(),
	})
	if err != nil {
		return 0, err
	}
	for _, created := range im.created {
		created.ImportID = storage.OptionalID(id)
		if err := c.DB.AddImportedRow(c, created); err != nil {
			return 0, err
		}
	}
	return id, im.factories.saveChanges(c, id)
}
