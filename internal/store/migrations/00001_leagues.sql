-- A released migration is never edited: add the next number instead.
-- Times are RFC 3339 in UTC and dates are YYYY-MM-DD, so both sort as text.
-- Ids are unique within a league, so a restored league keeps its own.
-- "folded" is a name as names are compared; SQLite's lower() knows only ASCII.

-- +goose Up
CREATE TABLE leagues (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    timezone TEXT NOT NULL
) STRICT;

CREATE TABLE keys (
    hash       TEXT PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id         TEXT NOT NULL,
    role       TEXT NOT NULL,
    label      TEXT NOT NULL,
    match_id   TEXT NOT NULL, -- empty for the whole league
    expires_at TEXT NOT NULL, -- empty for never
    created_at TEXT NOT NULL,
    UNIQUE (league_id, id)
) STRICT;

CREATE TABLE players (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id        TEXT NOT NULL,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    archived  INTEGER NOT NULL,
    PRIMARY KEY (league_id, id),
    UNIQUE (league_id, folded)
) STRICT;

CREATE TABLE house_rules (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id        TEXT NOT NULL,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    game      TEXT NOT NULL,
    preset    TEXT NOT NULL,
    options   TEXT NOT NULL, -- JSON: only what differs from the preset
    PRIMARY KEY (league_id, id),
    UNIQUE (league_id, game, folded)
) STRICT;

CREATE TABLE seasons (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id        TEXT NOT NULL,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day  TEXT NOT NULL,
    game      TEXT NOT NULL, -- empty for all games
    ranking   TEXT NOT NULL, -- JSON
    closed    INTEGER NOT NULL,
    PRIMARY KEY (league_id, id),
    UNIQUE (league_id, folded)
) STRICT;

CREATE TABLE matches (
    n          INTEGER PRIMARY KEY,
    league_id  TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    id         TEXT NOT NULL,
    game       TEXT NOT NULL,
    played_on  TEXT NOT NULL,
    practice   INTEGER NOT NULL,
    status     TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    sides      TEXT NOT NULL, -- JSON: player ids by side, latecomers last
    import_key TEXT NOT NULL, -- what the spreadsheet said, hashed; else empty
    preset     TEXT NOT NULL,
    options    TEXT NOT NULL, -- JSON: every option, resolved
    sheet      TEXT NOT NULL, -- JSON
    UNIQUE (league_id, id)
) STRICT;
CREATE INDEX matches_by_date ON matches (league_id, played_on);

-- The log of a match. Rows are added and never erased.
CREATE TABLE changes (
    match_n         INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq             INTEGER NOT NULL,
    action          TEXT NOT NULL,
    entry           INTEGER NOT NULL, -- the seq that added the entry; 0 for an edit of the match
    body            TEXT NOT NULL,    -- JSON, or empty for a void
    old             TEXT NOT NULL,    -- JSON for an edit of the match, else empty
    player_id       TEXT NOT NULL,    -- the latecomer of a join, else empty
    idempotency_key TEXT NOT NULL,
    key_label       TEXT NOT NULL,
    at              TEXT NOT NULL,
    PRIMARY KEY (match_n, seq)
) STRICT, WITHOUT ROWID;

-- A row for each player in each finished match that is not practice. The key
-- is in the order that standings add up, so they need no sort and no lookup.
CREATE TABLE results (
    league_id TEXT NOT NULL,
    player_id TEXT NOT NULL,
    game      TEXT NOT NULL,
    low_wins  INTEGER NOT NULL,
    played_on TEXT NOT NULL,
    match_n   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side      INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (league_id, player_id, game, low_wins, played_on, match_n)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_match ON results (match_n);

CREATE TABLE rulings (
    n         INTEGER PRIMARY KEY,
    match_n   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    asked     TEXT NOT NULL, -- JSON
    ruling    TEXT NOT NULL, -- JSON
    key_label TEXT NOT NULL,
    at        TEXT NOT NULL
) STRICT;
CREATE INDEX rulings_by_match ON rulings (match_n);

-- What each idempotency key was used for. A receipt outlives its match, so that
-- a late retry cannot bring a deleted match back.
CREATE TABLE receipts (
    league_id TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    key       TEXT NOT NULL,
    request   TEXT NOT NULL, -- a hash of the method, path and body
    match_id  TEXT NOT NULL,
    entry     TEXT NOT NULL, -- JSON, or empty
    PRIMARY KEY (league_id, key)
) STRICT, WITHOUT ROWID;
