-- +goose Up

CREATE TABLE factories (
    id       BIGSERIAL PRIMARY KEY,
    name     TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE, -- the name without case, width or spaces
    contact  TEXT NOT NULL DEFAULT '',
    phone    TEXT NOT NULL DEFAULT '',
    address  TEXT NOT NULL DEFAULT ''
);

CREATE TABLE quotes (
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    factory_id BIGINT NOT NULL REFERENCES factories (id),
    brief_id   BIGINT NOT NULL REFERENCES briefs (id),
    sample_fee BIGINT CHECK (sample_fee >= 0),
    mould_fee  BIGINT CHECK (mould_fee >= 0),
    unit_price BIGINT CHECK (unit_price >= 0),
    terms      TEXT NOT NULL, -- JSON
    created_at BIGINT NOT NULL
);
CREATE INDEX quotes_by_project ON quotes (project_id);

CREATE TABLE sample_tasks (
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    factory_id BIGINT NOT NULL REFERENCES factories (id),
    status     TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'closed', 'cancelled')),
    note       TEXT NOT NULL,
    placed_by  BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX sample_tasks_by_project ON sample_tasks (project_id);
CREATE UNIQUE INDEX sample_tasks_one_open ON sample_tasks (project_id, factory_id) WHERE status = 'open';

CREATE TABLE rounds (
    id          BIGSERIAL PRIMARY KEY,
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    task_id     BIGINT NOT NULL REFERENCES sample_tasks (id),
    number      BIGINT NOT NULL CHECK (number > 0),
    brief_id    BIGINT NOT NULL REFERENCES briefs (id),
    sample_type TEXT NOT NULL,
    sign_off    BOOLEAN NOT NULL,
    due         TEXT NOT NULL,
    details     TEXT NOT NULL DEFAULT '{}', -- JSON
    status      TEXT NOT NULL DEFAULT 'making' CHECK (status IN ('making', 'received', 'passed', 'sent_back')),
    superseded  BOOLEAN NOT NULL DEFAULT FALSE,
    created_at  BIGINT NOT NULL,
    received_at BIGINT NOT NULL DEFAULT 0,
    decided_by  BIGINT REFERENCES users (id),
    decided_at  BIGINT NOT NULL DEFAULT 0,
    UNIQUE (task_id, number),
    CHECK ((status IN ('passed', 'sent_back')) = (decided_by IS NOT NULL)),
    CHECK ((status = 'making') = (received_at = 0))
);
CREATE INDEX rounds_by_project ON rounds (project_id);
CREATE UNIQUE INDEX rounds_one_open ON rounds (task_id) WHERE status IN ('making', 'received') AND NOT superseded;

CREATE TABLE revisions (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    task_id      BIGINT NOT NULL REFERENCES sample_tasks (id),
    number       BIGINT NOT NULL,
    raised_round BIGINT NOT NULL,
    body         TEXT NOT NULL CHECK (body <> ''),
    details      TEXT NOT NULL, -- JSON
    pin          TEXT NOT NULL DEFAULT '', -- JSON, or empty
    blocking     BOOLEAN NOT NULL,
    status       TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'reported_fixed', 'fixed', 'waived')),
    reason       TEXT NOT NULL DEFAULT '',
    judged_round BIGINT NOT NULL DEFAULT 0, -- the round in which the studio last said fixed, not fixed or waived
    author_id    BIGINT NOT NULL REFERENCES users (id),
    settled_by   BIGINT REFERENCES users (id),
    created_at   BIGINT NOT NULL,
    sent_at      BIGINT NOT NULL DEFAULT 0,
    deleted_at   BIGINT NOT NULL DEFAULT 0,
    UNIQUE (task_id, number),
    FOREIGN KEY (task_id, raised_round) REFERENCES rounds (task_id, number),
    CHECK (status <> 'waived' OR reason <> '')
);
CREATE INDEX revisions_by_project ON revisions (project_id);
