-- +goose Up

CREATE TABLE sign_off_requests (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    kind         TEXT NOT NULL CHECK (kind IN ('mould', 'licensor', 'safety')),
    status       TEXT NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'approved', 'rejected', 'withdrawn', 'voided', 'waived')),
    amount       BIGINT CHECK (amount >= 0),
    factory_id   BIGINT REFERENCES factories (id), -- who is to be paid the amount
    note         TEXT NOT NULL,
    requested_by BIGINT NOT NULL REFERENCES users (id),
    requested_at BIGINT NOT NULL
);
CREATE INDEX sign_off_requests_by_project ON sign_off_requests (project_id);
