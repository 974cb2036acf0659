-- +goose Up

CREATE TABLE chain_tasks (
    id           BIGSERIAL PRIMARY KEY,
    public_id    TEXT NOT NULL UNIQUE, -- a UUID, or the caller's own
    caller       TEXT NOT NULL,
    tell_user_id BIGINT REFERENCES users (id), -- who hears the result in chat
    project_id   BIGINT REFERENCES projects (id),
    goal         TEXT NOT NULL,
    method       TEXT NOT NULL,
    address      TEXT NOT NULL,
    metadata     TEXT NOT NULL, -- JSON as it was given, or empty
    status       TEXT NOT NULL CHECK (status IN ('pending', 'running', 'succeeded', 'failed')),
    attempts     BIGINT NOT NULL,
    result       TEXT NOT NULL, -- JSON, or empty
    error_code   TEXT NOT NULL,
    last_error   TEXT NOT NULL,
    search_text  TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    updated_at   BIGINT NOT NULL,
    CHECK ((status = 'succeeded') = (result <> '')),
    CHECK (status <> 'failed' OR error_code <> '')
);
CREATE INDEX chain_tasks_by_update ON chain_tasks (updated_at, id);
CREATE INDEX chain_tasks_by_caller ON chain_tasks (caller, updated_at, id);
CREATE INDEX chain_tasks_by_project ON chain_tasks (project_id);
