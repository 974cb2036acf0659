-- +goose Up

ALTER TABLE projects ADD COLUMN kind TEXT NOT NULL DEFAULT '' CHECK (kind IN ('', 'figure', 'plush', 'flat'));

-- A sample that is made alongside, such as the box, has a task of its own, even at the product's factory.
ALTER TABLE sample_tasks ADD COLUMN alongside BOOLEAN NOT NULL DEFAULT FALSE;
DROP INDEX sample_tasks_one_open;
CREATE UNIQUE INDEX sample_tasks_one_open ON sample_tasks (project_id, factory_id, alongside) WHERE status = 'open';
