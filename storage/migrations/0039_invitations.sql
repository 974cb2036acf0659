-- +goose Up

CREATE TABLE invitations ( -- an outsider's one purpose; their guest link has its code in page_links.task
    id          BIGSERIAL PRIMARY KEY,
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    purpose     TEXT NOT NULL CHECK (purpose IN ('model', 'quote', 'review')),
    name        TEXT NOT NULL, -- a modeler's or a licensor's
    factory_id  BIGINT REFERENCES factories (id),
    note        TEXT NOT NULL, -- written for the guest
    with_model  BOOLEAN NOT NULL, -- whether a factory that is asked to quote gets the model
    basis       TEXT NOT NULL, -- JSON: the brief and the model as they stood
    invited_by  BIGINT NOT NULL REFERENCES users (id),
    created_at  BIGINT NOT NULL,
    answer      TEXT NOT NULL DEFAULT '' CHECK (answer IN ('', 'promised', 'quoted', 'declined', 'approved', 'sent_back')),
    promised    TEXT NOT NULL DEFAULT '',
    comment     TEXT NOT NULL DEFAULT '', -- written by the guest
    remarks     TEXT NOT NULL DEFAULT '[]', -- JSON: a licensor's, with their pins
    answered_at BIGINT NOT NULL DEFAULT 0,
    ended_at    BIGINT NOT NULL DEFAULT 0,
    CHECK ((purpose = 'quote') = (factory_id IS NOT NULL)),
    CHECK ((purpose = 'quote') = (name = ''))
);
CREATE INDEX invitations_by_project ON invitations (project_id);

-- What came through an invitation. Such a delivery's author_id is the colleague who invited its modeler.
ALTER TABLE model_notes ADD COLUMN invitation_id BIGINT REFERENCES invitations (id);
ALTER TABLE quotes ADD COLUMN invitation_id BIGINT REFERENCES invitations (id);
ALTER TABLE sign_off_requests ADD COLUMN invitation_id BIGINT REFERENCES invitations (id);
