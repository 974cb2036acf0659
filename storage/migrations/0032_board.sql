-- +goose Up

-- The board is derived from the projects, and filled again at start.
DROP TABLE board_spans;
DROP TABLE board_counts;
DROP TABLE board_entries;

-- Dates are YYYY-MM-DD in the studio's zone, and 9999-12-31 for a day that does not come.
CREATE TABLE board_entries (
    project_id  BIGINT NOT NULL PRIMARY KEY REFERENCES projects (id),
    zone        TEXT NOT NULL,
    title_key   TEXT NOT NULL, -- the title without case, width or spaces
    search_text TEXT NOT NULL,
    stage       TEXT NOT NULL,
    owner_id    BIGINT NOT NULL,
    private     BOOLEAN NOT NULL,
    shelf       BIGINT NOT NULL, -- 0 under way, 1 paused, 2 approved, 3 cancelled
    shelved     BIGINT NOT NULL, -- when it was paused or closed, in milliseconds
    due         TEXT NOT NULL,
    risk_from   TEXT NOT NULL, -- the first day on which the launch is at risk
    shipped     BOOLEAN NOT NULL,
    stuck       BOOLEAN NOT NULL,
    -- Whose turn it is until the due date, and after it.
    party       TEXT NOT NULL,
    role        TEXT NOT NULL,
    since       TEXT NOT NULL,
    late_party  TEXT NOT NULL,
    late_role   TEXT NOT NULL,
    late_since  TEXT NOT NULL
);
CREATE INDEX board_entries_by_shelf ON board_entries (shelf, shelved, project_id);

-- The board shows how many projects are closed, and must not read them all for that.
CREATE TABLE closed_counts (
    stage    TEXT NOT NULL,
    owner_id BIGINT NOT NULL,
    private  BOOLEAN NOT NULL,
    projects BIGINT NOT NULL,
    PRIMARY KEY (stage, owner_id, private)
);
