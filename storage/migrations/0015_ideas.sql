-- +goose Up

CREATE TABLE ideas (
    id         BIGSERIAL PRIMARY KEY,
    owner_id   BIGINT NOT NULL REFERENCES users (id),
    project_id BIGINT REFERENCES projects (id),
    shared     BOOLEAN NOT NULL,
    content    TEXT NOT NULL CHECK (content <> ''),
    status     TEXT NOT NULL CHECK (status IN
        ('draft', 'pending', 'claimed', 'executing', 'waiting_user', 'waiting_agent', 'completed', 'failed', 'cancelled')),
    agent      TEXT NOT NULL DEFAULT '', -- the name that it was claimed under
    token_id   BIGINT REFERENCES tokens (id), -- the token that it was claimed with
    moved_at   BIGINT NOT NULL, -- the last change of status or word from its agent
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    CHECK ((agent = '') = (token_id IS NULL))
);
CREATE INDEX ideas_by_owner ON ideas (owner_id, status);
CREATE INDEX ideas_by_status ON ideas (status, moved_at);

CREATE TABLE idea_messages (
    id         BIGSERIAL PRIMARY KEY,
    idea_id    BIGINT NOT NULL REFERENCES ideas (id),
    type       TEXT NOT NULL CHECK (type IN ('user_input', 'agent_feedback', 'system_event')),
    action     TEXT NOT NULL, -- the one that wrote it
    author     TEXT NOT NULL,
    content    TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX idea_messages_by_idea ON idea_messages (idea_id, id);
