-- +goose Up

CREATE TABLE project_notes (
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    author_id  BIGINT REFERENCES users (id), -- NULL for an operator's command
    author     TEXT NOT NULL, -- as history names an actor
    body       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    deleted_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX project_notes_by_project ON project_notes (project_id);

CREATE TABLE reminders (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users (id),
    project_id BIGINT REFERENCES projects (id),
    body       TEXT NOT NULL,
    due_at     BIGINT NOT NULL,
    status     TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'sent', 'cancelled'))
);
CREATE INDEX reminders_pending ON reminders (user_id, due_at) WHERE status = 'pending';

ALTER TABLE factories ADD COLUMN archived BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE factories ADD COLUMN break_from TEXT NOT NULL DEFAULT ''; -- the first and the last day that it is shut
ALTER TABLE factories ADD COLUMN break_until TEXT NOT NULL DEFAULT '';

CREATE TABLE short_names ( -- what else a factory is called, its former names too
    name_key   TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    factory_id BIGINT NOT NULL REFERENCES factories (id)
);

-- A quote amends the factory's one before it. After a merge, this keeps the two factories' quotes from amending each other.
ALTER TABLE quotes ADD COLUMN merged_from BIGINT NOT NULL DEFAULT 0;

CREATE TABLE calendar_days ( -- the days on which the studio's calendar overrides the public one
    day     TEXT PRIMARY KEY,
    working BOOLEAN NOT NULL
);
