-- +goose Up

-- A large change is stored in many short writes, so that other leagues' writes go between them.
-- Until the last, its league has a row here that says how to make it whole again.
CREATE TABLE jobs (
    league_id TEXT PRIMARY KEY REFERENCES leagues ON DELETE CASCADE,
    task      TEXT NOT NULL, -- remove_league, remove_import or merge_player
    subject   TEXT NOT NULL, -- the id of the import, or of the player who goes
    target    TEXT NOT NULL  -- the id of the player who stays
) STRICT;

INSERT INTO jobs SELECT id, 'remove_league', '', '' FROM unfinished_leagues;
DROP TABLE unfinished_leagues;
