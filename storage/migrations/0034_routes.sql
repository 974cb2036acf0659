-- +goose Up

ALTER TABLE projects ADD COLUMN kind TEXT NOT NULL DEFAULT '' CHECK (kind IN ('', 'figure', 'plush', 'flat'));
