-- +goose Up

CREATE TABLE notices (
    id           BIGSERIAL PRIMARY KEY,
    user_id      BIGINT REFERENCES users (id),
    chat_id      TEXT NOT NULL,
    kind         TEXT NOT NULL,
    subject      TEXT NOT NULL,
    page         TEXT NOT NULL,
    body         TEXT NOT NULL,
    confirmation TEXT NOT NULL,
    once_key     TEXT NOT NULL,
    batch        TEXT NOT NULL DEFAULT '',
    -- courier names the job that has been sending the batch since claimed_at.
    courier      TEXT NOT NULL DEFAULT '',
    claimed_at   BIGINT NOT NULL DEFAULT 0,
    status       TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'sent', 'failed', 'skipped')),
    failure      TEXT NOT NULL DEFAULT '',
    created_at   BIGINT NOT NULL,
    settled_at   BIGINT NOT NULL DEFAULT 0,
    CHECK ((user_id IS NULL) <> (chat_id = ''))
);
CREATE UNIQUE INDEX notices_once ON notices (user_id, once_key) WHERE once_key <> '';
CREATE INDEX notices_pending ON notices (user_id, chat_id) WHERE status = 'pending';

CREATE TABLE feishu_usage (
    month   TEXT PRIMARY KEY,
    calls   BIGINT NOT NULL,
    refused BOOLEAN NOT NULL
);
