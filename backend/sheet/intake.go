package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// intake is one pass over a book. Unless it writes, it only checks each row.
type intake struct {
	c      *action.Call
	file   string
	writes bool

	// wanted collects the pictures of new rows in a dry run, and staged holds them by hash for the real one.
	wanted []picture
	staged map[string]asset.Staged

	ledger    ledger
	roster    team.Roster
	factories map[string]product.Factory
	// projects holds by identity the rows that have named a project so far.
	projects map[string]row

	notes    []string
	problems record.Problems
}

// outcome is what became of a row.
type outcome int

const (
	leftOut outcome = iota
	added
	known
)

func (t *intake) take(book record.Book) (Report, error) {
	// Factories come first, or a project would add one by its name alone.
	tables := slices.SortedStableFunc(slices.Values(book.Tables), func(a, b record.Table) int { return cmp.Compare(a.Kind, b.Kind) })
	rows := make([][]row, len(tables))
	progress := Progress{Step: "写入记录"}
	for i, table := range tables {
		rows[i] = newRows(table)
		progress.Total += len(rows[i])
	}
	if err := t.load(slices.Concat(rows...)); err != nil {
		return Report{}, err
	}
	t.notes = slices.Clone(book.Notes)
	report := Report{File: t.file, DryRun: !t.writes}
	for i, table := range tables {
		shown, err := t.takeTable(table, rows[i], &progress)
		if err != nil {
			return Report{}, err
		}
		report.add(shown)
	}
	report.Notes = shorten(t.notes)
	t.c.Say("%s", report.Summary())
	return report, t.problems.Err()
}

func (t *intake) load(rows []row) (err error) {
	if t.roster, err = team.LoadRoster(t.c); err != nil {
		return err
	}
	factories, err := t.c.DB.Factories(t.c)
	if err != nil {
		return err
	}
	t.factories, t.projects = map[string]product.Factory{}, map[string]row{}
	for _, f := range factories {
		t.factories[text.Key(f.Name)] = product.Factory{Name: f.Name, Contact: f.Contact, Phone: f.Phone, Address: f.Address}
	}
	t.ledger, err = loadLedger(t.c, rows)
	return err
}

func (t *intake) takeTable(table record.Table, rows []row, progress *Progress) (Table, error) {
	shown := Table{Sheet: table.Sheet, Kind: string(table.Kind), KindLabel: table.Kind.Label(), Columns: table.Columns, Ignored: table.Ignored}
	takeRow := map[record.Kind]func(row) (outcome, error){
		record.Inspirations: t.takeInspiration, record.Factories: t.takeFactory, record.Projects: t.takeProject,
	}[table.Kind]
	for _, r := range rows {
		result, err := takeRow(r)
		switch refusal, refused := errors.AsType[*action.Error](err); {
		case refused && refusal.Code != action.CodeForbidden:
			t.problems.Add(r.Place, "%s", refusal.Message)
		case err != nil:
			return shown, err
		case result == known:
			shown.Known++
		case result == added:
			shown.Added, shown.Pictures = shown.Added+1, shown.Pictures+len(r.pictures)
			if len(shown.Examples) < maxExamples {
				shown.Examples = append(shown.Examples, r.name())
			}
		}
		if t.writes {
			progress.advance(t.c)
		}
	}
	return shown, t.c.Err()
}

// step runs a verb for a row. A dry run stops after the checks on its input and the caller's rights, and has no result.
// Running the verb and undoing it would hold up other writes, and on PostgreSQL would use up the codes that people type.
func step[In, Out any](t *intake, verb action.Action[In, Out], in In) (result Out, err error) {
	if !t.writes {
		return result, verb.CheckIn(t.c, in)
	}
	return verb.RunIn(t.c, in)
}

func (t *intake) note(r row, format string, args ...any) {
	t.notes = append(t.notes, r.Place+"："+fmt.Sprintf(format, args...))
}

// remember enters a new object in the ledger, and says in its history where it came from.
func (t *intake) remember(r row, subject string) error {
	t.ledger.add(r, subject)
	if !t.writes {
		return nil
	}
	t.c.RecordEvent(action.Event{Subject: subject, Summary: "从表格「" + t.file + "」" + r.Place + "导入"})
	return t.c.DB.AddImportedRow(t.c, subject, r.identity, r.details)
}

// recognise reports whether the studio has the row, and says so if the row has changed since.
func (t *intake) recognise(r row) bool {
	subject, changed, found := t.ledger.match(r)
	if changed {
		t.note(r, "「%s」已经是 %s 了，表格里不同的内容没有更新过去。", r.name(), subject)
	}
	return found
}
