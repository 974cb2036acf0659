-- +goose Up

CREATE TABLE generations (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    prompt       TEXT NOT NULL CHECK (prompt <> ''),
    -- The concept to vary, and how. It cannot be a foreign key, since concepts refer to this table.
    parent_id    BIGINT,
    variation    TEXT NOT NULL,
    wanted       BIGINT NOT NULL CHECK (wanted > 0),
    made         BIGINT NOT NULL DEFAULT 0,
    model        TEXT NOT NULL,
    status       TEXT NOT NULL CHECK (status IN
        ('awaiting_upload', 'queued', 'running', 'done', 'partly_done', 'failed', 'cancelled')),
    failure      TEXT NOT NULL DEFAULT '',
    requested_by BIGINT NOT NULL REFERENCES users (id),
    created_at   BIGINT NOT NULL
);
CREATE INDEX generations_by_project ON generations (project_id);
CREATE INDEX generations_by_status ON generations (status);

-- One request to the image provider, for some of a generation's pictures.
CREATE TABLE image_orders (
    id            BIGSERIAL PRIMARY KEY,
    generation_id BIGINT NOT NULL REFERENCES generations (id),
    wanted        BIGINT NOT NULL CHECK (wanted > 0),
    state         TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'accepted', 'ended')),
    -- Pictures that were billed, or may have been.
    paid          BIGINT NOT NULL DEFAULT 0,
    -- Set once the order has been put back after an unknown outcome.
    repeated      BOOLEAN NOT NULL DEFAULT FALSE,
    -- Failures that cost nothing, counted afresh once there is a ticket.
    setbacks      BIGINT NOT NULL DEFAULT 0,
    ticket        TEXT NOT NULL DEFAULT '',
    model         TEXT NOT NULL DEFAULT '',
    seed          BIGINT NOT NULL DEFAULT 0,
    callback_key  TEXT NOT NULL UNIQUE,
    created_at    BIGINT NOT NULL
);
CREATE INDEX image_orders_by_generation ON image_orders (generation_id);
CREATE INDEX image_orders_by_time ON image_orders (created_at);

CREATE TABLE concepts (
    id            BIGSERIAL PRIMARY KEY,
    project_id    BIGINT NOT NULL REFERENCES projects (id),
    number        BIGINT NOT NULL,
    generation_id BIGINT REFERENCES generations (id),
    parent_id     BIGINT REFERENCES concepts (id),
    asset_id      BIGINT NOT NULL REFERENCES assets (id),
    ai_made       BOOLEAN NOT NULL,
    model         TEXT NOT NULL,
    seed          BIGINT NOT NULL,
    -- The verdict and the note sum up the concept's marks.
    verdict       TEXT NOT NULL DEFAULT 'undecided' CHECK (verdict IN ('undecided', 'kept', 'dropped')),
    note          TEXT NOT NULL DEFAULT '',
    selected      BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    BIGINT NOT NULL,
    UNIQUE (project_id, number)
);
CREATE UNIQUE INDEX concepts_one_selected ON concepts (project_id) WHERE selected;

CREATE TABLE concept_marks (
    concept_id BIGINT NOT NULL REFERENCES concepts (id),
    user_id    BIGINT NOT NULL REFERENCES users (id),
    verdict    TEXT NOT NULL CHECK (verdict IN ('undecided', 'kept', 'dropped')),
    note       TEXT NOT NULL,
    PRIMARY KEY (concept_id, user_id)
);
