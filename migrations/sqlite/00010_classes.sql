-- +goose Up
-- A pupil who joined by nickname alone is a player of that class, with no password and no name to sign in by.
ALTER TABLE players ADD COLUMN pupil_of BIGINT;
CREATE INDEX players_by_class ON players (pupil_of) WHERE pupil_of IS NOT NULL;

CREATE TABLE classes (
    id              INTEGER PRIMARY KEY,
    teacher_id      BIGINT NOT NULL REFERENCES players,
    name            TEXT NOT NULL,
    code            TEXT NOT NULL UNIQUE,
    closed          BOOLEAN NOT NULL DEFAULT FALSE, -- to new pupils
    archived        BOOLEAN NOT NULL DEFAULT FALSE,
    deleted         BOOLEAN NOT NULL DEFAULT FALSE, -- out of sight, and being erased
    hides_par       BOOLEAN NOT NULL DEFAULT FALSE,
    no_hints        BOOLEAN NOT NULL DEFAULT FALSE,
    no_clock        BOOLEAN NOT NULL DEFAULT FALSE,
    has_leaderboard BOOLEAN NOT NULL DEFAULT FALSE,
    reveals_par     BOOLEAN NOT NULL DEFAULT FALSE, -- in the summary
    version         BIGINT NOT NULL DEFAULT 0,      -- raised by every change but a click
    created_at      BIGINT NOT NULL,
    used_at         BIGINT NOT NULL
);
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE INDEX classes_by_use ON classes (used_at);
CREATE INDEX classes_being_deleted ON classes (teacher_id) WHERE deleted;

CREATE TABLE tasks (
    id       INTEGER PRIMARY KEY,
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    place    INTEGER NOT NULL, -- from 1, with no gaps
    puzzle   TEXT NOT NULL
);
CREATE INDEX tasks_by_class ON tasks (class_id, place);

CREATE TABLE pupils (
    id        INTEGER PRIMARY KEY,
    class_id  BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL,
    code      TEXT UNIQUE, -- in the clear, for the teacher to print; NULL for a player with an account
    used_at   BIGINT NOT NULL,
    UNIQUE (class_id, name_key),
    UNIQUE (player_id, class_id)
);
CREATE INDEX pupils_by_use ON pupils (used_at);

-- The sum of a pupil's won and ended games of a task, so that a roster reads no more of them.
CREATE TABLE work (
    pupil_id BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task_id  BIGINT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    figures  TEXT NOT NULL, -- store.Work's fields in one column, since ten thousand rows of columns are slow to read
    PRIMARY KEY (pupil_id, task_id)
) WITHOUT ROWID;
CREATE INDEX work_by_task ON work (task_id);

-- A browser that a pupil has left may still upload the games that were waiting on it.
CREATE TABLE handovers (
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    made_at    BIGINT NOT NULL,
    PRIMARY KEY (session_id, player_id)
);
CREATE INDEX handovers_by_player ON handovers (player_id);

ALTER TABLE games ADD COLUMN task_id BIGINT REFERENCES tasks ON DELETE CASCADE;
CREATE INDEX games_by_task ON games (task_id, finished_at) WHERE task_id IS NOT NULL;
