-- +goose Up

-- These tables hold nothing of their own. They are derived from projects and inspirations, to keep reads short.
-- A day is a date in the studio's zone, counted from 1970.

CREATE TABLE board_entries (
    project_id  BIGINT NOT NULL PRIMARY KEY REFERENCES projects (id),
    title_key   TEXT NOT NULL, -- the title without case, width or spaces
    search_text TEXT NOT NULL,
    zone        TEXT NOT NULL -- in which the project's days were counted
);

-- Where a project stands on the board from one day to another, unless somebody acts on it.
CREATE TABLE board_spans (
    project_id BIGINT NOT NULL REFERENCES projects (id),
    starts     BIGINT NOT NULL,
    ends       BIGINT NOT NULL, -- the first day after it
    -- What the board is filtered and counted by.
    stage      TEXT NOT NULL,
    turn       TEXT NOT NULL,
    ball       TEXT NOT NULL,
    ballot     TEXT NOT NULL,
    owner_id   BIGINT NOT NULL,
    private    BOOLEAN NOT NULL,
    late       BOOLEAN NOT NULL,
    at_risk    BOOLEAN NOT NULL,
    arriving   BOOLEAN NOT NULL,
    stuck      BOOLEAN NOT NULL,
    -- What it is sorted by.
    shelf      BIGINT NOT NULL,
    missed     BIGINT NOT NULL,
    since      BIGINT NOT NULL,
    PRIMARY KEY (project_id, starts)
);
CREATE INDEX board_spans_in_order ON board_spans (shelf, missed, at_risk DESC, since, project_id DESC, starts, ends, ball, owner_id, ballot);
CREATE INDEX board_spans_by_stage ON board_spans (stage, shelf, missed, at_risk DESC, since, project_id DESC, starts, ends);
CREATE INDEX board_spans_by_since ON board_spans (since);

-- How many spans of one kind start on a day, less those that end. The sum up to today counts the board.
CREATE TABLE board_counts (
    day      BIGINT NOT NULL,
    stage    TEXT NOT NULL,
    turn     TEXT NOT NULL,
    ball     TEXT NOT NULL,
    ballot   TEXT NOT NULL,
    owner_id BIGINT NOT NULL,
    private  BOOLEAN NOT NULL,
    late     BOOLEAN NOT NULL,
    at_risk  BOOLEAN NOT NULL,
    arriving BOOLEAN NOT NULL,
    stuck    BOOLEAN NOT NULL,
    projects BIGINT NOT NULL,
    PRIMARY KEY (day, stage, turn, ball, ballot, owner_id, private, late, at_risk, arriving, stuck)
);

CREATE INDEX projects_by_chat ON projects (chat_id);
CREATE INDEX project_members_by_user ON project_members (user_id);
CREATE INDEX ai_concepts_by_asset ON concepts (asset_id) WHERE ai_made;

-- The sum over the slots counts the library. There are several, so that writers seldom wait for the same row.
CREATE TABLE inspiration_counts (
    slot         BIGINT NOT NULL,
    verdict      TEXT NOT NULL,
    deleted      BOOLEAN NOT NULL,
    inspirations BIGINT NOT NULL,
    PRIMARY KEY (slot, verdict, deleted)
);
INSERT INTO inspiration_counts SELECT 0, verdict, deleted_at <> 0, COUNT(*) FROM inspirations GROUP BY 2, 3;

-- The inspirations whose text is new, or has changed, since the last batch was indexed.
CREATE TABLE search_backlog (
    id             BIGSERIAL PRIMARY KEY,
    inspiration_id BIGINT NOT NULL REFERENCES inspirations (id)
);
INSERT INTO search_backlog (inspiration_id) SELECT id FROM inspirations ORDER BY id;

-- Which inspirations of a batch hold the characters, and the pairs of characters, that hash to a shard.
CREATE TABLE search_postings (
    shard    BIGINT NOT NULL,
    batch    BIGINT NOT NULL,
    postings BYTEA NOT NULL,
    PRIMARY KEY (shard, batch)
);
