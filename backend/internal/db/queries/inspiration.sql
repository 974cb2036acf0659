-- name: AddInspiration :one
INSERT INTO inspirations (title, note, url, tags, link_state, search_text, author_id, author, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING *;

-- name: Inspiration :one
SELECT * FROM inspirations WHERE id = $1;

-- name: UpdateInspiration :exec
UPDATE inspirations SET title = $2, note = $3, url = $4, tags = $5, verdict = $6, remark = $7, description = $8,
    machine_tags = $9, link_state = $10, link_title = $11, search_text = $12, deleted_at = $13
WHERE id = $1;

-- name: InspirationTagSets :many
SELECT tags, COUNT(*) AS uses FROM inspirations WHERE deleted_at = 0 AND tags <> '' GROUP BY tags;

-- name: ProjectsFromInspiration :many
SELECT project_id FROM project_inspirations WHERE inspiration_id = $1 ORDER BY project_id;

-- name: HoldersOfContent :many
SELECT t.subject FROM assets a
JOIN assets same ON same.hash = a.hash OR (a.small_hash <> '' AND same.small_hash = a.small_hash)
JOIN attachments t ON t.asset_id = same.id
WHERE a.id = $1 AND t.removed_at = 0 AND t.slot IN ('reference', 'concept') AND NOT (t.subject LIKE 'I-%' AND EXISTS (
    SELECT 1 FROM inspirations i WHERE i.id = CAST(substr(t.subject, 3) AS BIGINT) AND i.deleted_at <> 0))
GROUP BY t.subject ORDER BY MIN(t.id);

-- name: AddFingerprint :exec
INSERT INTO fingerprints (asset_id, bits) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: Fingerprints :many
SELECT * FROM fingerprints ORDER BY asset_id;

-- name: CountInspirations :exec
INSERT INTO inspiration_counts (slot, verdict, deleted, inspirations) VALUES ($1, $2, $3, $4)
ON CONFLICT (slot, verdict, deleted) DO UPDATE SET inspirations = inspiration_counts.inspirations + excluded.inspirations;

-- name: AddToBacklog :one
INSERT INTO search_backlog (inspiration_id) VALUES ($1) RETURNING id;

-- name: Backlog :many
SELECT b.id, b.inspiration_id, i.search_text FROM search_backlog b JOIN inspirations i ON i.id = b.inspiration_id
ORDER BY b.id LIMIT CAST(@most AS BIGINT);

-- name: AddPostings :exec
INSERT INTO search_postings (shard, batch, postings) VALUES ($1, $2, $3);

-- name: InBacklog :one
SELECT EXISTS (SELECT 1 FROM search_backlog WHERE id = $1);

-- name: Postings :many
SELECT postings FROM search_postings WHERE shard = $1;
