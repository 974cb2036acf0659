-- +goose Up

-- A preview for a phone's screen. The large one stands in until the backlog has been worked through.
ALTER TABLE assets ADD COLUMN medium_hash TEXT NOT NULL DEFAULT '';
INSERT INTO preview_backlog (hash)
SELECT DISTINCT hash FROM assets WHERE large_hash <> '' AND mesh = '' AND hash NOT IN (SELECT hash FROM preview_backlog);

-- A revision that is pinned anew in a later round keeps its pins on the earlier rounds' photos.
ALTER TABLE revisions ADD COLUMN pinned_round BIGINT NOT NULL DEFAULT 0; -- 0 for the round that raised it
ALTER TABLE revisions ADD COLUMN earlier_pins TEXT NOT NULL DEFAULT ''; -- a JSON list, or empty
