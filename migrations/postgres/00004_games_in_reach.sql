-- +goose Up
-- When the latest move or Restart was made: 0 if there is none, and NULL if only played_at tells.
ALTER TABLE games ADD COLUMN moved_at BIGINT;
-- Restart or Discard ended it, and no move has arrived since.
ALTER TABLE games ADD COLUMN ended BOOLEAN NOT NULL DEFAULT FALSE;
-- For a copy, the game that it and any copies between them went on from.
ALTER TABLE games ADD COLUMN origin TEXT;
-- How the puzzle's leaderboards choose among a player's wins.
ALTER TABLE games ADD COLUMN ranking TEXT NOT NULL DEFAULT '';
-- When the first hint was shown, where a first finish depends on it.
ALTER TABLE games ADD COLUMN hinted_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;

UPDATE games SET ranking = 'first-finish' WHERE puzzle LIKE 'daily/%';

-- Restart was not recorded, so a superseded game may have been given up. It is listed, but not offered.
UPDATE games SET moved_at = 0 WHERE finished_at = 0 AND (
    EXISTS (SELECT 1 FROM games AS later
        WHERE later.player_id = games.player_id AND later.puzzle = games.puzzle AND later.played_at > games.played_at)
    OR EXISTS (SELECT 1 FROM games AS later
        WHERE later.session_id = games.session_id AND later.puzzle = games.puzzle AND later.played_at > games.played_at));
