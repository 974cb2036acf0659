-- name: AddUser :one
INSERT INTO users (name, roles, feishu_open_id, created_at) VALUES ($1, $2, $3, $4) RETURNING *;

-- name: Users :many
SELECT * FROM users ORDER BY id;

-- name: User :one
SELECT * FROM users WHERE id = $1;

-- name: UserByOpenID :one
SELECT * FROM users WHERE feishu_open_id = $1 AND feishu_open_id <> '';

-- name: UpdateUser :one
UPDATE users SET name = $2, roles = $3, feishu_open_id = $4, active = $5 WHERE id = $1 RETURNING *;

-- name: AddToken :one
INSERT INTO tokens (hash, user_id, agent, team, scope, tool_set, created_at, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *;

-- name: TokenHolder :one
-- Without the cast of its parameter, SQLite would plan this query anew at every call.
SELECT sqlc.embed(users), sqlc.embed(tokens) FROM tokens JOIN users ON users.id = tokens.user_id
WHERE tokens.hash = CAST(@hash AS TEXT) AND tokens.revoked_at = 0 AND users.active;

-- name: Tokens :many
SELECT * FROM tokens WHERE revoked_at = 0 ORDER BY id DESC;

-- name: HasAgent :one
SELECT CAST((EXISTS (SELECT 1 FROM tokens WHERE agent <> '' AND revoked_at = 0)
    OR EXISTS (SELECT 1 FROM ideas) OR EXISTS (SELECT 1 FROM plans) OR EXISTS (SELECT 1 FROM chain_tasks)) AS BOOLEAN);

-- name: MarkTokenUsed :exec
UPDATE tokens SET used_at = $2 WHERE id = $1;

-- name: RevokeToken :one
UPDATE tokens SET revoked_at = $2 WHERE id = $1 AND revoked_at = 0 RETURNING *;

-- name: AddOneTimeCode :exec
INSERT INTO one_time_codes (hash, purpose, user_id, expires_at) VALUES ($1, $2, $3, $4);

-- name: OneTimeCode :one
SELECT * FROM one_time_codes WHERE hash = $1 AND purpose = $2;

-- name: UseOneTimeCode :exec
UPDATE one_time_codes SET used_at = $2 WHERE hash = $1;

-- name: Settings :one
SELECT body FROM settings;

-- name: SaveSettings :exec
INSERT INTO settings (id, body) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET body = excluded.body;

-- name: RevokeTokensOf :execrows
UPDATE tokens SET revoked_at = $2 WHERE user_id = $1 AND revoked_at = 0;

-- name: UseOneTimeCodesOf :exec
UPDATE one_time_codes SET used_at = $2 WHERE user_id = $1 AND used_at = 0;

-- name: AddSession :exec
INSERT INTO sessions (hash, user_id, expires_at) VALUES ($1, $2, $3);

-- name: SessionHolder :one
-- Without the cast of its parameter, SQLite would plan this query anew at every call.
SELECT sqlc.embed(users), sessions.expires_at, sessions.ended FROM sessions JOIN users ON users.id = sessions.user_id
WHERE sessions.hash = CAST(@hash AS TEXT);

-- name: EndSession :exec
DELETE FROM sessions WHERE hash = $1;

-- name: EndSessionsOf :exec
-- The rows stay, so that someone who is switched off is told so, and not asked to sign in.
UPDATE sessions SET ended = TRUE WHERE user_id = $1;

-- name: PruneSessions :exec
DELETE FROM sessions WHERE expires_at < $1;
