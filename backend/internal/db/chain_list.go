package db

import (
	"context"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// ChainSearch selects chain tasks. A zero field selects all.
type ChainSearch struct {
	Caller       string
	ProjectID    int64
	Statuses     []string
	Since, Until *time.Time
	HasResult    *bool
	// Terms must all occur in the folded text.
	Terms []string
}

// ChainCount is how many matches have a status, and when the first and the last of them changed.
type ChainCount struct {
	Status         string
	Tasks          int
	Oldest, Newest storage.Time
}

// CountChainTasks counts the matches by status.
func (q *Queries) CountChainTasks(ctx context.Context, s ChainSearch) ([]ChainCount, error) {
	var args arguments
	query := "SELECT status, COUNT(*), MIN(updated_at), MAX(updated_at) FROM chain_tasks WHERE " + s.conditions(&args) + " GROUP BY status"
	return collect(ctx, q.db, query, args, func(c *ChainCount) []any { return []any{&c.Status, &c.Tasks, &c.Oldest, &c.Newest} })
}

// ChainTasks returns one page of the matches, in the order of their last change.
func (q *Queries) ChainTasks(ctx context.Context, s ChainSearch, oldestFirst bool, limit, offset int) ([]ChainTask, error) {
	order := " ORDER BY updated_at DESC, id DESC"
	if oldestFirst {
		order = " ORDER BY updated_at, id"
	}
	var args arguments
	query := "SELECT public_id, project_id, goal, method, address, metadata, status, attempts, result, error_code, last_error," +
		" created_at, updated_at FROM chain_tasks WHERE " + s.conditions(&args) + order
	query += " LIMIT " + args.add(limit) + " OFFSET " + args.add(offset)
	return collect(ctx, q.db, query, args, func(t *ChainTask) []any {
		return []any{
			&t.PublicID, &t.ProjectID, &t.Goal, &t.Method, &t.Address, &t.Metadata, &t.Status, &t.Attempts, &t.Result, &t.ErrorCode,
			&t.LastError, &t.CreatedAt, &t.UpdatedAt,
		}
	})
}

func (s ChainSearch) conditions(args *arguments) string {
	conditions := []string{"TRUE"}
	if s.Caller != "" {
		conditions = append(conditions, "caller = "+args.add(s.Caller))
	}
	if s.ProjectID != 0 {
		conditions = append(conditions, "project_id = "+args.add(s.ProjectID))
	}
	if len(s.Statuses) > 0 {
		conditions = append(conditions, "status"+in(args, s.Statuses))
	}
	if s.Since != nil {
		conditions = append(conditions, "updated_at >= "+args.add(s.Since.UnixMilli()))
	}
	if s.Until != nil {
		conditions = append(conditions, "updated_at <= "+args.add(s.Until.UnixMilli()))
	}
	if s.HasResult != nil {
		conditions = append(conditions, "(result <> '') = "+args.add(*s.HasResult))
	}
	for _, term := range s.Terms {
		conditions = append(conditions, "search_text LIKE "+args.add("%"+likeEscaper.Replace(term)+"%")+` ESCAPE '\'`)
	}
	return strings.Join(conditions, " AND ")
}
