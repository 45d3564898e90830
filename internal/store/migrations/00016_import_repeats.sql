-- +goose Up

-- JSON: the ids of the earlier imports that its file had all of, as a file that grows week by week does.
ALTER TABLE imports ADD COLUMN repeats TEXT NOT NULL DEFAULT '[]';
