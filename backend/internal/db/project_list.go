package db

import "context"

// AIMadeAssets returns those of the assets that are an AI-made concept.
func (q *Queries) AIMadeAssets(ctx context.Context, ids []int64) ([]int64, error) {
	var args arguments
	query := "SELECT asset_id FROM concepts WHERE ai_made AND asset_id" + in(&args, ids)
	return collect(ctx, q.db, query, args, func(id *int64) []any { return []any{id} })
}
