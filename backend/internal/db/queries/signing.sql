-- name: AddSigningKey :exec
INSERT INTO signing_keys (id, secret) VALUES ($1, $2);

-- name: SigningKeys :many
SELECT * FROM signing_keys WHERE id LIKE @pattern ORDER BY LENGTH(id) DESC, id DESC;

-- name: DropSigningKeys :exec
DELETE FROM signing_keys WHERE id LIKE @pattern;
