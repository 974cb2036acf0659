package backendtest

import (
	"errors"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Token returns the secret of a new API token.
func (s *Studio) Token(in team.TokenInput) string {
	s.t.Helper()
	secret, err := s.People.CreateToken(s.t.Context(), in)
	if err != nil {
		s.t.Fatal(err)
	}
	return secret
}

// Contents returns every row of a studio on SQLite as text, by table, to show that something left no trace.
func (s *Studio) Contents() map[string][]string {
	s.t.Helper()
	contents := map[string][]string{}
	err := s.Store.Read(s.t.Context(), func(tx *storage.Tx) error {
		tables, err := s.rows(tx, "SELECT name FROM sqlite_schema WHERE type = 'table'")
		for _, table := range tables {
			if err == nil {
				contents[table], err = s.rows(tx, "SELECT * FROM "+table)
			}
		}
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return contents
}

func (s *Studio) rows(tx *storage.Tx, query string) (lines []string, err error) {
	rows, err := tx.QueryContext(s.t.Context(), query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	for err == nil && rows.Next() {
		values, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			targets[i] = &values[i]
		}
		err = rows.Scan(targets...)
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	return lines, errors.Join(err, rows.Err())
}
