-- +goose Up

CREATE TABLE figures ( -- the figures (款) of a series; a project that makes one thing has none
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    name       TEXT NOT NULL CHECK (name <> ''),
    secret     BOOLEAN NOT NULL,
    size       TEXT NOT NULL, -- empty where the brief's holds
    colors     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    removed_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX figures_by_project ON figures (project_id);
