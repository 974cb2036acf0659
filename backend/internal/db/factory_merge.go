package db

import (
	"context"
	"strings"
)

// factoryRecords lists the tables that tie a project to a factory. A test fails when the schema has one more.
var factoryRecords = []string{"quotes", "sample_tasks", "payments", "sign_off_requests", "invitations"}

// FactoryTables lists the tables that [Queries.MoveFactoryRecords] changes, each in its column factory_id.
func FactoryTables() []string { return append([]string{"short_names"}, factoryRecords...) }

// MoveFactoryRecords makes all that refers to one factory refer to another.
func (q *Queries) MoveFactoryRecords(ctx context.Context, from, into int64) error {
	if err := q.MarkQuotesMerged(ctx, from); err != nil {
		return err
	}
	for _, table := range FactoryTables() {
		if _, err := q.db.ExecContext(ctx, "UPDATE "+table+" SET factory_id = $2 WHERE factory_id = $1", from, into); err != nil {
			return err
		}
	}
	return nil
}

// ProjectsOfFactory returns, in order, the projects that have any record of the factory.
func (q *Queries) ProjectsOfFactory(ctx context.Context, factoryID int64) ([]int64, error) {
	var selects []string
	for _, table := range factoryRecords {
		selects = append(selects, "SELECT project_id FROM "+table+" WHERE factory_id = $1")
	}
	query := strings.Join(selects, " UNION ") + " ORDER BY 1"
	return collect(ctx, q.db, query, arguments{factoryID}, func(id *int64) []any { return []any{id} })
}
