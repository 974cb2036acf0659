-- +goose Up

-- The row of a spreadsheet that an inspiration or a project came from, so that no copy of that row adds it again.
CREATE TABLE imported_rows (
    subject  TEXT PRIMARY KEY, -- the code of the inspiration or the project
    identity TEXT NOT NULL,    -- a hash of the cells that say which thing it is
    details  TEXT NOT NULL     -- a hash of the other cells and the pictures
);
