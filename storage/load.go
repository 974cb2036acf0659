package storage

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// load replaces the database of a migrated store with an archive's, in one transaction.
// The tables are built again in the archive's format, filled, counted, and then migrated.
func (s *Store) load(ctx context.Context, a *archive) error {
	current, err := tablesOf(ctx, Format())
	if err != nil {
		return err
	}
	tables, err := tablesOf(ctx, a.Format)
	if err != nil {
		return err
	}
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.drop(ctx, current); err != nil {
			return err
		}
		if err := replay(ctx, tx.tx, s.onSQLite(), 0, a.Format); err != nil {
			return err
		}
		if err := tx.deferringKeys(ctx, tables, func() error { return tx.loadTables(ctx, a, tables) }); err != nil {
			return err
		}
		if err := a.read(jobsEntry, func(entry io.Reader) error { return tx.loadJobs(ctx, json.NewDecoder(entry)) }); err != nil {
			return err
		}
		if err := tx.count(ctx, "river_job", a.Jobs); err != nil {
			return err
		}
		return replay(ctx, tx.tx, s.onSQLite(), a.Format, Format())
	})
}

func (t *Tx) drop(ctx context.Context, tables []table) error {
	statements, cascade := []string{"DELETE FROM river_job"}, " CASCADE"
	if t.store.onSQLite() {
		cascade = ""
	}
	for _, each := range slices.Backward(tables) {
		statements = append(statements, "DROP TABLE "+quoted(each.name)+cascade)
	}
	return t.run(ctx, statements)
}

// deferringKeys checks foreign keys only after fn, since a row may refer to a later one of its own table.
func (t *Tx) deferringKeys(ctx context.Context, tables []table, fn func() error) error {
	var before, after []string
	if t.store.onSQLite() {
		before = []string{"PRAGMA defer_foreign_keys = ON"} // Until the commit.
	} else {
		after = []string{"SET CONSTRAINTS ALL IMMEDIATE"}
		for _, each := range tables {
			keys, err := texts(ctx, t.tx,
				"SELECT conname FROM pg_constraint WHERE conrelid = to_regclass($1) AND contype = 'f' AND NOT condeferrable", each.name)
			if err != nil {
				return err
			}
			for _, key := range keys {
				alter := "ALTER TABLE " + quoted(each.name) + " ALTER CONSTRAINT " + quoted(key)
				before, after = append(before, alter+" DEFERRABLE INITIALLY DEFERRED"), append(after, alter+" NOT DEFERRABLE")
			}
		}
	}
	if err := t.run(ctx, before); err != nil {
		return err
	}
	if err := fn(); err != nil {
		return err
	}
	return t.run(ctx, after)
}

func (t *Tx) loadTables(ctx context.Context, a *archive, tables []table) error {
	if len(a.Tables) != len(tables) {
		return fmt.Errorf("the backup has %d tables, but format %d has %d; restore it with the program that made it",
			len(a.Tables), a.Format, len(tables))
	}
	for _, into := range tables {
		i := slices.IndexFunc(a.Tables, func(saved Table) bool { return saved.Name == into.name })
		if i < 0 || !slices.Equal(a.Tables[i].Columns, into.columns) {
			return fmt.Errorf("the backup's table %s is not as in format %d; restore it with the program that made it", into.name, a.Format)
		}
		if err := a.read(tableEntry(into.name), func(entry io.Reader) error { return t.loadRows(ctx, into, entry) }); err != nil {
			return err
		}
		if err := t.count(ctx, into.name, a.Tables[i].Rows); err != nil {
			return err
		}
		if err := t.setLastID(ctx, into, a.Tables[i].LastID); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tx) loadRows(ctx context.Context, into table, entry io.Reader) error {
	if _, err := t.ExecContext(ctx, "DELETE FROM "+quoted(into.name)); err != nil { // A migration may have put rows in.
		return err
	}
	parameters := make([]string, len(into.columns))
	for i := range parameters {
		parameters[i] = fmt.Sprint("$", i+1)
	}
	insert := "INSERT INTO " + quoted(into.name) + " (" + quoted(into.columns...) + ") VALUES (" + strings.Join(parameters, ", ") + ")"
	in := json.NewDecoder(entry)
	in.UseNumber()
	for line := 1; in.More(); line++ {
		var values []any
		err := in.Decode(&values)
		for i := 0; i < len(values) && err == nil; i++ {
			if values[i], err = decodeValue(values[i]); !t.store.onSQLite() {
				values[i] = fitForPostgres(values[i])
			}
		}
		if err == nil {
			_, err = t.ExecContext(ctx, insert, values...)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
	}
	return nil
}

func (t *Tx) count(ctx context.Context, name string, want int64) error {
	var got int64
	if err := t.QueryRowContext(ctx, "SELECT COUNT(*) FROM "+quoted(name)).Scan(&got); err != nil {
		return err
	}
	if got != want {
		return fmt.Errorf("%s got %d rows, but should have %d", name, got, want)
	}
	return nil
}

func (t *Tx) setLastID(ctx context.Context, of table, id int64) (err error) {
	switch {
	case id == 0:
	case t.store.onSQLite():
		if _, err = t.ExecContext(ctx, "DELETE FROM sqlite_sequence WHERE name = $1", of.name); err == nil {
			_, err = t.ExecContext(ctx, "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)", of.name, id)
		}
	default:
		_, err = t.ExecContext(ctx, "SELECT setval(pg_get_serial_sequence($1, $2), $3)", of.name, of.serial, id)
	}
	return err
}

func (t *Tx) run(ctx context.Context, statements []string) error {
	for _, statement := range statements {
		if _, err := t.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
