-- +goose Up

CREATE TABLE assets (
    id         BIGSERIAL PRIMARY KEY,
    hash       TEXT NOT NULL,
    name       TEXT NOT NULL,
    media_type TEXT NOT NULL,
    size       BIGINT NOT NULL CHECK (size > 0),
    width      BIGINT NOT NULL,
    height     BIGINT NOT NULL,
    large_hash TEXT NOT NULL, -- the two previews; empty for a file that is no picture
    small_hash TEXT NOT NULL,
    uploader   TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (hash, uploader)
);

CREATE TABLE attachments (
    id         BIGSERIAL PRIMARY KEY,
    subject    TEXT NOT NULL,
    slot       TEXT NOT NULL, -- where in the subject: "reference", "revision:7"
    asset_id   BIGINT NOT NULL REFERENCES assets (id),
    removed_at BIGINT NOT NULL DEFAULT 0,
    UNIQUE (subject, slot, asset_id)
);
CREATE INDEX attachments_by_asset ON attachments (asset_id);

CREATE TABLE reference_links (
    id         BIGSERIAL PRIMARY KEY,
    subject    TEXT NOT NULL,
    url        TEXT NOT NULL,
    removed_at BIGINT NOT NULL DEFAULT 0,
    UNIQUE (subject, url)
);
