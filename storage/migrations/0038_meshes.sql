-- +goose Up

-- A 3D file that has been read has previews like a picture's, and a light copy for viewing.
ALTER TABLE assets ADD COLUMN mesh TEXT NOT NULL DEFAULT ''; -- JSON: its measurements or its fault; empty for any other file
ALTER TABLE assets ADD COLUMN light_hash TEXT NOT NULL DEFAULT '';

UPDATE assets SET mesh = '{}'
WHERE large_hash = '' AND lower(substr(name, length(name) - 3)) IN ('.stl', '.obj', '.glb', '.3mf');
INSERT INTO preview_backlog (hash)
SELECT DISTINCT hash FROM assets WHERE mesh <> '' AND hash NOT IN (SELECT hash FROM preview_backlog);

-- A remark on a model stays open until it is resolved, or a model is accepted after it.
ALTER TABLE model_notes ADD COLUMN resolved_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE model_notes ADD COLUMN answer TEXT NOT NULL DEFAULT '' CHECK (answer IN ('', 'fixed', 'cannot'));
ALTER TABLE model_notes ADD COLUMN answer_note TEXT NOT NULL DEFAULT '';
