-- name: AddIdea :one
INSERT INTO ideas (owner_id, project_id, shared, content, status, moved_at, created_at, updated_at)
VALUES ($1, $2, $3, $4, $5, $6, $6, $6) RETURNING *;

-- name: VisibleIdea :one
SELECT sqlc.embed(i), u.name AS owner FROM ideas i JOIN users u ON u.id = i.owner_id
WHERE i.id = @id AND (i.owner_id = @user_id OR i.shared AND CAST(@shared_too AS BOOLEAN));

-- name: VisibleIdeas :many
SELECT sqlc.embed(i), u.name AS owner FROM ideas i JOIN users u ON u.id = i.owner_id
WHERE (i.owner_id = @user_id OR i.shared AND CAST(@shared_too AS BOOLEAN)) AND i.id < @before
    AND (i.status = @status OR @status = '') AND (i.project_id = CAST(@project_id AS BIGINT) OR CAST(@project_id AS BIGINT) = 0)
ORDER BY i.id DESC LIMIT CAST(@most AS BIGINT);

-- name: IdeasForAgent :many
SELECT sqlc.embed(i), u.name AS owner FROM ideas i JOIN users u ON u.id = i.owner_id
WHERE i.status IN ('pending', 'waiting_agent') AND u.active AND (i.owner_id = @user_id OR i.shared AND CAST(@team AS BOOLEAN))
ORDER BY i.updated_at, i.id;

-- name: IdeasSilentSince :many
SELECT * FROM ideas WHERE status IN ('claimed', 'executing', 'waiting_agent') AND moved_at <= $1 ORDER BY id;

-- name: UpdateIdea :exec
UPDATE ideas SET shared = $2, content = $3, status = $4, agent = $5, token_id = $6, moved_at = $7, updated_at = $8 WHERE id = $1;

-- name: AddIdeaMessage :one
INSERT INTO idea_messages (idea_id, type, action, author, content, created_at) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *;

-- name: IdeaMessages :many
SELECT * FROM idea_messages WHERE idea_id = $1 ORDER BY id;

-- name: OpenIdeasOf :many
SELECT id FROM ideas WHERE owner_id = $1 AND status NOT IN ('completed', 'failed', 'cancelled') ORDER BY id;

-- name: SetIdeaOwner :exec
UPDATE ideas SET owner_id = $2 WHERE id = $1;
