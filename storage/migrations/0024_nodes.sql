-- +goose Up

CREATE TABLE nodes ( -- the servers that are running jobs
    id    TEXT PRIMARY KEY,
    beats BIGINT NOT NULL -- grows for as long as the node lives
);

CREATE TABLE backup_marks ( -- one for each daily backup, so that an archive shows which earlier ones it follows from
    mark TEXT PRIMARY KEY
);
