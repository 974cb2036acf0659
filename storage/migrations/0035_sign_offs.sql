-- +goose Up

CREATE TABLE sign_off_requests ( -- a waiver is one that nobody has to sign
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    kind         TEXT NOT NULL CHECK (kind IN ('mould', 'licensor', 'safety')),
    status       TEXT NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'approved', 'rejected', 'withdrawn', 'voided', 'waived')),
    amount       BIGINT CHECK (amount >= 0),
    factory_id   BIGINT REFERENCES factories (id), -- who is to be paid the amount
    note         TEXT NOT NULL,
    requested_by BIGINT NOT NULL REFERENCES users (id),
    requested_at BIGINT NOT NULL,
    basis        TEXT NOT NULL DEFAULT '{}', -- JSON: the brief, the model and the sample as they stood
    chain        TEXT NOT NULL DEFAULT '{}', -- this and the next are as in approvals
    hand_overs   TEXT NOT NULL DEFAULT '[]',
    reason       TEXT NOT NULL DEFAULT '',
    comment      TEXT NOT NULL DEFAULT '',
    decided_by   BIGINT REFERENCES users (id),
    decided_at   BIGINT NOT NULL DEFAULT 0,
    CHECK (status NOT IN ('rejected', 'waived') OR reason <> '')
);
CREATE INDEX sign_off_requests_by_project ON sign_off_requests (project_id);
CREATE UNIQUE INDEX sign_off_requests_one_pending ON sign_off_requests (project_id, kind) WHERE status = 'pending';

ALTER TABLE approvals ADD COLUMN sign_offs TEXT NOT NULL DEFAULT '[]'; -- JSON: how each stood at the submission
