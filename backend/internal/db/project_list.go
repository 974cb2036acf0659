package db

import (
	"context"
	"slices"
)

// AIMadeAssets returns those of the assets that are an AI-made concept.
func (q *Queries) AIMadeAssets(ctx context.Context, ids []int64) ([]int64, error) {
	var args arguments
	query := "SELECT a.id FROM assets a WHERE EXISTS (SELECT 1 FROM concepts WHERE asset_id = a.id AND ai_made) AND a.id" + in(&args, ids)
	return collect(ctx, q.db, query, args, func(id *int64) []any { return []any{id} })
}

// VisibleTitles returns the title of each of the projects that the reader may see.
func (q *Queries) VisibleTitles(ctx context.Context, reader Reader, ids []int64) (map[int64]string, error) {
	titles := map[int64]string{}
	for ids := range slices.Chunk(ids, idsAtOnce) {
		var args arguments
		query := "SELECT project_id, title FROM (SELECT id AS project_id, title, private, owner_id FROM projects) AS p" +
			" WHERE project_id" + in(&args, ids) + " AND " + reader.visible(&args)
		projects, err := collect(ctx, q.db, query, args, func(p *Project) []any { return []any{&p.ID, &p.Title} })
		if err != nil {
			return nil, err
		}
		for _, p := range projects {
			titles[p.ID] = p.Title
		}
	}
	return titles, nil
}
