-- name: ImportedRows :many
SELECT * FROM imported_rows ORDER BY subject;

-- name: AddImportedRow :exec
INSERT INTO imported_rows (subject, identity, details) VALUES ($1, $2, $3);

-- name: MarkCarriedIn :exec
UPDATE projects SET carried_in = TRUE WHERE id = $1;
