-- +goose Up

CREATE TABLE briefs (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    version      BIGINT NOT NULL,
    concept_id   BIGINT REFERENCES concepts (id),
    spec         TEXT NOT NULL, -- JSON
    carried_in   BOOLEAN NOT NULL,
    discarded    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at   BIGINT NOT NULL,
    confirmed_by BIGINT REFERENCES users (id),
    confirmed_at BIGINT NOT NULL DEFAULT 0,
    UNIQUE (project_id, version),
    CHECK ((confirmed_by IS NULL) = (confirmed_at = 0)),
    CHECK (NOT discarded OR confirmed_at = 0)
);
CREATE UNIQUE INDEX briefs_one_draft ON briefs (project_id) WHERE confirmed_at = 0 AND NOT discarded;

CREATE TABLE model_notes ( -- a delivery of model files, or a remark on the model
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    brief_id   BIGINT NOT NULL REFERENCES briefs (id),
    delivery   BOOLEAN NOT NULL,
    body       TEXT NOT NULL,
    pin        TEXT NOT NULL DEFAULT '', -- JSON, or empty
    verdict    TEXT NOT NULL DEFAULT '' CHECK (verdict IN ('', 'accepted', 'sent_back')),
    author_id  BIGINT NOT NULL REFERENCES users (id),
    decided_by BIGINT REFERENCES users (id),
    created_at BIGINT NOT NULL,
    decided_at BIGINT NOT NULL DEFAULT 0,
    deleted_at BIGINT NOT NULL DEFAULT 0,
    CHECK (delivery OR verdict = ''),
    CHECK ((verdict = '') = (decided_by IS NULL))
);
CREATE INDEX model_notes_by_project ON model_notes (project_id);
