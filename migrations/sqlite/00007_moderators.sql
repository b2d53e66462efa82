-- +goose Up
ALTER TABLE players ADD COLUMN moderator BOOLEAN NOT NULL DEFAULT FALSE;

-- What moderators and the operator have done. Names are as they were then.
CREATE TABLE actions (
    id        BIGINT PRIMARY KEY,
    made_at   BIGINT NOT NULL,
    made_by   TEXT NOT NULL, -- a moderator's name, or empty for the operator
    kind      TEXT NOT NULL,
    player_id BIGINT REFERENCES players ON DELETE SET NULL,
    player    TEXT NOT NULL, -- this and the detail are emptied when the account is deleted
    detail    TEXT NOT NULL  -- a new name, or a replay's id
);
CREATE INDEX actions_in_order ON actions (made_at, id);
CREATE INDEX actions_by_player ON actions (player_id, made_at, id) WHERE player_id IS NOT NULL;
