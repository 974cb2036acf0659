package storage

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
)

// Table is one of Lingxi's own tables.
type Table struct {
	Name    string
	Columns []string
	// serial is the column that the engine numbers, if there is one.
	serial string
}

// Tables returns the tables of a format, each after those that it refers to. It asks an empty database in memory,
// so the answer is the same on both engines, and never holds a table that merely shares a database with ours.
func Tables(ctx context.Context, format int64) ([]Table, error) {
	memory, err := sql.Open("sqlite3", ":memory:")
	if err != nil {
		return nil, err
	}
	defer memory.Close()
	tx, err := memory.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer tx.Rollback()
	if err := replay(ctx, tx, true, 0, format); err != nil {
		return nil, err
	}

	ask := func(query string, args ...any) []string {
		answer, failure := texts(ctx, tx, query, args...)
		err = errors.Join(err, failure)
		return answer
	}
	var tables []Table
	seen := map[string]bool{}
	var add func(names []string)
	add = func(names []string) {
		for _, name := range names {
			if seen[name] {
				continue
			}
			seen[name] = true
			add(ask(`SELECT "table" FROM pragma_foreign_key_list(?)`, name))
			serial := ask(`SELECT c.name FROM pragma_table_info(?1) c, sqlite_schema s
				WHERE c.pk AND s.name = ?1 AND s.sql LIKE '%AUTOINCREMENT%'`, name)
			columns := ask("SELECT name FROM pragma_table_info(?)", name)
			tables = append(tables, Table{Name: name, Columns: columns, serial: strings.Join(serial, "")})
		}
	}
	add(ask("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"))
	return tables, err
}

// Texts returns the one column of a query.
func (t *Tx) Texts(ctx context.Context, query string, args ...any) ([]string, error) {
	return texts(ctx, t.tx, t.dialect(query), args...)
}

func texts(ctx context.Context, tx *sql.Tx, query string, args ...any) (values []string, err error) {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var value string
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

func quoted(names ...string) string { return `"` + strings.Join(names, `", "`) + `"` }

// filledByStarting are the tables that get rows before anyone has used a studio.
var filledByStarting = []string{"signing_keys", "one_time_codes", "feishu_usage", "nodes"}

// HoldsData reports whether the store holds anything that someone would miss.
func (s *Store) HoldsData(ctx context.Context) (found bool, err error) {
	err = s.Read(ctx, func(tx *Tx) error {
		format, err := tx.Format(ctx)
		if err != nil || format == 0 {
			return err
		}
		tables, err := Tables(ctx, format)
		for _, t := range tables {
			if err == nil && !found && !slices.Contains(filledByStarting, t.Name) {
				err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM "+quoted(t.Name)+")").Scan(&found)
			}
		}
		return err
	})
	return found, err
}
