-- +goose Up

-- A best score cannot be subtracted, and looking for the next best as each result goes takes the square
-- of their number. So the outing is only marked. While it is, its best is no more than an upper limit,
-- and a reader takes the true one from the results.
ALTER TABLE outings ADD COLUMN best_gone INTEGER NOT NULL DEFAULT 0;

DROP TRIGGER result_added;
DROP TRIGGER result_removed;

-- +goose StatementBegin
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO outings VALUES (
        new.league_id, new.player_id, new.game, new.low_wins, new.played_on,
        1, new.won, new.points, new.score, iif(new.low_wins, -new.score, new.score), 0
    ) ON CONFLICT DO UPDATE SET
        played = played + 1, wins = wins + new.won, points = points + new.points, total = total + new.score,
        best = max(best, excluded.best), best_gone = best_gone AND excluded.best < best;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    DELETE FROM outings
    WHERE (league_id, player_id, game, low_wins, played_on, played)
        = (old.league_id, old.player_id, old.game, old.low_wins, old.played_on, 1);

    UPDATE outings SET
        played = played - 1, wins = wins - old.won, points = points - old.points, total = total - old.score,
        best_gone = best_gone OR best = iif(old.low_wins, -old.score, old.score)
    WHERE (league_id, player_id, game, low_wins, played_on)
        = (old.league_id, old.player_id, old.game, old.low_wins, old.played_on);
END;
-- +goose StatementEnd
