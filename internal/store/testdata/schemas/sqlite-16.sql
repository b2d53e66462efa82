-- Schema 16 on SQLite. A released dump never changes.
PRAGMA foreign_keys=OFF;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2026-12-25 07:30:45');
INSERT INTO goose_db_version VALUES(2,1,1,'2026-12-25 07:30:45');
INSERT INTO goose_db_version VALUES(3,2,1,'2026-12-25 07:30:45');
INSERT INTO goose_db_version VALUES(4,3,1,'2026-12-25 07:30:45');
INSERT INTO goose_db_version VALUES(5,4,1,'2026-12-25 16:18:05');
INSERT INTO goose_db_version VALUES(6,5,1,'2026-12-25 16:18:05');
INSERT INTO goose_db_version VALUES(7,6,1,'2026-12-25 16:18:05');
INSERT INTO goose_db_version VALUES(8,7,1,'2026-12-25 16:18:05');
INSERT INTO goose_db_version VALUES(9,8,1,'2026-12-25 16:18:05');
INSERT INTO goose_db_version VALUES(10,9,1,'2026-12-25 16:18:05');
INSERT INTO goose_db_version VALUES(11,10,1,'2026-12-25 18:12:21');
INSERT INTO goose_db_version VALUES(12,11,1,'2026-12-29 23:38:27');
INSERT INTO goose_db_version VALUES(13,12,1,'2026-12-30 11:54:31');
INSERT INTO goose_db_version VALUES(14,13,1,'2026-12-30 11:54:31');
INSERT INTO goose_db_version VALUES(15,14,1,'2026-12-30 11:54:31');
INSERT INTO goose_db_version VALUES(16,15,1,'2026-12-30 11:54:31');
INSERT INTO goose_db_version VALUES(17,16,1,'2026-12-30 11:54:31');
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    banned        BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    BIGINT NOT NULL
, deleted BOOLEAN NOT NULL DEFAULT FALSE, moderator BOOLEAN NOT NULL DEFAULT FALSE, pupil_of BIGINT);
INSERT INTO players VALUES(5502472685705107931,'Ana',replace('\n5502472685705107931','\n',char(10)),'','',0,1798222342266,0,0,7356633256137235997);
INSERT INTO players VALUES(8381207416146157481,'Zoë','zoë','$argon2id$v=19$m=19456,t=2,p=1$QvEulpY0kBNs1BOmzC+f2w$94uEdudk7BBp88T5yGGswPrTm086Jzf0W781sYL5faA','9c1bdc7616e1a208990a0979dd23cc853b2658db47ebcb1209c5b74712090288',0,1798183846385,0,0,NULL);
CREATE TABLE sessions (
    id             INTEGER PRIMARY KEY,
    token_hash     TEXT NOT NULL UNIQUE,
    player_id      BIGINT REFERENCES players ON DELETE CASCADE,
    last_player_id BIGINT REFERENCES players ON DELETE SET NULL,
    adopts_games   BOOLEAN NOT NULL DEFAULT FALSE,
    expires_at     BIGINT NOT NULL
);
INSERT INTO sessions VALUES(805876648804038675,'5fc17eb4fa3796e7c6c2c472b5b74675f38652c2524c7e61c4381e70eb493c83',NULL,NULL,0,1805959846874);
INSERT INTO sessions VALUES(2411242322562958699,'c5cbf075401dd5faf9d1e1d595be5d62960d1a7a2003b34b227237d6867f0422',NULL,5502472685705107931,0,1805998342351);
INSERT INTO sessions VALUES(8201312130788769155,'f19f90433e0369fd4515a6a1b92b326631a156ff74a986b8b1cb220905909178',8381207416146157481,8381207416146157481,0,1805959846385);
CREATE TABLE games (
    id            TEXT PRIMARY KEY,
    session_id    BIGINT REFERENCES sessions ON DELETE CASCADE,
    player_id     BIGINT REFERENCES players ON DELETE CASCADE,
    puzzle        TEXT NOT NULL,
    version       BIGINT NOT NULL,
    assisted      BOOLEAN NOT NULL,
    created_at    BIGINT NOT NULL,
    first_lift_at BIGINT NOT NULL,
    started_at    BIGINT NOT NULL,
    played_at     BIGINT NOT NULL,
    ms            BIGINT NOT NULL,
    finished_at   BIGINT NOT NULL,
    won_at        BIGINT NOT NULL,
    replay_id     TEXT,
    moves         INTEGER NOT NULL,
    par           INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    server_timed  BOOLEAN NOT NULL,
    unranked      TEXT NOT NULL,
    log           TEXT NOT NULL,
    recent_gaps   TEXT NOT NULL, moved_at BIGINT, ended BOOLEAN NOT NULL DEFAULT FALSE, origin TEXT, ranking TEXT NOT NULL DEFAULT '', hinted_at BIGINT NOT NULL DEFAULT 0, task_id BIGINT REFERENCES tasks ON DELETE CASCADE, struck BOOLEAN NOT NULL DEFAULT FALSE, climbing BOOLEAN NOT NULL DEFAULT FALSE,
    CHECK ((session_id IS NULL) <> (player_id IS NULL))
);
INSERT INTO games VALUES('won-by-a-player-0001',NULL,8381207416146157481,'easy',1,0,1798183846433,1798183846433,1798183837733,1798183846433,8700,1798183846433,1798183846433,'67k3o4z7t2cacpmexsr345yov2',15,15,9992,0,'','121323123132121323213123121323','0 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 ',NULL,0,NULL,'',0,NULL,0,0);
INSERT INTO games VALUES('open-by-a-guest-0001',805876648804038675,NULL,'medium',2,0,1798183846896,1798183846896,1798182778896,1798183847074,1092000,0,0,NULL,0,0,0,0,'','12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u13','12000 12000 ',NULL,0,NULL,'',0,NULL,0,0);
INSERT INTO games VALUES('won-by-a-pupil-00001',NULL,5502472685705107931,'task/8142013473830666467',1,0,1798222342316,1798222342316,1798222337316,1798222342316,5000,1798222342316,1798222342316,'ap4ar4xhlrl6se2gpshdwjwy3z',3,3,0,0,'class','121323','0 1000 1000 1000 1000 1000 ',1798222342316,0,NULL,'',0,8142013473830666467,0,0);
CREATE TABLE game_gaps (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    up_to   INTEGER NOT NULL,
    gaps    TEXT NOT NULL,
    PRIMARY KEY (game_id, up_to)
);
INSERT INTO game_gaps VALUES('open-by-a-guest-0001',90,'0 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 ');
CREATE TABLE throttles (
    key_hash TEXT PRIMARY KEY,
    attempts INTEGER NOT NULL,
    ends_at  BIGINT NOT NULL
);
INSERT INTO throttles VALUES('dd001ade052e3e8a5821937719add347626a853208c2c97f7829c8a3a3430a8c',0,1798222346016);
INSERT INTO throttles VALUES('41c4bf6f4ef505aed0d8fd1f531fca774cb493eb7288e05d2ff23423a0556caa',1,1798308742161);
INSERT INTO throttles VALUES('455e3e57a17f1373fdd9c0c26d463f15423224aae3da7c5b910a597201c64e74',1,1798187446052);
INSERT INTO throttles VALUES('265ea990aa618e3297a4e964924e0d888da2c673922af5a25bbf6b5ff2ffb6c6',1,1798187446867);
CREATE TABLE entries (
    player_id   BIGINT NOT NULL REFERENCES players,
    leaderboard TEXT NOT NULL,
    sort_key    BIGINT NOT NULL,
    won_at      BIGINT NOT NULL,
    replay_id   TEXT NOT NULL,
    PRIMARY KEY (player_id, leaderboard)
) WITHOUT ROWID;
INSERT INTO entries VALUES(8381207416146157481,'easy',98963743081243132,1798183846433,'67k3o4z7t2cacpmexsr345yov2');
INSERT INTO entries VALUES(8381207416146157481,'easy/2026-W52',98963743081243132,1798183846433,'67k3o4z7t2cacpmexsr345yov2');
CREATE TABLE entry_counts (
    leaderboard TEXT NOT NULL,
    shift       INTEGER NOT NULL,
    prefix      BIGINT NOT NULL,
    players     INTEGER NOT NULL,
    PRIMARY KEY (leaderboard, shift, prefix)
) WITHOUT ROWID;
INSERT INTO entry_counts VALUES('easy',1,49481871540621566,1);
INSERT INTO entry_counts VALUES('easy',6,1546308485644423,1);
INSERT INTO entry_counts VALUES('easy',14,6040267522048,1);
INSERT INTO entry_counts VALUES('easy',22,23594795008,1);
INSERT INTO entry_counts VALUES('easy',40,90007,1);
INSERT INTO entry_counts VALUES('easy',47,703,1);
INSERT INTO entry_counts VALUES('easy/2026-W52',1,49481871540621566,1);
INSERT INTO entry_counts VALUES('easy/2026-W52',6,1546308485644423,1);
INSERT INTO entry_counts VALUES('easy/2026-W52',14,6040267522048,1);
INSERT INTO entry_counts VALUES('easy/2026-W52',22,23594795008,1);
INSERT INTO entry_counts VALUES('easy/2026-W52',40,90007,1);
INSERT INTO entry_counts VALUES('easy/2026-W52',47,703,1);
CREATE TABLE dailies (
    day   TEXT PRIMARY KEY,
    rods  INTEGER NOT NULL,
    start TEXT NOT NULL,
    par   INTEGER NOT NULL
);
INSERT INTO dailies VALUES('2026-12-25',3,'23232',27);
CREATE TABLE retired_tokens (
    token_hash TEXT PRIMARY KEY,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seed       TEXT NOT NULL,
    made_at    BIGINT NOT NULL
);
CREATE TABLE receipts (
    token_hash TEXT PRIMARY KEY,
    form       TEXT NOT NULL,
    digest     TEXT NOT NULL, -- of its fields, keyed by the token
    seed       TEXT NOT NULL, -- with the token, it gives any secret that the form made
    made_at    BIGINT NOT NULL
);
CREATE TABLE adoptions (
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    since      BIGINT NOT NULL,
    up_to      BIGINT NOT NULL,
    PRIMARY KEY (session_id, up_to)
);
CREATE TABLE reranks (
    player_id   BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    finished_at BIGINT NOT NULL,
    replay_id   TEXT NOT NULL
);
CREATE TABLE removals (
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    replay_id TEXT NOT NULL,
    PRIMARY KEY (player_id, replay_id)
);
CREATE TABLE totals (
    player_id    BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle       TEXT NOT NULL,
    games        INTEGER NOT NULL,
    fewest_moves INTEGER NOT NULL,
    fastest_ms   BIGINT NOT NULL,
    PRIMARY KEY (player_id, puzzle)
) WITHOUT ROWID;
INSERT INTO totals VALUES(8381207416146157481,'easy',1,15,8700);
CREATE TABLE actions (
    id        BIGINT PRIMARY KEY,
    made_at   BIGINT NOT NULL,
    made_by   TEXT NOT NULL, -- a moderator's name, or empty for the operator
    kind      TEXT NOT NULL,
    player_id BIGINT REFERENCES players ON DELETE SET NULL,
    player    TEXT NOT NULL, -- this and the detail are emptied when the account is deleted
    detail    TEXT NOT NULL  -- a new name, or a replay's id
, told BOOLEAN NOT NULL DEFAULT FALSE);
CREATE TABLE assets (
    hash      TEXT NOT NULL,
    name      TEXT NOT NULL,
    content   TEXT NOT NULL,
    shared_at INTEGER NOT NULL,
    PRIMARY KEY (hash, name)
);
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
, archived_at BIGINT NOT NULL DEFAULT 0, time_zone TEXT NOT NULL DEFAULT '');
INSERT INTO classes VALUES(7356633256137235997,8381207416146157481,'Year 5','0D0H5TSN',0,0,0,1,0,0,0,0,4,1798222342029,1798222342029,0,'');
CREATE TABLE tasks (
    id       INTEGER PRIMARY KEY,
    class_id BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    place    INTEGER NOT NULL, -- from 1, with no gaps
    puzzle   TEXT NOT NULL
, title TEXT NOT NULL DEFAULT '', instructions TEXT NOT NULL DEFAULT '', question TEXT NOT NULL DEFAULT '', answer_kind TEXT NOT NULL DEFAULT '', right_answer TEXT NOT NULL DEFAULT '', own_par TEXT NOT NULL DEFAULT '', hidden BOOLEAN NOT NULL DEFAULT FALSE, closed_at BIGINT NOT NULL DEFAULT 0, due_at BIGINT NOT NULL DEFAULT 0, off_wall BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO tasks VALUES(8142013473830666467,7356633256137235997,1,'practice/3/11','','','','','','',0,0,0,0);
CREATE TABLE pupils (
    id        INTEGER PRIMARY KEY,
    class_id  BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL,
    code      TEXT UNIQUE, -- in the clear, for the teacher to print; NULL for a player with an account
    used_at   BIGINT NOT NULL, full_name TEXT NOT NULL DEFAULT '', school_id TEXT NOT NULL DEFAULT '',
    UNIQUE (class_id, name_key),
    UNIQUE (player_id, class_id)
);
INSERT INTO pupils VALUES(5103058678339694651,7356633256137235997,5502472685705107931,'Ana','ana','NZN3QP7FKY',1798222342266,'','');
CREATE TABLE work (
    pupil_id BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task_id  BIGINT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    figures  TEXT NOT NULL, first_won_at BIGINT NOT NULL DEFAULT 0, best_won_at BIGINT NOT NULL DEFAULT 0, -- store.Work's fields in one column, since ten thousand rows of columns are slow to read
    PRIMARY KEY (pupil_id, task_id)
) WITHOUT ROWID;
INSERT INTO work VALUES(5103058678339694651,8142013473830666467,'8142013473830666467 1 0 1798222342316 3 5000 0 ap4ar4xhlrl6se2gpshdwjwy3z',1798222342316,1798222342316);
CREATE TABLE handovers (
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    made_at    BIGINT NOT NULL,
    PRIMARY KEY (session_id, player_id)
);
CREATE TABLE site (
    id         TEXT PRIMARY KEY, -- in the name of its cookie
    swept_at   BIGINT NOT NULL,
    held_until BIGINT NOT NULL   -- nobody's data expires before this
);
INSERT INTO site VALUES('6c864762',1798587507434,0);
CREATE TABLE deleted_ids (id INTEGER PRIMARY KEY);
CREATE TABLE former_names (
    name_key  TEXT PRIMARY KEY,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE TABLE guest_answers (
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    up_to      BIGINT NOT NULL,
    PRIMARY KEY (session_id, player_id)
);
CREATE TABLE certificates (
    authority TEXT NOT NULL,
    name      TEXT NOT NULL,
    content   TEXT NOT NULL,
    PRIMARY KEY (authority, name)
);
CREATE TABLE co_teachers (
    class_id  BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (class_id, player_id)
);
CREATE TABLE teacher_invitations (
    token_hash TEXT PRIMARY KEY,
    class_id   BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE TABLE answers (
    pupil_id    BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    task_id     BIGINT NOT NULL REFERENCES tasks ON DELETE CASCADE,
    answer      TEXT NOT NULL,
    answered_at BIGINT NOT NULL,  -- when it was typed
    picked      BOOLEAN NOT NULL, -- for the projector
    PRIMARY KEY (pupil_id, task_id)
) WITHOUT ROWID;
CREATE TABLE climb_steps (
    run_id  TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL, -- from 1
    rods    INTEGER NOT NULL,
    code    TEXT NOT NULL,    -- the puzzle's start, and any other rules and goal
    par     INTEGER NOT NULL,
    outcome TEXT NOT NULL,    -- 'solved', 'missed', or empty while it is open
    game_id TEXT NOT NULL,    -- the game that decided it, which goes when the next step is dealt
    line    TEXT NOT NULL,    -- that game's moves, as two digits each
    PRIMARY KEY (run_id, number),
    UNIQUE (run_id, rods, code)
) WITHOUT ROWID;
CREATE TABLE rooms (
    id        TEXT PRIMARY KEY,                                -- as in its link
    class_id  BIGINT UNIQUE REFERENCES classes ON DELETE CASCADE,
    choice    TEXT NOT NULL,                                   -- what the next round is to be played on
    closed    BOOLEAN NOT NULL,                                -- to newcomers
    version   BIGINT NOT NULL DEFAULT 0,
    used_at   BIGINT NOT NULL,
    round     INTEGER NOT NULL,                                -- 0 before the first
    puzzle    TEXT UNIQUE,                                     -- the name that the round's games are stored under
    starts_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL                                  -- at the latest: it also ends when nobody is still playing
);
CREATE TABLE seats (
    id         BIGINT PRIMARY KEY,
    room_id    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player_id  BIGINT REFERENCES players ON DELETE CASCADE,
    session_id BIGINT REFERENCES sessions ON DELETE CASCADE,
    alias      INTEGER NOT NULL, -- the name that was drawn for it
    hosts      BOOLEAN NOT NULL,
    state      TEXT NOT NULL,    -- 'left', 'removed', or empty
    joined_at  BIGINT NOT NULL,
    seen_at    BIGINT NOT NULL,
    wins       INTEGER NOT NULL, -- of rounds before the room's latest
    round      INTEGER NOT NULL, -- the last that it played in, which the rest is about
    gave_up    BOOLEAN NOT NULL,
    progress   INTEGER NOT NULL, -- the nearest that it came to the goal, from 0 to 100
    game_id    TEXT NOT NULL,    -- the game that came so near
    won_at     BIGINT NOT NULL,  -- that game's, if it has a place
    moves      INTEGER NOT NULL
);
CREATE TABLE erasures (id BIGINT PRIMARY KEY);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',17);
CREATE INDEX sessions_by_player ON sessions (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX sessions_by_last_player ON sessions (last_player_id) WHERE last_player_id IS NOT NULL;
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX games_by_player_puzzle ON games (player_id, puzzle, finished_at) WHERE player_id IS NOT NULL;
CREATE INDEX games_by_session_puzzle ON games (session_id, puzzle, finished_at) WHERE session_id IS NOT NULL;
CREATE INDEX games_unfinished ON games (created_at) WHERE finished_at = 0;
CREATE UNIQUE INDEX games_by_replay ON games (replay_id) WHERE replay_id IS NOT NULL;
CREATE INDEX throttles_by_end ON throttles (ends_at);
CREATE INDEX entries_in_order ON entries (leaderboard, sort_key, won_at, player_id);
CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;
CREATE INDEX players_being_deleted ON players (id) WHERE deleted;
CREATE INDEX retired_tokens_by_session ON retired_tokens (session_id);
CREATE INDEX games_won_by_guests ON games (session_id, won_at, id) WHERE session_id IS NOT NULL AND won_at > 0;
CREATE INDEX games_ranked_by_time ON games (player_id, puzzle, finished_at)
    WHERE player_id IS NOT NULL AND finished_at > 0 AND unranked = '';
CREATE INDEX games_ranked_by_score ON games (player_id, puzzle, score, won_at)
    WHERE player_id IS NOT NULL AND won_at > 0 AND unranked = '';
CREATE INDEX games_removed ON games (player_id, puzzle, score) WHERE unranked = 'removed';
CREATE INDEX games_first_by_player ON games (player_id, puzzle, won_at, unranked)
    WHERE player_id IS NOT NULL AND won_at > 0 AND unranked <> 'not-first';
CREATE INDEX games_first_by_session ON games (session_id, puzzle, won_at, unranked)
    WHERE session_id IS NOT NULL AND won_at > 0 AND unranked <> 'not-first';
CREATE INDEX games_by_player ON games (player_id, finished_at, replay_id) WHERE player_id IS NOT NULL;
CREATE INDEX games_by_session ON games (session_id, finished_at, replay_id) WHERE session_id IS NOT NULL;
CREATE INDEX actions_in_order ON actions (made_at, id);
CREATE INDEX actions_by_player ON actions (player_id, made_at, id) WHERE player_id IS NOT NULL;
CREATE INDEX games_of_guest_by_moves ON games (session_id, puzzle, moves)
    WHERE session_id IS NOT NULL AND moves > 0 AND unranked = '';
CREATE INDEX games_of_guest_by_score ON games (session_id, puzzle, score)
    WHERE session_id IS NOT NULL AND score > 0 AND unranked = '';
CREATE INDEX players_by_class ON players (pupil_of) WHERE pupil_of IS NOT NULL;
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE INDEX classes_by_use ON classes (used_at);
CREATE INDEX classes_being_deleted ON classes (teacher_id) WHERE deleted;
CREATE INDEX tasks_by_class ON tasks (class_id, place);
CREATE INDEX pupils_by_use ON pupils (used_at);
CREATE INDEX work_by_task ON work (task_id);
CREATE INDEX handovers_by_player ON handovers (player_id);
CREATE INDEX games_by_task ON games (task_id, finished_at) WHERE task_id IS NOT NULL;
CREATE TRIGGER count_inserted_win AFTER INSERT ON games
WHEN NEW.player_id IS NOT NULL AND NEW.finished_at > 0 AND NEW.unranked = '' AND NEW.ranking = ''
BEGIN
    INSERT INTO totals VALUES (NEW.player_id, NEW.puzzle, 1, NEW.moves, NEW.ms)
    ON CONFLICT (player_id, puzzle) DO UPDATE SET games = totals.games + excluded.games,
        fewest_moves = MIN(totals.fewest_moves, excluded.fewest_moves), fastest_ms = MIN(totals.fastest_ms, excluded.fastest_ms);
END;
CREATE TRIGGER count_updated_win AFTER UPDATE OF player_id, finished_at ON games
WHEN (OLD.player_id IS NULL OR OLD.finished_at = 0)
    AND NEW.player_id IS NOT NULL AND NEW.finished_at > 0 AND NEW.unranked = '' AND NEW.ranking = ''
BEGIN
    INSERT INTO totals VALUES (NEW.player_id, NEW.puzzle, 1, NEW.moves, NEW.ms)
    ON CONFLICT (player_id, puzzle) DO UPDATE SET games = totals.games + excluded.games,
        fewest_moves = MIN(totals.fewest_moves, excluded.fewest_moves), fastest_ms = MIN(totals.fastest_ms, excluded.fastest_ms);
END;
CREATE TRIGGER note_deleted_player AFTER DELETE ON players
BEGIN
    INSERT INTO deleted_ids VALUES (OLD.id) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER note_deleted_task AFTER DELETE ON tasks
BEGIN
    INSERT INTO deleted_ids VALUES (OLD.id) ON CONFLICT DO NOTHING;
END;
CREATE INDEX former_names_by_player ON former_names (player_id);
CREATE INDEX actions_untold ON actions (player_id) WHERE NOT told AND kind IN ('rename', 'remove-score');
CREATE INDEX guest_answers_by_player ON guest_answers (player_id);
CREATE INDEX co_teachers_by_player ON co_teachers (player_id);
CREATE INDEX teacher_invitations_by_class ON teacher_invitations (class_id);
CREATE INDEX teacher_invitations_by_expiry ON teacher_invitations (expires_at);
CREATE INDEX answers_by_task ON answers (task_id);
CREATE INDEX games_climbing_by_player ON games (player_id) WHERE climbing;
CREATE INDEX games_climbing_by_session ON games (session_id) WHERE climbing;
CREATE INDEX rooms_by_use ON rooms (used_at);
CREATE INDEX seats_by_room ON seats (room_id);
CREATE INDEX seats_by_player ON seats (player_id);
CREATE INDEX seats_by_session ON seats (session_id);
