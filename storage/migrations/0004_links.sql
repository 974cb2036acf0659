-- +goose Up

CREATE TABLE page_links (
    id         BIGSERIAL PRIMARY KEY,
    page       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    task       TEXT NOT NULL, -- the sample task that a guest link grants; such a link has no expiry
    creator    TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    revoked_at BIGINT NOT NULL DEFAULT 0,
    CHECK ((task = '') = (expires_at <> 0))
);
CREATE UNIQUE INDEX page_links_one_guest ON page_links (task) WHERE task <> '' AND revoked_at = 0;
