-- +goose Up

CREATE TABLE receipts (
    caller      TEXT NOT NULL,
    action      TEXT NOT NULL,
    request_key TEXT NOT NULL,
    input_hash  TEXT NOT NULL,
    reply       TEXT NOT NULL,
    audit_id    BIGINT NOT NULL, -- the latest entry of the audit log at that time
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (caller, action, request_key)
);

CREATE TABLE confirmations (
    id         TEXT PRIMARY KEY,
    user_id    BIGINT REFERENCES users (id), -- NULL when a team agent asked, and anyone may answer
    agent      TEXT NOT NULL,                -- the agent that asked, if one did
    proposal   TEXT NOT NULL,                -- the team agent's question that led to this one, if any
    action     TEXT NOT NULL,
    input      TEXT NOT NULL,
    summary    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    version    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    status     TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'confirmed', 'declined')),
    answer     TEXT NOT NULL DEFAULT ''
);
CREATE INDEX confirmations_by_expiry ON confirmations (expires_at);

CREATE TABLE history (
    id         BIGSERIAL PRIMARY KEY,
    subject    TEXT NOT NULL,
    topic      TEXT NOT NULL,
    actor      TEXT NOT NULL,
    action     TEXT NOT NULL,
    summary    TEXT NOT NULL,
    from_stage TEXT NOT NULL,
    to_stage   TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX history_by_subject ON history (subject, id);

CREATE TABLE audit_log (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT REFERENCES users (id),
    actor      TEXT NOT NULL,
    via        TEXT NOT NULL,
    action     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    input      TEXT NOT NULL,
    summary    TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
