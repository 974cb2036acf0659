-- +goose Up

ALTER TABLE reference_links ADD COLUMN added_by TEXT NOT NULL DEFAULT ''; -- the caller, who may remove it again

ALTER TABLE quotes ADD COLUMN deleted_at BIGINT NOT NULL DEFAULT 0;

ALTER TABLE factory_answers ADD COLUMN deleted_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE factory_answers ADD COLUMN replaced TEXT NOT NULL DEFAULT ''; -- JSON: what it overwrote, if anything
