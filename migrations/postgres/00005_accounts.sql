-- +goose Up
-- A deleted account has lost its name and secrets. Its row goes after its games.
ALTER TABLE players ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX players_being_deleted ON players (id) WHERE deleted;

-- A token that its session has just given up. The next one is derived from it and the seed.
CREATE TABLE retired_tokens (
    token_hash TEXT PRIMARY KEY,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seed       TEXT NOT NULL,
    made_at    BIGINT NOT NULL
);
CREATE INDEX retired_tokens_by_session ON retired_tokens (session_id);

-- The latest form that a token's holder sent, so that a repeat changes nothing.
CREATE TABLE receipts (
    token_hash TEXT PRIMARY KEY,
    form       TEXT NOT NULL,
    digest     TEXT NOT NULL, -- of its fields, keyed by the token
    seed       TEXT NOT NULL, -- with the token, it gives any secret that the form made
    made_at    BIGINT NOT NULL
);

-- A guest's wins that are still to join an account: those with since < won_at <= up_to.
CREATE TABLE adoptions (
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    since      BIGINT NOT NULL,
    up_to      BIGINT NOT NULL,
    PRIMARY KEY (session_id, up_to)
);
CREATE INDEX games_won_by_guests ON games (session_id, won_at, id) WHERE session_id IS NOT NULL AND won_at > 0;
