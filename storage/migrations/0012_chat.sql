-- +goose Up

-- A conversation is one person in one chat. The group_id of a direct chat is empty.
CREATE TABLE conversations (
    group_id TEXT NOT NULL,
    open_id  TEXT NOT NULL,
    -- worker names the one job that may work on it, and is empty while there is nothing to do.
    worker   TEXT NOT NULL,
    beat_at  BIGINT NOT NULL,
    failures BIGINT NOT NULL DEFAULT 0,
    greeted  BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (group_id, open_id)
);

CREATE TABLE inbox (
    id          BIGSERIAL PRIMARY KEY,
    message_id  TEXT NOT NULL UNIQUE,
    group_id    TEXT NOT NULL,
    open_id     TEXT NOT NULL,
    body        TEXT NOT NULL,
    answered    BOOLEAN NOT NULL DEFAULT FALSE,
    received_at BIGINT NOT NULL
);
CREATE INDEX inbox_waiting ON inbox (group_id, open_id) WHERE NOT answered;

-- Everything that the bot says is a card, stored before it is sent. The latest cards are a conversation's memory.
CREATE TABLE cards (
    id         BIGSERIAL PRIMARY KEY,
    card_key   TEXT NOT NULL UNIQUE,
    group_id   TEXT NOT NULL,
    open_id    TEXT NOT NULL,
    reply_to   TEXT NOT NULL,
    in_thread  BOOLEAN NOT NULL,
    -- news marks a notice that nobody has acted on, and awaits is the action that it calls for.
    news       BOOLEAN NOT NULL,
    awaits     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL,
    revision   BIGINT NOT NULL DEFAULT 1,
    status     TEXT NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'sent', 'failed')),
    message_id TEXT NOT NULL DEFAULT '',
    touched_at BIGINT NOT NULL
);
CREATE INDEX cards_recent ON cards (group_id, open_id, touched_at);
CREATE INDEX cards_message ON cards (message_id);
CREATE INDEX cards_awaiting ON cards (subject) WHERE awaits <> '';

CREATE TABLE card_images (
    app_id    TEXT NOT NULL,
    asset     TEXT NOT NULL,
    image_key TEXT NOT NULL,
    PRIMARY KEY (app_id, asset)
);
