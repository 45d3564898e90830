-- +goose Up

-- A key for one match or night ends with the key that made it. Empty for any other key, and where the maker is not known.
ALTER TABLE keys ADD COLUMN maker_id TEXT NOT NULL DEFAULT '';
