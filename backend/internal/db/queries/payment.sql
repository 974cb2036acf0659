-- name: AddPayment :one
INSERT INTO payments (project_id, factory_id, amount, purpose, paid_on, recorded_by, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id;

-- name: VoidPayment :exec
UPDATE payments SET voided_at = $2, voided_by = $3, void_reason = $4 WHERE id = $1;

-- name: ProjectOfPayment :one
SELECT project_id FROM payments WHERE id = $1;

-- name: Payments :many
SELECT sqlc.embed(payments), factories.name AS factory FROM payments JOIN factories ON factories.id = payments.factory_id
WHERE payments.project_id = $1 ORDER BY payments.id;

-- name: VisiblePayments :many
SELECT sqlc.embed(payments), f.name AS factory, p.title
FROM payments JOIN factories f ON f.id = payments.factory_id JOIN projects p ON p.id = payments.project_id
WHERE payments.voided_at = 0 AND payments.paid_on >= @since AND payments.paid_on <= @until AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))))
ORDER BY payments.paid_on DESC, payments.id DESC;

-- name: Dealings :many
-- Each project and factory between which money has passed, or may be due.
SELECT d.project_id, sqlc.embed(factories) FROM (
    SELECT m.project_id, m.factory_id FROM payments m WHERE m.voided_at = 0
    UNION SELECT q.project_id, q.factory_id FROM quotes q WHERE q.sample_fee > 0 AND q.deleted_at = 0
    UNION SELECT s.project_id, s.factory_id FROM sign_off_requests s WHERE s.amount > 0
) AS d JOIN factories ON factories.id = d.factory_id ORDER BY d.project_id, factories.id;
