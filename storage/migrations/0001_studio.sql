-- Written in PostgreSQL's dialect and run on SQLite too. Times are Unix milliseconds, 0 for "not yet".
-- Dates are YYYY-MM-DD in the studio's zone, money is in fen, and a subject is a code such as P-12.

-- +goose Up

CREATE TABLE users (
    id             BIGSERIAL PRIMARY KEY,
    name           TEXT NOT NULL CHECK (name <> ''),
    roles          TEXT NOT NULL,
    feishu_open_id TEXT NOT NULL DEFAULT '',
    active         BOOLEAN NOT NULL DEFAULT TRUE,
    created_at     BIGINT NOT NULL
);
CREATE UNIQUE INDEX users_by_open_id ON users (feishu_open_id) WHERE feishu_open_id <> '';

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users (id),
    agent      TEXT NOT NULL,
    team       BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    revoked_at BIGINT NOT NULL DEFAULT 0,
    CHECK (agent <> '' OR NOT team)
);

CREATE TABLE one_time_codes (
    hash       TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL CHECK (purpose IN ('signin', 'admin')),
    user_id    BIGINT REFERENCES users (id),
    expires_at BIGINT NOT NULL,
    used_at    BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE signing_keys (
    id     TEXT PRIMARY KEY,
    secret BYTEA NOT NULL
);

CREATE TABLE settings (
    id   BIGINT PRIMARY KEY CHECK (id = 1),
    body TEXT NOT NULL
);

CREATE TABLE receipts (
    caller      TEXT NOT NULL,
    action      TEXT NOT NULL,
    request_key TEXT NOT NULL,
    input_hash  TEXT NOT NULL,
    reply       TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (caller, action, request_key)
);

CREATE TABLE confirmations (
    id         TEXT PRIMARY KEY,
    user_id    BIGINT REFERENCES users (id), -- NULL when a team agent asked, and anyone may answer
    action     TEXT NOT NULL,
    input      TEXT NOT NULL,
    summary    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    version    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    settled_at BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE history (
    id         BIGSERIAL PRIMARY KEY,
    subject    TEXT NOT NULL,
    topic      TEXT NOT NULL,
    actor      TEXT NOT NULL,
    action     TEXT NOT NULL,
    summary    TEXT NOT NULL,
    from_stage TEXT NOT NULL,
    to_stage   TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX history_by_subject ON history (subject, id);

CREATE TABLE audit_log (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT REFERENCES users (id),
    actor      TEXT NOT NULL,
    via        TEXT NOT NULL,
    action     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    input      TEXT NOT NULL,
    summary    TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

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

CREATE TABLE page_links (
    id         BIGSERIAL PRIMARY KEY,
    page       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    creator    TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    revoked_at BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE notices (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT REFERENCES users (id),
    chat_id    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    page       TEXT NOT NULL,
    body       TEXT NOT NULL,
    once_key   TEXT NOT NULL,
    batch      TEXT NOT NULL DEFAULT '',
    status     TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'sent', 'failed', 'skipped')),
    failure    TEXT NOT NULL DEFAULT '',
    created_at BIGINT NOT NULL,
    settled_at BIGINT NOT NULL DEFAULT 0,
    CHECK ((user_id IS NULL) <> (chat_id = ''))
);
CREATE UNIQUE INDEX notices_once ON notices (user_id, once_key) WHERE once_key <> '';
CREATE INDEX notices_pending ON notices (user_id, chat_id) WHERE status = 'pending';

CREATE TABLE inspirations (
    id          BIGSERIAL PRIMARY KEY,
    title       TEXT NOT NULL CHECK (title <> ''),
    note        TEXT NOT NULL,
    url         TEXT NOT NULL,
    tags        TEXT NOT NULL, -- one a line
    verdict     TEXT NOT NULL DEFAULT 'undecided' CHECK (verdict IN ('undecided', 'kept', 'dropped')),
    remark      TEXT NOT NULL DEFAULT '',
    search_text TEXT NOT NULL,
    author_id   BIGINT REFERENCES users (id), -- NULL when a team agent captured it
    author      TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    deleted_at  BIGINT NOT NULL DEFAULT 0
);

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

CREATE TABLE generations (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    prompt       TEXT NOT NULL CHECK (prompt <> ''),
    wanted       BIGINT NOT NULL CHECK (wanted > 0),
    model        TEXT NOT NULL,
    status       TEXT NOT NULL CHECK (status IN
        ('awaiting_upload', 'queued', 'running', 'done', 'partly_done', 'failed', 'cancelled')),
    failure      TEXT NOT NULL DEFAULT '',
    requested_by BIGINT NOT NULL REFERENCES users (id),
    created_at   BIGINT NOT NULL
);
CREATE INDEX generations_by_project ON generations (project_id);

CREATE TABLE concepts (
    id            BIGSERIAL PRIMARY KEY,
    project_id    BIGINT NOT NULL REFERENCES projects (id),
    number        BIGINT NOT NULL,
    generation_id BIGINT REFERENCES generations (id),
    asset_id      BIGINT NOT NULL REFERENCES assets (id),
    verdict       TEXT NOT NULL DEFAULT 'undecided' CHECK (verdict IN ('undecided', 'kept', 'dropped')),
    note          TEXT NOT NULL DEFAULT '',
    selected      BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    BIGINT NOT NULL,
    UNIQUE (project_id, number),
    CHECK (NOT selected OR verdict = 'kept')
);
CREATE UNIQUE INDEX concepts_one_selected ON concepts (project_id) WHERE selected;

CREATE TABLE briefs (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    version      BIGINT NOT NULL,
    concept_id   BIGINT REFERENCES concepts (id),
    spec         TEXT NOT NULL, -- JSON
    carried_in   BOOLEAN NOT NULL,
    discarded    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at   BIGINT NOT NULL,
    confirmed_by BIGINT REFERENCES users (id),
    confirmed_at BIGINT NOT NULL DEFAULT 0,
    UNIQUE (project_id, version),
    CHECK ((confirmed_by IS NULL) = (confirmed_at = 0)),
    CHECK (NOT discarded OR confirmed_at = 0)
);
CREATE UNIQUE INDEX briefs_one_draft ON briefs (project_id) WHERE confirmed_at = 0 AND NOT discarded;

CREATE TABLE model_notes ( -- a delivery of model files, or a remark on the model
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    brief_id   BIGINT NOT NULL REFERENCES briefs (id),
    delivery   BOOLEAN NOT NULL,
    body       TEXT NOT NULL,
    author_id  BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX model_notes_by_project ON model_notes (project_id);

CREATE TABLE factories (
    id       BIGSERIAL PRIMARY KEY,
    name     TEXT NOT NULL CHECK (name <> ''),
    name_key TEXT NOT NULL UNIQUE, -- the name without case, width or spaces
    contact  TEXT NOT NULL DEFAULT '',
    phone    TEXT NOT NULL DEFAULT '',
    address  TEXT NOT NULL DEFAULT ''
);

CREATE TABLE quotes (
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    factory_id BIGINT NOT NULL REFERENCES factories (id),
    brief_id   BIGINT NOT NULL REFERENCES briefs (id),
    sample_fee BIGINT CHECK (sample_fee >= 0),
    mould_fee  BIGINT CHECK (mould_fee >= 0),
    unit_price BIGINT CHECK (unit_price >= 0),
    terms      TEXT NOT NULL, -- JSON
    created_at BIGINT NOT NULL
);
CREATE INDEX quotes_by_project ON quotes (project_id);

CREATE TABLE sample_tasks (
    id         BIGSERIAL PRIMARY KEY,
    project_id BIGINT NOT NULL REFERENCES projects (id),
    factory_id BIGINT NOT NULL REFERENCES factories (id),
    status     TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'closed', 'cancelled')),
    note       TEXT NOT NULL,
    placed_by  BIGINT NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX sample_tasks_by_project ON sample_tasks (project_id);
CREATE UNIQUE INDEX sample_tasks_one_open ON sample_tasks (project_id, factory_id) WHERE status = 'open';

CREATE TABLE rounds (
    id          BIGSERIAL PRIMARY KEY,
    project_id  BIGINT NOT NULL REFERENCES projects (id),
    task_id     BIGINT NOT NULL REFERENCES sample_tasks (id),
    number      BIGINT NOT NULL CHECK (number > 0),
    brief_id    BIGINT NOT NULL REFERENCES briefs (id),
    sample_type TEXT NOT NULL,
    sign_off    BOOLEAN NOT NULL,
    due         TEXT NOT NULL,
    details     TEXT NOT NULL DEFAULT '{}', -- JSON
    status      TEXT NOT NULL DEFAULT 'making' CHECK (status IN ('making', 'received', 'passed', 'sent_back')),
    superseded  BOOLEAN NOT NULL DEFAULT FALSE,
    created_at  BIGINT NOT NULL,
    received_at BIGINT NOT NULL DEFAULT 0,
    decided_by  BIGINT REFERENCES users (id),
    decided_at  BIGINT NOT NULL DEFAULT 0,
    UNIQUE (task_id, number),
    CHECK ((status IN ('passed', 'sent_back')) = (decided_by IS NOT NULL)),
    CHECK ((status = 'making') = (received_at = 0))
);
CREATE INDEX rounds_by_project ON rounds (project_id);
CREATE UNIQUE INDEX rounds_one_open ON rounds (task_id) WHERE status IN ('making', 'received') AND NOT superseded;

CREATE TABLE revisions (
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    task_id      BIGINT NOT NULL REFERENCES sample_tasks (id),
    number       BIGINT NOT NULL,
    raised_round BIGINT NOT NULL,
    body         TEXT NOT NULL CHECK (body <> ''),
    details      TEXT NOT NULL, -- JSON
    blocking     BOOLEAN NOT NULL,
    status       TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'reported_fixed', 'fixed', 'waived')),
    reason       TEXT NOT NULL DEFAULT '',
    author_id    BIGINT NOT NULL REFERENCES users (id),
    settled_by   BIGINT REFERENCES users (id),
    created_at   BIGINT NOT NULL,
    sent_at      BIGINT NOT NULL DEFAULT 0,
    deleted_at   BIGINT NOT NULL DEFAULT 0,
    UNIQUE (task_id, number),
    FOREIGN KEY (task_id, raised_round) REFERENCES rounds (task_id, number),
    CHECK (status <> 'waived' OR reason <> '')
);
CREATE INDEX revisions_by_project ON revisions (project_id);

CREATE TABLE approvals ( -- the brief, round and quote never change; the two JSON columns freeze what could
    id           BIGSERIAL PRIMARY KEY,
    project_id   BIGINT NOT NULL REFERENCES projects (id),
    round_id     BIGINT NOT NULL REFERENCES rounds (id),
    quote_id     BIGINT REFERENCES quotes (id),
    revisions    TEXT NOT NULL,
    chain        TEXT NOT NULL,
    note         TEXT NOT NULL,
    status       TEXT NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'approved', 'rejected', 'withdrawn', 'voided')),
    reason       TEXT NOT NULL DEFAULT '',
    submitted_by BIGINT NOT NULL REFERENCES users (id),
    submitted_at BIGINT NOT NULL,
    CHECK (status <> 'rejected' OR reason <> '')
);
CREATE INDEX approvals_by_project ON approvals (project_id);
CREATE UNIQUE INDEX approvals_one_live ON approvals (project_id) WHERE status IN ('pending', 'approved');

CREATE TABLE approval_decisions (
    approval_id BIGINT NOT NULL REFERENCES approvals (id),
    level       BIGINT NOT NULL CHECK (level > 0),
    user_id     BIGINT NOT NULL REFERENCES users (id),
    approved    BOOLEAN NOT NULL,
    comment     TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (approval_id, level),
    UNIQUE (approval_id, user_id)
);
