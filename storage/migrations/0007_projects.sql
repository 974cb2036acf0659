-- +goose Up

CREATE TABLE projects (
    id          BIGSERIAL PRIMARY KEY,
    title       TEXT NOT NULL CHECK (title <> ''),
    description TEXT NOT NULL,
    stage       TEXT NOT NULL CHECK (stage IN
        ('collecting', 'concept', 'modeling', 'sampling', 'approval', 'approved', 'on_hold', 'cancelled')),
    held_from   TEXT NOT NULL DEFAULT '' CHECK (held_from IN ('', 'collecting', 'concept', 'modeling', 'sampling')),
    private     BOOLEAN NOT NULL,
    carried_in  BOOLEAN NOT NULL,
    launch      TEXT NOT NULL,
    chat_id     TEXT NOT NULL DEFAULT '',
    owner_id    BIGINT NOT NULL REFERENCES users (id),
    created_at  BIGINT NOT NULL,
    moved_at    BIGINT NOT NULL,
    CHECK ((stage = 'on_hold') = (held_from <> ''))
);
CREATE INDEX projects_by_stage ON projects (stage);

CREATE TABLE project_members (
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    user_id     BIGINT NOT NULL REFERENCES users (id),
    as_approver BOOLEAN NOT NULL, -- let in by a submission, and only while an approver
    PRIMARY KEY (project_id, user_id, as_approver)
);

CREATE TABLE project_inspirations (
    project_id     BIGINT NOT NULL REFERENCES projects (id),
    inspiration_id BIGINT NOT NULL REFERENCES inspirations (id),
    PRIMARY KEY (project_id, inspiration_id)
);
CREATE INDEX project_inspirations_by_inspiration ON project_inspirations (inspiration_id);
