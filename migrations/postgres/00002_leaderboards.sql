-- +goose Up
-- One row for each player on a leaderboard. A lower sort_key is a better game.
CREATE TABLE entries (
    player_id   BIGINT NOT NULL REFERENCES players,
    leaderboard TEXT NOT NULL,
    sort_key    BIGINT NOT NULL,
    won_at      BIGINT NOT NULL,
    replay_id   TEXT NOT NULL,
    PRIMARY KEY (player_id, leaderboard)
);
CREATE INDEX entries_in_order ON entries (leaderboard, sort_key, won_at, player_id);

-- How many entries have sort_key >> shift = prefix.
CREATE TABLE entry_counts (
    leaderboard TEXT NOT NULL,
    shift       INTEGER NOT NULL,
    prefix      BIGINT NOT NULL,
    players     INTEGER NOT NULL,
    PRIMARY KEY (leaderboard, shift, prefix)
);
