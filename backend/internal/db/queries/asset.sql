-- name: AddAsset :one
INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, medium_hash, small_hash, uploader, created_at, mesh)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
ON CONFLICT (hash, uploader) DO UPDATE SET hash = excluded.hash RETURNING *;

-- name: Asset :one
SELECT * FROM assets WHERE id = $1;

-- name: PictureByHash :one
SELECT * FROM assets WHERE hash = $1 AND large_hash <> '' AND mesh = '' LIMIT 1;

-- name: NextInPreviewBacklog :one
SELECT * FROM assets WHERE hash = (SELECT MIN(hash) FROM preview_backlog) LIMIT 1;

-- name: DropFromPreviewBacklog :exec
DELETE FROM preview_backlog WHERE hash = $1;

-- name: SetPreviews :exec
UPDATE assets SET media_type = $2, width = $3, height = $4, large_hash = $5, medium_hash = $6, small_hash = $7 WHERE hash = $1;

-- name: MeshesByHash :many
SELECT id FROM assets WHERE hash = $1 AND mesh <> '';

-- name: SetMesh :exec
UPDATE assets SET mesh = $2, width = $3, height = $4, large_hash = $5, medium_hash = $6, small_hash = $7, light_hash = $8 WHERE id = $1;

-- name: GuestCopy :one
SELECT copy_hash FROM guest_copies WHERE hash = $1;

-- name: SetGuestCopy :exec
INSERT INTO guest_copies (hash, copy_hash) VALUES ($1, $2) ON CONFLICT (hash) DO UPDATE SET copy_hash = excluded.copy_hash;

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
INSERT INTO reference_links (subject, url, added_by) VALUES ($1, $2, $3)
ON CONFLICT (subject, url) DO UPDATE SET removed_at = 0, added_by = excluded.added_by WHERE reference_links.removed_at <> 0;

-- name: ReferenceLinkAdder :one
SELECT added_by FROM reference_links WHERE subject = $1 AND url = $2;

-- name: RemoveReferenceLink :execrows
UPDATE reference_links SET removed_at = $3 WHERE subject = $1 AND url = $2 AND removed_at = 0;

-- name: UploadsBy :one
SELECT COUNT(*) AS files, CAST(COALESCE(SUM(size), 0) AS BIGINT) AS bytes FROM assets WHERE uploader = $1;
