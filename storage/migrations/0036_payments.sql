-- +goose Up

CREATE TABLE payments (
    id          BIGSERIAL PRIMARY KEY,
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    factory_id  BIGINT NOT NULL REFERENCES factories (id),
    amount      BIGINT NOT NULL CHECK (amount > 0), -- in fen
    purpose     TEXT NOT NULL,
    paid_on     TEXT NOT NULL,
    recorded_by BIGINT NOT NULL REFERENCES users (id),
    created_at  BIGINT NOT NULL,
    voided_at   BIGINT NOT NULL DEFAULT 0,
    voided_by   BIGINT REFERENCES users (id),
    void_reason TEXT NOT NULL DEFAULT ''
);
CREATE INDEX payments_by_project ON payments (project_id);

-- A unit price may be finer than a fen, so it is now in ten-thousandths of a yuan.
UPDATE quotes SET unit_price = unit_price * 100;
