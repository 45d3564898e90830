-- +goose Up

-- The entry that an added one was put just ahead of. It is 0 for one that went last, and for every other change.
ALTER TABLE changes ADD COLUMN before_entry INTEGER NOT NULL DEFAULT 0;
