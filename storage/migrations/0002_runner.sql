-- +goose Up

CREATE TABLE receipts (
    caller      TEXT NOT NULL,
    action      TEXT NOT NULL,
    request_key TEXT NOT NULL,
    input_hash  TEXT NOT NULL,
    reply       TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (caller, action, request_key)
);

CREATE TABLE confirmations (
    id         TEXT PRIMARY KEY,
    user_id    BIGINT REFERENCES users (id), -- NULL when a team agent asked, and anyone may answer
    action     TEXT NOT NULL,
    input      TEXT NOT NULL,
    summary    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    version    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    settled_at BIGINT NOT NULL DEFAULT 0
);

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
