-- +goose Up

-- A match in which every side shares first place is a draw, and nobody's win.
-- A side that was seated by mistake has no result, and so does not count.
UPDATE matches SET sheet = json_set(sheet, '$.draw', json(iif(
    status = 'finished' AND json_array_length(sheet, '$.totals')
        = json_array_length(sheet, '$.winners') + ifnull(json_array_length(sheet, '$.seated_by_mistake'), 0),
    'true', 'false'
)));

DROP TRIGGER result_added;
DROP TRIGGER result_removed;
DROP TRIGGER result_changed;

-- A drawn result is one in first place that is not won.
UPDATE results SET won = 0 WHERE match_n IN (SELECT match_n FROM results GROUP BY match_n HAVING max(place) = 1);

ALTER TABLE outings ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;

UPDATE outings SET wins = wins - drawn.times, draws = drawn.times
FROM (
    SELECT league_id, player_id, game, low_wins, played_on, count(*) AS times
    FROM results WHERE place = 1 AND NOT won GROUP BY league_id, player_id, game, low_wins, played_on
) AS drawn
WHERE (outings.league_id, outings.player_id, outings.game, outings.low_wins, outings.played_on)
    = (drawn.league_id, drawn.player_id, drawn.game, drawn.low_wins, drawn.played_on);

-- +goose StatementBegin
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO outings VALUES (
        new.league_id, new.player_id, new.game, new.low_wins, new.played_on,
        1, new.won, new.points, new.score, iif(new.low_wins, -new.score, new.score), 0, new.place = 1 AND NOT new.won
    ) ON CONFLICT DO UPDATE SET
        played = played + 1, wins = wins + new.won, draws = draws + excluded.draws,
        points = points + new.points, total = total + new.score,
        best = max(best, excluded.best), best_gone = best_gone AND excluded.best < best;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    DELETE FROM outings
    WHERE (league_id, player_id, game, low_wins, played_on, played)
        = (old.league_id, old.player_id, old.game, old.low_wins, old.played_on, 1);

    UPDATE outings SET
        played = played - 1, wins = wins - old.won, draws = draws - (old.place = 1 AND NOT old.won),
        points = points - old.points, total = total - old.score,
        best_gone = best_gone OR best = iif(old.low_wins, -old.score, old.score)
    WHERE (league_id, player_id, game, low_wins, played_on)
        = (old.league_id, old.player_id, old.game, old.low_wins, old.played_on);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER result_changed BEFORE UPDATE ON results BEGIN
    SELECT raise(ABORT, 'to keep the outings right, remove a result and add it again');
END;
-- +goose StatementEnd
