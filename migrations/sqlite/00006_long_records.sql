-- +goose Up
-- A win, a removal and a player's own page find a few games by these, however many the player has.
CREATE INDEX games_ranked_by_time ON games (player_id, puzzle, finished_at)
    WHERE player_id IS NOT NULL AND finished_at > 0 AND unranked = '';
CREATE INDEX games_ranked_by_score ON games (player_id, puzzle, score, won_at)
    WHERE player_id IS NOT NULL AND won_at > 0 AND unranked = '';
CREATE INDEX games_removed ON games (player_id, puzzle, score) WHERE unranked = 'removed';
-- A streak and a first finish pass over later tries.
CREATE INDEX games_first_by_player ON games (player_id, puzzle, won_at, unranked)
    WHERE player_id IS NOT NULL AND won_at > 0 AND unranked <> 'not-first';
CREATE INDEX games_first_by_session ON games (session_id, puzzle, won_at, unranked)
    WHERE session_id IS NOT NULL AND won_at > 0 AND unranked <> 'not-first';
-- A history's whole order is in its index, so that no plan needs to sort.
DROP INDEX games_by_player;
DROP INDEX games_by_session;
CREATE INDEX games_by_player ON games (player_id, finished_at, replay_id) WHERE player_id IS NOT NULL;
CREATE INDEX games_by_session ON games (session_id, finished_at, replay_id) WHERE session_id IS NOT NULL;

-- A player whose entries are still being withdrawn, or entered again from before a moment of their history.
CREATE TABLE reranks (
    player_id   BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    finished_at BIGINT NOT NULL,
    replay_id   TEXT NOT NULL
);

-- A removed score whose copies are still being removed.
CREATE TABLE removals (
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    replay_id TEXT NOT NULL,
    PRIMARY KEY (player_id, replay_id)
);

-- A player's ranked wins of a puzzle that ranks by best game. Triggers count a
-- win in, so that the totals also hold while an older release is writing.
CREATE TABLE totals (
    player_id    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle       TEXT NOT NULL,
    games        INTEGER NOT NULL,
    fewest_moves INTEGER NOT NULL,
    fastest_ms   BIGINT NOT NULL,
    PRIMARY KEY (player_id, puzzle)
) WITHOUT ROWID;

INSERT INTO totals
SELECT player_id, puzzle, COUNT(*), MIN(moves), MIN(ms) FROM games
WHERE player_id IS NOT NULL AND finished_at > 0 AND unranked = '' AND ranking = '' GROUP BY player_id, puzzle;

-- +goose StatementBegin
CREATE TRIGGER count_inserted_win AFTER INSERT ON games
WHEN NEW.player_id IS NOT NULL AND NEW.finished_at > 0 AND NEW.unranked = '' AND NEW.ranking = ''
BEGIN
    INSERT INTO totals VALUES (NEW.player_id, NEW.puzzle, 1, NEW.moves, NEW.ms)
    ON CONFLICT (player_id, puzzle) DO UPDATE SET games = totals.games + excluded.games,
        fewest_moves = MIN(totals.fewest_moves, excluded.fewest_moves), fastest_ms = MIN(totals.fastest_ms, excluded.fastest_ms);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER count_updated_win AFTER UPDATE OF player_id, finished_at ON games
WHEN (OLD.player_id IS NULL OR OLD.finished_at = 0)
    AND NEW.player_id IS NOT NULL AND NEW.finished_at > 0 AND NEW.unranked = '' AND NEW.ranking = ''
BEGIN
    INSERT INTO totals VALUES (NEW.player_id, NEW.puzzle, 1, NEW.moves, NEW.ms)
    ON CONFLICT (player_id, puzzle) DO UPDATE SET games = totals.games + excluded.games,
        fewest_moves = MIN(totals.fewest_moves, excluded.fewest_moves), fastest_ms = MIN(totals.fastest_ms, excluded.fastest_ms);
END;
-- +goose StatementEnd
