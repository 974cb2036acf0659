-- +goose Up

CREATE TABLE workspaces (
    id       BIGSERIAL PRIMARY KEY,
    name     TEXT NOT NULL,
    owner_id BIGINT NOT NULL REFERENCES users (id),
    -- personal marks the one that takes its owner's plans when they name no other.
    personal BOOLEAN NOT NULL
);
CREATE UNIQUE INDEX workspaces_personal ON workspaces (owner_id) WHERE personal;

CREATE TABLE workspace_members (
    user_id      BIGINT NOT NULL REFERENCES users (id),
    workspace_id BIGINT NOT NULL REFERENCES workspaces (id),
    PRIMARY KEY (user_id, workspace_id)
);
CREATE INDEX workspace_members_by_workspace ON workspace_members (workspace_id);

CREATE TABLE plans (
    id           BIGSERIAL PRIMARY KEY,
    workspace_id BIGINT NOT NULL REFERENCES workspaces (id),
    creator_id   BIGINT NOT NULL REFERENCES users (id),
    project_id   BIGINT REFERENCES projects (id),
    title        TEXT NOT NULL,
    description  TEXT NOT NULL,
    status       TEXT NOT NULL CHECK (status IN ('todo', 'in_progress', 'done', 'cancelled')),
    split_by     TEXT NOT NULL DEFAULT '' CHECK (split_by IN ('', 'model', 'list')),
    created_at   BIGINT NOT NULL,
    updated_at   BIGINT NOT NULL
);
CREATE INDEX plans_by_workspace ON plans (workspace_id);
CREATE INDEX plans_by_creator ON plans (creator_id);

CREATE TABLE plan_steps (
    id                BIGSERIAL PRIMARY KEY,
    plan_id           BIGINT NOT NULL REFERENCES plans (id),
    place             BIGINT NOT NULL,
    title             TEXT NOT NULL,
    description       TEXT NOT NULL,
    -- needs holds the step's inputs, outputs and skills, as JSON.
    needs             TEXT NOT NULL,
    requires_approval BOOLEAN NOT NULL,
    assignee_id       BIGINT REFERENCES users (id),
    status            TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'in_progress', 'waiting_approval', 'done')),
    -- agent names the assignee's agent that claimed or submitted it. It is empty when they did so themselves.
    agent             TEXT NOT NULL DEFAULT '',
    claimed_at        BIGINT NOT NULL DEFAULT 0,
    CHECK (status = 'pending' OR assignee_id IS NOT NULL)
);
CREATE INDEX plan_steps_by_plan ON plan_steps (plan_id);
CREATE INDEX plan_steps_by_assignee ON plan_steps (assignee_id, status);

CREATE TABLE step_submissions (
    id           BIGSERIAL PRIMARY KEY,
    step_id      BIGINT NOT NULL REFERENCES plan_steps (id),
    submitter    TEXT NOT NULL,
    result       TEXT NOT NULL,
    summary      TEXT NOT NULL,
    attachments  TEXT NOT NULL,
    submitted_at BIGINT NOT NULL,
    verdict      TEXT NOT NULL DEFAULT '' CHECK (verdict IN ('', 'approved', 'rejected')),
    decider_id   BIGINT REFERENCES users (id),
    reason       TEXT NOT NULL DEFAULT '',
    decided_at   BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX step_submissions_by_step ON step_submissions (step_id);
CREATE UNIQUE INDEX step_submissions_undecided ON step_submissions (step_id) WHERE verdict = '';

CREATE TABLE plan_events (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users (id),
    body       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX plan_events_by_user ON plan_events (user_id, id);

CREATE TABLE agent_statuses (
    user_id     BIGINT NOT NULL REFERENCES users (id),
    agent       TEXT NOT NULL,
    status      TEXT NOT NULL,
    reported_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, agent)
);
