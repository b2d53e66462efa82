-- +goose Up
-- A guest has no totals and no entries, so their stars and their best game are found by these.
CREATE INDEX games_of_guest_by_moves ON games (session_id, puzzle, moves)
    WHERE session_id IS NOT NULL AND moves > 0 AND unranked = '';
CREATE INDEX games_of_guest_by_score ON games (session_id, puzzle, score)
    WHERE session_id IS NOT NULL AND score > 0 AND unranked = '';
