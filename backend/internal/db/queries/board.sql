-- name: SaveBoardEntry :exec
INSERT INTO board_entries (project_id, title_key, search_text, zone) VALUES ($1, $2, $3, $4)
ON CONFLICT (project_id) DO UPDATE SET title_key = excluded.title_key, search_text = excluded.search_text, zone = excluded.zone
WHERE board_entries.search_text <> excluded.search_text OR board_entries.title_key <> excluded.title_key
    OR board_entries.zone <> excluded.zone;

-- name: ProjectsOffTheBoard :many
SELECT p.id FROM projects p WHERE NOT EXISTS (SELECT 1 FROM board_entries e WHERE e.project_id = p.id AND e.zone = $1) ORDER BY p.id;

-- name: DeleteSpans :exec
DELETE FROM board_spans WHERE project_id = $1;

-- name: Ballots :many
SELECT DISTINCT ballot FROM board_counts WHERE day <= $1 AND ballot <> '';

-- name: AnyWaitStartsAfter :one
SELECT COALESCE(MAX(since), 0) > CAST(@day AS BIGINT) FROM board_spans;
