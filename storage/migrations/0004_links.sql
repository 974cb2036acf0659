-- +goose Up

CREATE TABLE page_links (
    id         BIGSERIAL PRIMARY KEY,
    page       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    creator    TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    revoked_at BIGINT NOT NULL DEFAULT 0
);
