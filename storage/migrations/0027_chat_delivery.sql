-- +goose Up

-- Some tenants take a direct message only by its chat's id.
CREATE TABLE direct_chats (
    open_id TEXT PRIMARY KEY,
    chat_id TEXT NOT NULL
);

-- attachments is what the message handed over, so that a recall can take it back.
ALTER TABLE inbox ADD COLUMN attachments TEXT NOT NULL DEFAULT '{}';
-- A recalled message counts as unanswered again, until its conversation has forgotten it.
ALTER TABLE inbox ADD COLUMN recalled BOOLEAN NOT NULL DEFAULT FALSE;

-- thread_root is the first message of the thread that a reply belongs in.
ALTER TABLE cards ADD COLUMN thread_root TEXT NOT NULL DEFAULT '';
ALTER TABLE cards ADD COLUMN sent_at BIGINT NOT NULL DEFAULT 0;
UPDATE cards SET sent_at = touched_at;
