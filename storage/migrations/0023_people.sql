-- +goose Up

CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users (id),
    expires_at BIGINT NOT NULL,
    ended      BOOLEAN NOT NULL DEFAULT FALSE
);

-- Whoever is switched off already keeps nothing that would work again. The time of that was not stored,
-- so the audit log's latest stands in.
UPDATE tokens SET revoked_at = (SELECT COALESCE(MAX(created_at), 1) FROM audit_log)
WHERE revoked_at = 0 AND user_id IN (SELECT id FROM users WHERE NOT active);
UPDATE page_links SET revoked_at = (SELECT COALESCE(MAX(created_at), 1) FROM audit_log)
WHERE revoked_at = 0 AND task <> '' AND creator IN (SELECT 'user:' || id FROM users WHERE NOT active);
UPDATE one_time_codes SET used_at = expires_at
WHERE used_at = 0 AND user_id IN (SELECT id FROM users WHERE NOT active);
UPDATE confirmations SET status = 'declined'
WHERE status = 'pending' AND user_id IN (SELECT id FROM users WHERE NOT active);

CREATE TABLE audit_subjects ( -- what a write changed besides the subject of its entry
    subject  TEXT NOT NULL,
    audit_id BIGINT NOT NULL REFERENCES audit_log (id),
    PRIMARY KEY (subject, audit_id)
);
INSERT INTO audit_subjects (subject, audit_id)
SELECT DISTINCT h.subject, a.id FROM audit_log a JOIN history h ON h.created_at = a.created_at AND h.action = a.action
WHERE h.subject <> a.subject AND (a.subject = '' OR a.action = 'create_plan');

CREATE TABLE plan_authors ( -- whose words a plan holds; a hand-over does not change that
    plan_id BIGINT NOT NULL REFERENCES plans (id),
    step_id BIGINT NOT NULL, -- 0 for words that every step is given, such as the description
    user_id BIGINT NOT NULL REFERENCES users (id),
    PRIMARY KEY (plan_id, step_id, user_id)
);
-- Steps did not record who added them, so whoever added one to a plan counts as an author of the whole plan.
INSERT INTO plan_authors (plan_id, step_id, user_id)
SELECT id, 0, creator_id FROM plans
UNION
SELECT p.id, 0, a.user_id FROM audit_log a JOIN plans p ON a.subject = 'W-' || p.id
WHERE a.action = 'add_plan_step' AND a.user_id IS NOT NULL
UNION
SELECT s.plan_id, s.id, a.user_id FROM step_submissions b JOIN plan_steps s ON s.id = b.step_id
JOIN audit_log a ON a.created_at = b.submitted_at AND a.subject = 'W-' || s.plan_id
WHERE a.action = 'submit_plan_step' AND a.user_id IS NOT NULL
UNION
SELECT s.plan_id, s.id, b.decider_id FROM step_submissions b JOIN plan_steps s ON s.id = b.step_id
WHERE b.verdict = 'rejected' AND b.decider_id IS NOT NULL;
