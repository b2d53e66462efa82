-- +goose Up
-- Times are milliseconds since 1970, with 0 for "not yet".
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    banned        BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    BIGINT NOT NULL
);

CREATE TABLE sessions (
    id             INTEGER PRIMARY KEY,
    token_hash     TEXT NOT NULL UNIQUE,
    player_id      BIGINT REFERENCES players ON DELETE CASCADE,
    last_player_id BIGINT REFERENCES players ON DELETE SET NULL,
    adopts_games   BOOLEAN NOT NULL DEFAULT FALSE,
    expires_at     BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX sessions_by_last_player ON sessions (last_player_id) WHERE last_player_id IS NOT NULL;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- No index covers a column that an ordinary click changes.
CREATE TABLE games (
    id            TEXT PRIMARY KEY,
    session_id    BIGINT REFERENCES sessions ON DELETE CASCADE,
    player_id     BIGINT REFERENCES players ON DELETE CASCADE,
    puzzle        TEXT NOT NULL,
    version       BIGINT NOT NULL,
    assisted      BOOLEAN NOT NULL,
    created_at    BIGINT NOT NULL,
    first_lift_at BIGINT NOT NULL, -- when the server received the first lift
    started_at    BIGINT NOT NULL, -- when it was made
    played_at     BIGINT NOT NULL, -- when the last input was made
    ms            BIGINT NOT NULL, -- the last input's time since the first lift
    finished_at   BIGINT NOT NULL, -- when the win was made
    won_at        BIGINT NOT NULL, -- when the server received it
    replay_id     TEXT,
    moves         INTEGER NOT NULL,
    par           INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    server_timed  BOOLEAN NOT NULL,
    unranked      TEXT NOT NULL,
    log           TEXT NOT NULL,
    recent_gaps   TEXT NOT NULL,
    CHECK ((session_id IS NULL) <> (player_id IS NULL))
);
CREATE INDEX games_by_session ON games (session_id, finished_at) WHERE session_id IS NOT NULL;
CREATE INDEX games_by_player ON games (player_id, finished_at) WHERE player_id IS NOT NULL;
CREATE INDEX games_by_player_puzzle ON games (player_id, puzzle, finished_at) WHERE player_id IS NOT NULL;
CREATE INDEX games_by_session_puzzle ON games (session_id, puzzle, finished_at) WHERE session_id IS NOT NULL;
CREATE INDEX games_unfinished ON games (created_at) WHERE finished_at = 0;
CREATE UNIQUE INDEX games_by_replay ON games (replay_id) WHERE replay_id IS NOT NULL;

-- Older gaps between inputs move here, so that a click never rewrites them.
CREATE TABLE game_gaps (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    up_to   INTEGER NOT NULL, -- the log's length when they moved
    gaps    TEXT NOT NULL,
    PRIMARY KEY (game_id, up_to)
);

CREATE TABLE throttles (
    key_hash TEXT PRIMARY KEY,
    attempts INTEGER NOT NULL,
    ends_at  BIGINT NOT NULL
);
CREATE INDEX throttles_by_end ON throttles (ends_at);
