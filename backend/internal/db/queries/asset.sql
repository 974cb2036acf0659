-- name: AddAsset :one
INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, small_hash, uploader, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (hash, uploader) DO UPDATE SET hash = excluded.hash RETURNING *;

-- name: Asset :one
SELECT * FROM assets WHERE id = $1;

-- name: AssetByHash :one
SELECT * FROM assets WHERE hash = $1 LIMIT 1;

-- name: Attach :execrows
INSERT INTO attachments (subject, slot, asset_id) VALUES ($1, $2, $3)
ON CONFLICT (subject, slot, asset_id) DO UPDATE SET removed_at = 0 WHERE attachments.removed_at <> 0;

-- name: Detach :execrows
UPDATE attachments SET removed_at = $4 WHERE subject = $1 AND slot = $2 AND asset_id = $3 AND removed_at = 0;

-- name: PlacesOfAsset :many
SELECT subject, slot FROM attachments WHERE asset_id = $1 AND removed_at = 0;

-- name: InspirationsWithContent :many
SELECT t.subject FROM assets a JOIN assets same ON same.hash = a.hash JOIN attachments t ON t.asset_id = same.id
WHERE a.id = $1 AND t.removed_at = 0 AND t.subject LIKE 'I-%'
    AND EXISTS (SELECT 1 FROM inspirations i WHERE i.id = CAST(substr(t.subject, 3) AS BIGINT) AND i.deleted_at = 0)
ORDER BY t.id LIMIT 3;

-- name: AddReferenceLink :execrows
INSERT INTO reference_links (subject, url) VALUES ($1, $2)
ON CONFLICT (subject, url) DO UPDATE SET removed_at = 0 WHERE reference_links.removed_at <> 0;

-- name: RemoveReferenceLink :execrows
UPDATE reference_links SET removed_at = $3 WHERE subject = $1 AND url = $2 AND removed_at = 0;

-- name: UploadsBy :one
SELECT COUNT(*) AS files, CAST(COALESCE(SUM(size), 0) AS BIGINT) AS bytes FROM assets WHERE uploader = $1;
