-- +goose Up

CREATE TABLE inspirations (
    id           BIGSERIAL PRIMARY KEY,
    title        TEXT NOT NULL CHECK (title <> ''),
    note         TEXT NOT NULL,
    url          TEXT NOT NULL,
    tags         TEXT NOT NULL, -- one a line
    verdict      TEXT NOT NULL DEFAULT 'undecided' CHECK (verdict IN ('undecided', 'kept', 'dropped')),
    remark       TEXT NOT NULL DEFAULT '',
    description  TEXT NOT NULL DEFAULT '', -- made by a model, as are machine_tags
    machine_tags TEXT NOT NULL DEFAULT '',
    link_state   TEXT NOT NULL CHECK (link_state IN ('', 'reading', 'read', 'unreadable')),
    link_title   TEXT NOT NULL DEFAULT '',
    search_text  TEXT NOT NULL,
    author_id    BIGINT REFERENCES users (id), -- NULL when a team agent captured it
    author       TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    deleted_at   BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX assets_by_thumbnail ON assets (small_hash); -- to find the same pixels in another file

CREATE TABLE fingerprints ( -- of the library's pictures, to find one that was resized or compressed again
    asset_id BIGINT NOT NULL UNIQUE REFERENCES assets (id),
    bits     BIGINT NOT NULL
);
