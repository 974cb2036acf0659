-- +goose Up

CREATE TABLE generations (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    prompt       TEXT NOT NULL CHECK (prompt <> ''),
    wanted       BIGINT NOT NULL CHECK (wanted > 0),
    model        TEXT NOT NULL,
    status       TEXT NOT NULL CHECK (status IN
        ('awaiting_upload', 'queued', 'running', 'done', 'partly_done', 'failed', 'cancelled')),
    failure      TEXT NOT NULL DEFAULT '',
    requested_by BIGINT NOT NULL REFERENCES users (id),
    created_at   BIGINT NOT NULL
);
CREATE INDEX generations_by_project ON generations (project_id);

CREATE TABLE concepts (
    id            BIGSERIAL PRIMARY KEY,
    project_id    BIGINT NOT NULL REFERENCES projects (id),
    number        BIGINT NOT NULL,
    generation_id BIGINT REFERENCES generations (id),
    asset_id      BIGINT NOT NULL REFERENCES assets (id),
    verdict       TEXT NOT NULL DEFAULT 'undecided' CHECK (verdict IN ('undecided', 'kept', 'dropped')),
    note          TEXT NOT NULL DEFAULT '',
    selected      BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    BIGINT NOT NULL,
    UNIQUE (project_id, number),
    CHECK (NOT selected OR verdict = 'kept')
);
CREATE UNIQUE INDEX concepts_one_selected ON concepts (project_id) WHERE selected;
