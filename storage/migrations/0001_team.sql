-- Written in PostgreSQL's dialect and run on SQLite too. Times are Unix milliseconds, 0 for "not yet".
-- Dates are YYYY-MM-DD in the studio's zone, money is in fen, and a subject is a code such as P-12.

-- +goose Up

CREATE TABLE users (
    id             BIGSERIAL PRIMARY KEY,
    name           TEXT NOT NULL CHECK (name <> ''),
    roles          TEXT NOT NULL,
    feishu_open_id TEXT NOT NULL DEFAULT '',
    active         BOOLEAN NOT NULL DEFAULT TRUE,
    created_at     BIGINT NOT NULL
);
CREATE UNIQUE INDEX users_by_open_id ON users (feishu_open_id) WHERE feishu_open_id <> '';

CREATE TABLE tokens (
    id         BIGSERIAL PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    user_id    BIGINT NOT NULL REFERENCES users (id),
    agent      TEXT NOT NULL,
    team       BOOLEAN NOT NULL,
    scope      TEXT NOT NULL CHECK (scope IN ('read', 'write')),
    tool_set   TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    used_at    BIGINT NOT NULL DEFAULT 0,
    revoked_at BIGINT NOT NULL DEFAULT 0,
    CHECK (agent <> '' OR NOT team)
);

CREATE TABLE one_time_codes (
    hash       TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL CHECK (purpose IN ('signin', 'admin')),
    user_id    BIGINT REFERENCES users (id),
    expires_at BIGINT NOT NULL,
    used_at    BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE signing_keys (
    id     TEXT PRIMARY KEY,
    secret BYTEA NOT NULL
);

CREATE TABLE settings (
    id   BIGINT PRIMARY KEY CHECK (id = 1),
    body TEXT NOT NULL
);
