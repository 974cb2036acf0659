-- +goose Up

-- A factory is judged against agreed_due, which only the studio's own changes move. It was set at agreed_at.
ALTER TABLE rounds ADD COLUMN agreed_due TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN agreed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN superseded_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN kept_for TEXT NOT NULL DEFAULT '[]'; -- JSON: the later briefs that it holds for, and why
ALTER TABLE approvals ADD COLUMN brief_id BIGINT REFERENCES briefs (id);
ALTER TABLE model_notes ADD COLUMN rework_due TEXT NOT NULL DEFAULT '';
ALTER TABLE quotes ADD COLUMN cleared TEXT NOT NULL DEFAULT '[]'; -- JSON: what it takes back of the quote before it

-- The history has each round's first date, in the line that moved it. A round whose date moved after a new brief
-- or a change of stage keeps its last date, since that move is taken as the studio's doing.
CREATE TEMPORARY TABLE date_moves AS
SELECT named.id AS round_id, substr(replace(replace(h.summary, named.opening, ''), '未定 改到 ', ''), 1, 10) AS due,
    h.id AS event_id, h.subject
FROM (
    SELECT r.id, 'P-' || r.project_id AS subject,
        '把' || f.name || '（S-' || r.task_id || '）第 ' || r.number || ' 轮' || r.sample_type || '的交期从 ' AS opening
    FROM rounds r JOIN sample_tasks t ON t.id = r.task_id JOIN factories f ON f.id = t.factory_id
) AS named
JOIN history h ON h.subject = named.subject AND substr(h.summary, 1, length(named.opening)) = named.opening;

UPDATE rounds SET agreed_at = created_at, agreed_due = COALESCE((
    SELECT m.due FROM date_moves m WHERE m.round_id = rounds.id AND NOT EXISTS (
        SELECT 1 FROM date_moves later JOIN history h ON h.subject = later.subject AND h.id < later.event_id
        WHERE later.round_id = rounds.id AND h.created_at > rounds.created_at
            AND (h.to_stage <> '' OR h.action = 'confirm_modeling_brief'))
    ORDER BY m.event_id LIMIT 1), due);
DROP TABLE date_moves;

UPDATE rounds SET superseded_at = COALESCE((
    SELECT MIN(h.created_at) FROM history h
    WHERE h.subject = 'P-' || rounds.project_id AND h.created_at >= rounds.created_at AND (
        h.to_stage IN ('concept', 'modeling', 'approved', 'cancelled')
        OR h.action = 'cancel_sample_task' AND h.summary || '（' LIKE '%的打样任务 S-' || rounds.task_id || '（%')
), created_at) WHERE superseded AND status = 'making';

UPDATE approvals SET brief_id = (SELECT r.brief_id FROM rounds r WHERE r.id = approvals.round_id);

-- A stored quote with one price and nothing else amends the one before. Any other was entered as the whole offer.
UPDATE quotes SET cleared = '["sample_fee","mould_fee","unit_price","minimum_order","price_tiers","fee_refund",'
    || '"moulds","includes","lead_times","payment","valid_until"]'
WHERE terms <> '{}' OR sample_fee + mould_fee IS NOT NULL OR sample_fee + unit_price IS NOT NULL
    OR mould_fee + unit_price IS NOT NULL;

-- Whose turn it is follows new rules, so every project is filed anew at the next start.
UPDATE board_entries SET zone = '';
