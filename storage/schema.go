package storage

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
)

// table is one of Lingxi's own tables.
type table struct {
	name    string
	columns []string
	// serial is the column that the engine numbers, if there is one.
	serial string
}

// tablesOf returns the tables of a format, each after those that it refers to. It asks an empty database in memory,
// so the answer is the same on both engines, and never holds a table that merely shares a database with ours.
func tablesOf(ctx context.Context, format int64) ([]table, error) {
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
	var tables []table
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
			tables = append(tables, table{name: name, columns: ask("SELECT name FROM pragma_table_info(?)", name), serial: strings.Join(serial, "")})
		}
	}
	add(ask("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"))
	return tables, err
}

// texts returns the one column of a query.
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

// holdsData reports whether the store holds anything that someone would miss.
func (s *Store) holdsData(ctx context.Context) (found bool, err error) {
	err = s.Read(ctx, func(tx *Tx) error {
		format, err := tx.format(ctx)
		if err != nil || format == 0 {
			return err
		}
		tables, err := tablesOf(ctx, format)
		for _, t := range tables {
			if err == nil && !found && !slices.Contains(filledByStarting, t.name) {
				err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM "+quoted(t.name)+")").Scan(&found)
			}
		}
		return err
	})
	return found, err
}
