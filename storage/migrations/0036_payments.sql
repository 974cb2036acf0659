-- +goose Up

CREATE TABLE payments (
    id          BIGSERIAL PRIMARY KEY,
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    factory_id  BIGINT NOT NULL REFERENCES factories (id),
    amount      BIGINT NOT NULL CHECK (amount > 0),
    purpose     TEXT NOT NULL,
    paid_on     TEXT NOT NULL,
    recorded_by BIGINT NOT NULL REFERENCES users (id),
    created_at  BIGINT NOT NULL,
    voided_at   BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX payments_by_project ON payments (project_id);
