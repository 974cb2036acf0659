-- +goose Up

CREATE TABLE drafts (
    id         BIGSERIAL PRIMARY KEY,
    kind       TEXT NOT NULL,   -- the action that made it
    subject    TEXT NOT NULL,   -- the code of a project or an inspiration, or empty
    version    BIGINT NOT NULL, -- of the subject, when its records were read
    caller     TEXT NOT NULL,
    author     TEXT NOT NULL,
    words      TEXT NOT NULL,   -- what the person said, unchanged
    model      TEXT NOT NULL,   -- empty for a template
    fallback   TEXT NOT NULL,   -- why a template was used
    content    TEXT NOT NULL,   -- JSON
    prices     TEXT NOT NULL,   -- only for those who may see prices
    created_at BIGINT NOT NULL,
    CHECK ((model = '') <> (fallback = ''))
);
CREATE INDEX drafts_by_subject ON drafts (subject, id);
