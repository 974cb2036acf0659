-- +goose Up

CREATE TABLE factory_answers ( -- what a factory has said; a later answer never overwrites an earlier one
    id          BIGSERIAL PRIMARY KEY,
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    round_id    BIGINT NOT NULL REFERENCES rounds (id),
    kind        TEXT NOT NULL CHECK (kind IN ('promised', 'quoted', 'photos', 'shipped', 'fixed', 'cannot', 'costs_more')),
    revision_id BIGINT REFERENCES revisions (id),
    quote_id    BIGINT REFERENCES quotes (id),
    promised    TEXT NOT NULL,
    tracking    TEXT NOT NULL,
    extra_fee   BIGINT NOT NULL CHECK (extra_fee >= 0), -- 0 when none was named
    note        TEXT NOT NULL,
    entered_by  BIGINT REFERENCES users (id), -- NULL when the factory entered it itself
    created_at  BIGINT NOT NULL,
    CHECK ((kind IN ('fixed', 'cannot', 'costs_more')) = (revision_id IS NOT NULL)),
    CHECK ((kind = 'quoted') = (quote_id IS NOT NULL))
);
CREATE INDEX factory_answers_by_project ON factory_answers (project_id);
