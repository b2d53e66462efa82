-- +goose Up
-- One row, about the database itself.
CREATE TABLE site (
    id         TEXT PRIMARY KEY, -- in the name of its cookie
    swept_at   BIGINT NOT NULL,
    held_until BIGINT NOT NULL   -- nobody's data expires before this
);
-- A session expires 90 days after its last visit, so the latest tells when the database was last in use.
INSERT INTO site SELECT SUBSTR(MD5(RANDOM()::text), 1, 8), COALESCE(MAX(expires_at) - 7776000000, 0), 0 FROM sessions;

-- The random ids of deleted players and tasks. A device drops their games, and keeps those of an id that is merely unknown.
CREATE TABLE deleted_ids (id BIGINT PRIMARY KEY);
-- +goose StatementBegin
CREATE FUNCTION note_deleted_id() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deleted_ids VALUES (OLD.id) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER note_deleted_player AFTER DELETE ON players FOR EACH ROW EXECUTE FUNCTION note_deleted_id();
CREATE TRIGGER note_deleted_task AFTER DELETE ON tasks FOR EACH ROW EXECUTE FUNCTION note_deleted_id();

-- A renamed player still signs in by these, and nobody else can have them.
CREATE TABLE former_names (
    name_key  TEXT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX former_names_by_player ON former_names (player_id);

-- Its player has been shown the rename or the removal.
ALTER TABLE actions ADD COLUMN told BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX actions_untold ON actions (player_id) WHERE NOT told AND kind IN ('rename', 'remove-score');

-- A player has answered for the guest games that a browser had by a moment.
CREATE TABLE guest_answers (
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    up_to      BIGINT NOT NULL,
    PRIMARY KEY (session_id, player_id)
);
CREATE INDEX guest_answers_by_player ON guest_answers (player_id);

DELETE FROM handovers;

-- Class work has no score, and a pause in it counts for two minutes at most.
UPDATE games SET score = 0, ms = (SELECT COALESCE(SUM(LEAST(gap::bigint, 120000)), 0) FROM unnest(string_to_array(
    RTRIM(COALESCE((SELECT STRING_AGG(gaps, '') FROM game_gaps WHERE game_id = games.id), '') || recent_gaps), ' ')) AS gap)
WHERE task_id IS NOT NULL AND finished_at > 0;

-- So each pupil's work is summed up again.
UPDATE work SET figures = (
    SELECT CONCAT_WS(' ', work.task_id, COUNT(*), COUNT(*) FILTER (WHERE assisted), COALESCE(MAX(played_at), 0))
    FROM games JOIN pupils ON pupils.player_id = games.player_id
    WHERE pupils.id = work.pupil_id AND games.puzzle = 'task/' || work.task_id AND (finished_at > 0 OR ended AND (log <> '' OR assisted))
) || ' ' || COALESCE((
    SELECT CONCAT_WS(' ', moves, ms, CASE WHEN assisted THEN 1 ELSE 0 END, replay_id)
    FROM games JOIN pupils ON pupils.player_id = games.player_id
    WHERE pupils.id = work.pupil_id AND games.puzzle = 'task/' || work.task_id AND finished_at > 0
    ORDER BY assisted, moves, ms LIMIT 1
), '0 0 0 ');
