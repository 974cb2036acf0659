-- +goose Up

-- A brief used to start with the reviewers' notes on its concept as its shape, and the project's description as its
-- notes, and factories read both. This takes the copied clauses out of those two fields, in every version, and keeps
-- each changed field's whole text in the brief's internal notes.
--
-- The work is done on the text as JSON has escaped it, with ␤ for a line break, so that it stays valid JSON.

CREATE TABLE brief_passages (
    brief_id BIGINT NOT NULL,
    field    TEXT NOT NULL,
    label    TEXT NOT NULL,
    original TEXT NOT NULL,
    kept     TEXT NOT NULL
);

INSERT INTO brief_passages (brief_id, field, label, original, kept)
WITH RECURSIVE
fields (field, label) AS (VALUES ('shape', '造型与姿态'), ('notes', '其他说明')),
-- What colleagues wrote for colleagues, as it is now and as it was entered.
remarks (subject, field, words) AS (
    SELECT 'P-' || project_id, 'shape', note FROM concepts
    UNION ALL SELECT subject, 'shape', json(input) ->> 'note' FROM audit_log WHERE action = 'review_ai_concept'
    UNION ALL SELECT 'P-' || id, 'notes', description FROM projects
    UNION ALL SELECT 'P-' || p.project_id, 'notes', i.note
        FROM project_inspirations p JOIN inspirations i ON i.id = p.inspiration_id
    UNION ALL SELECT subject, 'notes', json(input) ->> 'description' FROM audit_log
        WHERE action IN ('create_product_project', 'start_project_at', 'update_project')
),
said (subject, field, words) AS (SELECT subject, field, string_agg(words, '␤') FROM remarks GROUP BY subject, field),
-- What anyone typed for the brief itself.
entries (subject, words) AS (
    SELECT subject, input FROM audit_log WHERE action = 'create_modeling_brief'
    UNION ALL SELECT subject, words FROM drafts WHERE kind = 'draft_modeling_brief'
),
typed (subject, words) AS (SELECT subject, string_agg(words, '␤') FROM entries GROUP BY subject),
quoted (brief_id, subject, field, label, text) AS (
    SELECT b.id, 'P-' || b.project_id, f.field, f.label, CAST(json(b.spec) -> f.field AS TEXT)
    FROM briefs b CROSS JOIN fields f WHERE b.spec LIKE '{%}' AND b.spec LIKE '%"' || f.field || '":%'
),
unquoted (brief_id, subject, field, label, original) AS (
    SELECT brief_id, subject, field, label, substr(text, 2, length(text) - 2) FROM quoted
),
passages (brief_id, field, label, original, text, said, typed) AS (
    SELECT u.brief_id, u.field, u.label, u.original, replace(replace(u.original, '\\', '\u005c'), '\n', '␤'),
        s.words, t.words
    FROM unquoted u
    JOIN said s ON s.subject = u.subject AND s.field = u.field
    LEFT JOIN typed t ON t.subject = u.subject
),
-- The engines share no function that finds a position, but trimming all other characters finds the next stop.
clauses (brief_id, field, letters, place, clause, rest) AS (
    SELECT brief_id, field,
        replace(replace(replace(replace(replace(replace(text, '␤', ''), '，', ''), '。', ''), '；', ''), '！', ''), '？', ''),
        0, CAST('' AS TEXT), text
    FROM passages
    UNION ALL
    SELECT brief_id, field, letters, place + 1,
        substr(rest, 1, length(rest) - length(ltrim(ltrim(rest, letters), '␤，。；！？'))),
        ltrim(ltrim(rest, letters), '␤，。；！？')
    FROM clauses WHERE rest <> ''
),
stripped (brief_id, field, place, clause, escaped) AS (
    SELECT brief_id, field, place, clause, trim(rtrim(clause, '␤，。；！？')) FROM clauses WHERE place > 0
),
decoded (brief_id, field, place, clause, escaped, plain) AS (
    SELECT brief_id, field, place, clause, escaped, trim(json('["' || escaped || '"]') ->> 0) FROM stripped
),
-- A clause was copied if its first or last six characters are in a remark, or if nobody typed it for the brief.
judged (brief_id, field, label, original, place, clause, copied) AS (
    SELECT d.brief_id, d.field, p.label, p.original, d.place, d.clause, CASE
        WHEN d.plain = '' THEN 0
        WHEN replace(p.said, substr(d.plain, 1, 6), '') <> p.said THEN 1
        WHEN length(d.plain) > 6 AND replace(p.said, substr(d.plain, length(d.plain) - 5), '') <> p.said THEN 1
        WHEN replace(replace(p.typed, d.plain, ''), replace(d.escaped, '\u005c', '\\'), '') = p.typed THEN 1
        ELSE 0 END
    FROM decoded d JOIN passages p ON p.brief_id = d.brief_id AND p.field = d.field
)
SELECT brief_id, field, label, original, replace(
    rtrim(COALESCE(string_agg(CASE WHEN copied = 0 THEN clause END, '' ORDER BY place), ''), '␤，； '), '␤', '\n')
FROM judged GROUP BY brief_id, field, label, original HAVING SUM(copied) > 0;

CREATE INDEX brief_passages_by_brief ON brief_passages (brief_id);

UPDATE briefs SET spec = replace(spec, '"shape":"' || p.original || '"', '"shape":"' || p.kept || '"')
FROM brief_passages p WHERE p.brief_id = briefs.id AND p.field = 'shape';

UPDATE briefs SET spec = replace(spec, '"notes":"' || p.original || '"', '"notes":"' || p.kept || '"')
FROM brief_passages p WHERE p.brief_id = briefs.id AND p.field = 'notes';

UPDATE briefs SET spec = substr(spec, 1, length(spec) - 1) || ',"internal_notes":"' || (
    SELECT string_agg('原「' || p.label || '」：' || p.original, '\n' ORDER BY p.field DESC)
    FROM brief_passages p WHERE p.brief_id = briefs.id
) || '"}'
WHERE id IN (SELECT brief_id FROM brief_passages);

-- This tells the studio, and stops a form that was opened earlier from writing the text back.
INSERT INTO history (subject, topic, actor, action, summary, from_stage, to_stage, created_at)
SELECT subject, 'brief', 'Hermes', 'create_modeling_brief',
    '升级时把需求单里抄自内部记录的文字移到了「内部备注」，工厂不再看到', '', '', MAX(created_at)
FROM history
WHERE subject IN (SELECT 'P-' || b.project_id FROM briefs b JOIN brief_passages p ON p.brief_id = b.id)
GROUP BY subject ORDER BY subject;

DROP TABLE brief_passages;

-- A waiting draft of a brief was made from the same remarks. It can still be read, but not accepted.
UPDATE drafts SET content = replace(content, '"action":"create_modeling_brief",', '')
WHERE kind = 'draft_modeling_brief' AND content NOT LIKE '%"accepted":true%';
