-- +goose Up

CREATE TABLE imports ( -- each import that added anything, so that it can be undone
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users (id),
    file       TEXT NOT NULL,
    contents   TEXT NOT NULL, -- what it added, in words
    created_at BIGINT NOT NULL,
    undone_at  BIGINT NOT NULL DEFAULT 0
);

ALTER TABLE imported_rows ADD COLUMN import_id BIGINT REFERENCES imports (id); -- NULL before imports were listed

CREATE TABLE imported_factories ( -- a factory that an import added or filled in, with the contacts that it wrote
    import_id BIGINT NOT NULL REFERENCES imports (id),
    name_key  TEXT NOT NULL,
    added     BOOLEAN NOT NULL,
    contact   TEXT NOT NULL,
    phone     TEXT NOT NULL,
    address   TEXT NOT NULL,
    PRIMARY KEY (import_id, name_key)
);
