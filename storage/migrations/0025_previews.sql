-- +goose Up

-- Stored content whose previews can be made better: long pictures, HEIC, which may be transparent,
-- and files of no known type, which may be AVIF. A job works through them.
CREATE TABLE preview_backlog (
    hash TEXT NOT NULL PRIMARY KEY
);
INSERT INTO preview_backlog (hash)
SELECT DISTINCT hash FROM assets
WHERE width * 9 > height * 20 OR height * 9 > width * 20
    OR media_type IN ('image/heic', 'image/heif', 'application/octet-stream');

-- What a guest gets in place of a file with no preview. It is made when first asked for, and can be made again.
CREATE TABLE guest_copies (
    hash      TEXT NOT NULL PRIMARY KEY,
    copy_hash TEXT NOT NULL -- the same when the file holds no position; empty when that cannot be told
);
