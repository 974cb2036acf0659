-- +goose Up

CREATE TABLE approvals ( -- the brief, round and quote never change; the revisions and the chain are frozen as JSON
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    round_id     BIGINT NOT NULL REFERENCES rounds (id),
    quote_id     BIGINT REFERENCES quotes (id),
    revisions    TEXT NOT NULL,
    chain        TEXT NOT NULL,
    hand_overs   TEXT NOT NULL DEFAULT '[]', -- JSON: who passed which level to whom
    note         TEXT NOT NULL,
    status       TEXT NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'approved', 'rejected', 'withdrawn', 'voided')),
    reason       TEXT NOT NULL DEFAULT '',
    submitted_by BIGINT NOT NULL REFERENCES users (id),
    submitted_at BIGINT NOT NULL,
    CHECK (status <> 'rejected' OR reason <> '')
);
CREATE INDEX approvals_by_project ON approvals (project_id);
CREATE UNIQUE INDEX approvals_one_live ON approvals (project_id) WHERE status IN ('pending', 'approved');

CREATE TABLE approval_decisions (
    approval_id BIGINT NOT NULL REFERENCES approvals (id),
    level       BIGINT NOT NULL CHECK (level > 0),
    user_id     BIGINT NOT NULL REFERENCES users (id),
    approved    BOOLEAN NOT NULL,
    comment     TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (approval_id, level),
    UNIQUE (approval_id, user_id)
);
