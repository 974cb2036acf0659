package storage

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Rebuild replaces the database of a migrated store, in one transaction. The tables are built again, empty and in the
// given format, and the queue is emptied. Then fill imports into them, and then they are migrated.
func (s *Store) Rebuild(ctx context.Context, format int64, fill func(*Tx, []Table) error) error {
	current, err := Tables(ctx, Format())
	if err != nil {
		return err
	}
	tables, err := Tables(ctx, format)
	if err != nil {
		return err
	}
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.drop(ctx, current); err != nil {
			return err
		}
		if err := replay(ctx, tx.tx, s.OnSQLite(), 0, format); err != nil {
			return err
		}
		if err := tx.deferringKeys(ctx, tables, func() error { return fill(tx, tables) }); err != nil {
			return err
		}
		return replay(ctx, tx.tx, s.OnSQLite(), format, Format())
	})
}

func (t *Tx) drop(ctx context.Context, tables []Table) error {
	statements := []string{"DELETE FROM river_job"}
	cascade := " CASCADE"
	if t.store.OnSQLite() {
		cascade = ""
	}
	for _, each := range slices.Backward(tables) {
		statements = append(statements, "DROP TABLE "+quoted(each.Name)+cascade)
	}
	return t.run(ctx, statements)
}

// deferringKeys checks foreign keys only after fn, since a row may refer to a later one of its own table.
func (t *Tx) deferringKeys(ctx context.Context, tables []Table, fn func() error) error {
	var before, after []string
	if t.store.OnSQLite() {
		before = []string{"PRAGMA defer_foreign_keys = ON"} // Until the commit.
	} else {
		after = []string{"SET CONSTRAINTS ALL IMMEDIATE"}
		for _, each := range tables {
			keys, err := texts(ctx, t.tx,
				"SELECT conname FROM pg_constraint WHERE conrelid = to_regclass($1) AND contype = 'f' AND NOT condeferrable", each.Name)
			if err != nil {
				return err
			}
			for _, key := range keys {
				alter := "ALTER TABLE " + quoted(each.Name) + " ALTER CONSTRAINT " + quoted(key)
				before = append(before, alter+" DEFERRABLE INITIALLY DEFERRED")
				after = append(after, alter+" NOT DEFERRABLE")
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

// ImportRows fills a table with what [Tx.ExportRows] wrote, and checks that it then has as many rows as wanted.
func (t *Tx) ImportRows(ctx context.Context, into Table, rows io.Reader, want int64) error {
	if _, err := t.ExecContext(ctx, "DELETE FROM "+quoted(into.Name)); err != nil { // A migration may have put rows in.
		return err
	}
	parameters := make([]string, len(into.Columns))
	for i := range parameters {
		parameters[i] = fmt.Sprint("$", i+1)
	}
	insert := "INSERT INTO " + quoted(into.Name) + " (" + quoted(into.Columns...) + ")" +
		" VALUES (" + strings.Join(parameters, ", ") + ")"
	in := json.NewDecoder(rows)
	in.UseNumber()
	for line := 1; in.More(); line++ {
		var values []any
		err := in.Decode(&values)
		for i := 0; i < len(values) && err == nil; i++ {
			values[i], err = decodeValue(values[i])
			if !t.store.OnSQLite() {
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
	return t.checkCount(ctx, into.Name, want)
}

func (t *Tx) checkCount(ctx context.Context, name string, want int64) error {
	var got int64
	if err := t.QueryRowContext(ctx, "SELECT COUNT(*) FROM "+quoted(name)).Scan(&got); err != nil {
		return err
	}
	if got != want {
		return fmt.Errorf("%s got %d rows, but should have %d", name, got, want)
	}
	return nil
}

// SetLastID makes a table give only ids above the given one.
func (t *Tx) SetLastID(ctx context.Context, of Table, id int64) (err error) {
	switch {
	case id == 0:
	case t.store.OnSQLite():
		if _, err = t.ExecContext(ctx, "DELETE FROM sqlite_sequence WHERE name = $1", of.Name); err == nil {
			_, err = t.ExecContext(ctx, "INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)", of.Name, id)
		}
	default:
		_, err = t.ExecContext(ctx, "SELECT setval(pg_get_serial_sequence($1, $2), $3)", of.Name, of.serial, id)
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
