-- +goose Up

-- What each idempotency key was used for. A receipt outlives what it made, so that a late retry cannot bring that back.
-- Keys are random, so the wide rows are appended, and only the narrow index is written all over.
CREATE TABLE appended_receipts (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    key       TEXT NOT NULL, -- without its quotes
    request   TEXT NOT NULL, -- a hash of the method, path and body
    subject   TEXT NOT NULL, -- the id of what a retry reads afresh, or empty
    reply     TEXT NOT NULL  -- JSON that a retry is given as it is, or empty
) STRICT;

-- Format 1 kept the quotes of a key that was sent in them.
INSERT INTO appended_receipts
SELECT league_id,
    iif(
        key GLOB '"?*"' AND replace(replace(inside, '\\', ''), '\"', '') NOT GLOB '*["\]*',
        replace(replace(inside, '\"', '"'), '\\', '\'),
        key
    ),
    request, match_id, entry
FROM (SELECT *, substr(key, 2, length(key) - 2) AS inside FROM receipts);

DROP TABLE receipts;
ALTER TABLE appended_receipts RENAME TO receipts;

-- It is not unique, since format 1 let a key's two spellings stand for two requests.
CREATE INDEX receipts_by_key ON receipts (league_id, key);
