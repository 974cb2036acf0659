-- +goose Up

CREATE TABLE figures ( -- the figures (款) of a series; a project that makes one thing has none
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    name       TEXT NOT NULL CHECK (name <> ''),
    secret     BOOLEAN NOT NULL,
    size       TEXT NOT NULL, -- empty where the brief's holds
    colors     TEXT NOT NULL,
    concept_id BIGINT REFERENCES concepts (id),
    created_at BIGINT NOT NULL,
    removed_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX figures_by_project ON figures (project_id);

ALTER TABLE model_notes ADD COLUMN figure_id BIGINT REFERENCES figures (id); -- NULL where it is about the whole project
ALTER TABLE model_notes ADD COLUMN concept_id BIGINT REFERENCES concepts (id); -- the one that its figure had then
ALTER TABLE revisions ADD COLUMN figure_id BIGINT REFERENCES figures (id);
ALTER TABLE rounds ADD COLUMN passes TEXT NOT NULL DEFAULT '[]'; -- JSON: the figures that passed in it or before it
ALTER TABLE approvals ADD COLUMN line_up TEXT NOT NULL DEFAULT '[]'; -- JSON: the figures as they were submitted
