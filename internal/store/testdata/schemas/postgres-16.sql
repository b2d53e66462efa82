-- Schema 16 on PostgreSQL. A released dump never changes.
CREATE FUNCTION count_inserted_wins() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO totals
    SELECT player_id, puzzle, COUNT(*), MIN(moves), MIN(ms) FROM inserted
    WHERE player_id IS NOT NULL AND finished_at > 0 AND unranked = '' AND ranking = '' GROUP BY player_id, puzzle
    ON CONFLICT (player_id, puzzle) DO UPDATE SET games = totals.games + excluded.games,
        fewest_moves = LEAST(totals.fewest_moves, excluded.fewest_moves), fastest_ms = LEAST(totals.fastest_ms, excluded.fastest_ms);
    RETURN NULL;
END $$;
CREATE FUNCTION count_updated_win() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO totals VALUES (NEW.player_id, NEW.puzzle, 1, NEW.moves, NEW.ms)
    ON CONFLICT (player_id, puzzle) DO UPDATE SET games = totals.games + excluded.games,
        fewest_moves = LEAST(totals.fewest_moves, excluded.fewest_moves), fastest_ms = LEAST(totals.fastest_ms, excluded.fastest_ms);
    RETURN NULL;
END $$;
CREATE FUNCTION note_deleted_id() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO deleted_ids VALUES (OLD.id) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TABLE actions (
    id bigint NOT NULL,
    made_at bigint NOT NULL,
    made_by text NOT NULL,
    kind text NOT NULL,
    player_id bigint,
    player text NOT NULL,
    detail text NOT NULL,
    told boolean DEFAULT false NOT NULL
);
CREATE TABLE adoptions (
    session_id bigint NOT NULL,
    player_id bigint NOT NULL,
    since bigint NOT NULL,
    up_to bigint NOT NULL
);
CREATE TABLE answers (
    pupil_id bigint NOT NULL,
    task_id bigint NOT NULL,
    answer text NOT NULL,
    answered_at bigint NOT NULL,
    picked boolean NOT NULL
);
CREATE TABLE assets (
    hash text NOT NULL,
    name text NOT NULL,
    content text NOT NULL,
    shared_at bigint NOT NULL
);
CREATE TABLE certificates (
    authority text NOT NULL,
    name text NOT NULL,
    content text NOT NULL
);
CREATE TABLE classes (
    id bigint NOT NULL,
    teacher_id bigint NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    archived boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    hides_par boolean DEFAULT false NOT NULL,
    no_hints boolean DEFAULT false NOT NULL,
    no_clock boolean DEFAULT false NOT NULL,
    has_leaderboard boolean DEFAULT false NOT NULL,
    reveals_par boolean DEFAULT false NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL,
    used_at bigint NOT NULL,
    archived_at bigint DEFAULT 0 NOT NULL,
    time_zone text DEFAULT ''::text NOT NULL
);
CREATE TABLE climb_steps (
    run_id text NOT NULL,
    number integer NOT NULL,
    rods integer NOT NULL,
    code text NOT NULL,
    par integer NOT NULL,
    outcome text NOT NULL,
    game_id text NOT NULL,
    line text NOT NULL
);
CREATE TABLE co_teachers (
    class_id bigint NOT NULL,
    player_id bigint NOT NULL,
    joined_at bigint NOT NULL
);
CREATE TABLE dailies (
    day text NOT NULL,
    rods integer NOT NULL,
    start text NOT NULL,
    par integer NOT NULL
);
CREATE TABLE deleted_ids (
    id bigint NOT NULL
);
CREATE TABLE entries (
    player_id bigint NOT NULL,
    leaderboard text NOT NULL,
    sort_key bigint NOT NULL,
    won_at bigint NOT NULL,
    replay_id text NOT NULL
);
CREATE TABLE entry_counts (
    leaderboard text NOT NULL,
    shift integer NOT NULL,
    prefix bigint NOT NULL,
    players integer NOT NULL
);
CREATE TABLE erasures (
    id bigint NOT NULL
);
CREATE TABLE former_names (
    name_key text NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE game_gaps (
    game_id text NOT NULL,
    up_to integer NOT NULL,
    gaps text NOT NULL
);
CREATE TABLE games (
    id text NOT NULL,
    session_id bigint,
    player_id bigint,
    puzzle text NOT NULL,
    version bigint NOT NULL,
    assisted boolean NOT NULL,
    created_at bigint NOT NULL,
    first_lift_at bigint NOT NULL,
    started_at bigint NOT NULL,
    played_at bigint NOT NULL,
    ms bigint NOT NULL,
    finished_at bigint NOT NULL,
    won_at bigint NOT NULL,
    replay_id text,
    moves integer NOT NULL,
    par integer NOT NULL,
    score integer NOT NULL,
    server_timed boolean NOT NULL,
    unranked text NOT NULL,
    log text NOT NULL,
    recent_gaps text NOT NULL,
    moved_at bigint,
    ended boolean DEFAULT false NOT NULL,
    origin text,
    ranking text DEFAULT ''::text NOT NULL,
    hinted_at bigint DEFAULT 0 NOT NULL,
    task_id bigint,
    struck boolean DEFAULT false NOT NULL,
    climbing boolean DEFAULT false NOT NULL,
    CONSTRAINT games_check CHECK (((session_id IS NULL) <> (player_id IS NULL)))
)
WITH (toast_tuple_target='8160');
CREATE TABLE goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE guest_answers (
    session_id bigint NOT NULL,
    player_id bigint NOT NULL,
    up_to bigint NOT NULL
);
CREATE TABLE handovers (
    session_id bigint NOT NULL,
    player_id bigint NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE players (
    id bigint NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    recovery_hash text NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    created_at bigint NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    moderator boolean DEFAULT false NOT NULL,
    pupil_of bigint
);
CREATE TABLE pupils (
    id bigint NOT NULL,
    class_id bigint NOT NULL,
    player_id bigint NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    code text,
    used_at bigint NOT NULL,
    full_name text DEFAULT ''::text NOT NULL,
    school_id text DEFAULT ''::text NOT NULL
);
CREATE TABLE receipts (
    token_hash text NOT NULL,
    form text NOT NULL,
    digest text NOT NULL,
    seed text NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE removals (
    player_id bigint NOT NULL,
    replay_id text NOT NULL
);
CREATE TABLE reranks (
    player_id bigint NOT NULL,
    finished_at bigint NOT NULL,
    replay_id text NOT NULL
);
CREATE TABLE retired_tokens (
    token_hash text NOT NULL,
    session_id bigint NOT NULL,
    seed text NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE rooms (
    id text NOT NULL,
    class_id bigint,
    choice text NOT NULL,
    closed boolean NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    used_at bigint NOT NULL,
    round integer NOT NULL,
    puzzle text,
    starts_at bigint NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE seats (
    id bigint NOT NULL,
    room_id text NOT NULL,
    player_id bigint,
    session_id bigint,
    alias integer NOT NULL,
    hosts boolean NOT NULL,
    state text NOT NULL,
    joined_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    wins integer NOT NULL,
    round integer NOT NULL,
    gave_up boolean NOT NULL,
    progress integer NOT NULL,
    game_id text NOT NULL,
    won_at bigint NOT NULL,
    moves integer NOT NULL
);
CREATE TABLE sessions (
    id bigint NOT NULL,
    token_hash text NOT NULL,
    player_id bigint,
    last_player_id bigint,
    adopts_games boolean DEFAULT false NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE site (
    id text NOT NULL,
    swept_at bigint NOT NULL,
    held_until bigint NOT NULL
);
CREATE TABLE tasks (
    id bigint NOT NULL,
    class_id bigint NOT NULL,
    place integer NOT NULL,
    puzzle text NOT NULL,
    title text DEFAULT ''::text NOT NULL,
    instructions text DEFAULT ''::text NOT NULL,
    question text DEFAULT ''::text NOT NULL,
    answer_kind text DEFAULT ''::text NOT NULL,
    right_answer text DEFAULT ''::text NOT NULL,
    own_par text DEFAULT ''::text NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    closed_at bigint DEFAULT 0 NOT NULL,
    due_at bigint DEFAULT 0 NOT NULL,
    off_wall boolean DEFAULT false NOT NULL
);
CREATE TABLE teacher_invitations (
    token_hash text NOT NULL,
    class_id bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE throttles (
    key_hash text NOT NULL,
    attempts integer NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE totals (
    player_id bigint NOT NULL,
    puzzle text NOT NULL,
    games integer NOT NULL,
    fewest_moves integer NOT NULL,
    fastest_ms bigint NOT NULL
);
CREATE TABLE work (
    pupil_id bigint NOT NULL,
    task_id bigint NOT NULL,
    figures text NOT NULL,
    first_won_at bigint DEFAULT 0 NOT NULL,
    best_won_at bigint DEFAULT 0 NOT NULL
);
INSERT INTO classes (id, teacher_id, name, code, closed, archived, deleted, hides_par, no_hints, no_clock, has_leaderboard, reveals_par, version, created_at, used_at, archived_at, time_zone) VALUES (4921505183538174287, 8381207416146157481, 'Year 5', 'P29KG6S7', false, false, false, true, false, false, false, false, 4, 1798222342838, 1798222342838, 0, '');
INSERT INTO dailies (day, rods, start, par) VALUES ('2026-12-25', 3, '23232', 27);
INSERT INTO entries (player_id, leaderboard, sort_key, won_at, replay_id) VALUES (8381207416146157481, 'easy', 98963743081243132, 1798183846433, '67k3o4z7t2cacpmexsr345yov2');
INSERT INTO entries (player_id, leaderboard, sort_key, won_at, replay_id) VALUES (8381207416146157481, 'easy/2026-W52', 98963743081243132, 1798183846433, '67k3o4z7t2cacpmexsr345yov2');
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy', 1, 49481871540621566, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy', 6, 1546308485644423, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy', 14, 6040267522048, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy', 22, 23594795008, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy', 40, 90007, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy', 47, 703, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy/2026-W52', 1, 49481871540621566, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy/2026-W52', 6, 1546308485644423, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy/2026-W52', 14, 6040267522048, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy/2026-W52', 22, 23594795008, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy/2026-W52', 40, 90007, 1);
INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES ('easy/2026-W52', 47, 703, 1);
INSERT INTO game_gaps (game_id, up_to, gaps) VALUES ('open-by-a-guest-0001', 90, '0 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 12000 ');
INSERT INTO games (id, session_id, player_id, puzzle, version, assisted, created_at, first_lift_at, started_at, played_at, ms, finished_at, won_at, replay_id, moves, par, score, server_timed, unranked, log, recent_gaps, moved_at, ended, origin, ranking, hinted_at, task_id, struck, climbing) VALUES ('won-by-a-player-0001', NULL, 8381207416146157481, 'easy', 1, false, 1798183846433, 1798183846433, 1798183837733, 1798183846433, 8700, 1798183846433, 1798183846433, '67k3o4z7t2cacpmexsr345yov2', 15, 15, 9992, false, '', '121323123132121323213123121323', '0 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 ', NULL, false, NULL, '', 0, NULL, false, false);
INSERT INTO games (id, session_id, player_id, puzzle, version, assisted, created_at, first_lift_at, started_at, played_at, ms, finished_at, won_at, replay_id, moves, par, score, server_timed, unranked, log, recent_gaps, moved_at, ended, origin, ranking, hinted_at, task_id, struck, climbing) VALUES ('open-by-a-guest-0001', 805876648804038675, NULL, 'medium', 2, false, 1798183846896, 1798183846896, 1798182778896, 1798183847074, 1092000, 0, 0, NULL, 0, 0, 0, false, '', '12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u12u13', '12000 12000 ', NULL, false, NULL, '', 0, NULL, false, false);
INSERT INTO games (id, session_id, player_id, puzzle, version, assisted, created_at, first_lift_at, started_at, played_at, ms, finished_at, won_at, replay_id, moves, par, score, server_timed, unranked, log, recent_gaps, moved_at, ended, origin, ranking, hinted_at, task_id, struck, climbing) VALUES ('won-by-a-pupil-00001', NULL, 2479266692551233359, 'task/7941215314574437685', 1, false, 1798222343099, 1798222343099, 1798222338099, 1798222343099, 5000, 1798222343099, 1798222343099, 'vcwchexo6ykm2mt4uxvjtwtnbn', 3, 3, 0, false, 'class', '121323', '0 1000 1000 1000 1000 1000 ', 1798222343099, false, NULL, '', 0, 7941215314574437685, false, false);
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (1, 0, true, '2026-12-25 07:30:51.338095');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (2, 1, true, '2026-12-25 07:30:51.359114');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (3, 2, true, '2026-12-25 07:30:51.547694');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (4, 3, true, '2026-12-25 07:30:51.591933');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (5, 4, true, '2026-12-25 16:18:07.7034');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (6, 5, true, '2026-12-25 16:18:07.720187');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (7, 6, true, '2026-12-25 16:18:07.747363');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (8, 7, true, '2026-12-25 16:18:07.797769');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (9, 8, true, '2026-12-25 16:18:07.805353');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (10, 9, true, '2026-12-25 16:18:07.807722');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (11, 10, true, '2026-12-25 18:12:22.487661');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (12, 11, true, '2026-12-29 23:38:29.186675');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (13, 12, true, '2026-12-30 11:54:32.033944');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (14, 13, true, '2026-12-30 11:54:32.04817');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (15, 14, true, '2026-12-30 11:54:32.052209');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (16, 15, true, '2026-12-30 11:54:32.058715');
INSERT INTO goose_db_version (id, version_id, is_applied, tstamp) VALUES (17, 16, true, '2026-12-30 11:54:32.059616');
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, banned, created_at, deleted, moderator, pupil_of) VALUES (8381207416146157481, 'Zoë', 'zoë', '$argon2id$v=19$m=19456,t=2,p=1$QvEulpY0kBNs1BOmzC+f2w$94uEdudk7BBp88T5yGGswPrTm086Jzf0W781sYL5faA', '9c1bdc7616e1a208990a0979dd23cc853b2658db47ebcb1209c5b74712090288', false, 1798183846385, false, false, NULL);
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, banned, created_at, deleted, moderator, pupil_of) VALUES (2479266692551233359, 'Ana', '
2479266692551233359', '', '', false, 1798222343031, false, false, 4921505183538174287);
INSERT INTO pupils (id, class_id, player_id, name, name_key, code, used_at, full_name, school_id) VALUES (2317959670136182945, 4921505183538174287, 2479266692551233359, 'Ana', 'ana', '87Y7XNVWFS', 1798222343031, '', '');
INSERT INTO sessions (id, token_hash, player_id, last_player_id, adopts_games, expires_at) VALUES (805876648804038675, '5fc17eb4fa3796e7c6c2c472b5b74675f38652c2524c7e61c4381e70eb493c83', NULL, NULL, false, 1805959846874);
INSERT INTO sessions (id, token_hash, player_id, last_player_id, adopts_games, expires_at) VALUES (8201312130788769155, 'f19f90433e0369fd4515a6a1b92b326631a156ff74a986b8b1cb220905909178', 8381207416146157481, 8381207416146157481, false, 1805959846385);
INSERT INTO sessions (id, token_hash, player_id, last_player_id, adopts_games, expires_at) VALUES (7018043213578564197, '255620958cc0c85d52d4dc52811d944f5282ffe95a9e6fc12e2a9045078154a3', NULL, 2479266692551233359, false, 1805998343147);
INSERT INTO site (id, swept_at, held_until) VALUES ('4b91a666', 1798587509309, 0);
INSERT INTO tasks (id, class_id, place, puzzle, title, instructions, question, answer_kind, right_answer, own_par, hidden, closed_at, due_at, off_wall) VALUES (7941215314574437685, 4921505183538174287, 1, 'practice/3/11', '', '', '', '', '', '', false, 0, 0, false);
INSERT INTO throttles (key_hash, attempts, ends_at) VALUES ('dd001ade052e3e8a5821937719add347626a853208c2c97f7829c8a3a3430a8c', 0, 1798222346831);
INSERT INTO throttles (key_hash, attempts, ends_at) VALUES ('f60baa728db9a69ec5a370ccaaa194dffa42015d83dfd326aafa639fd509eee6', 1, 1798308742959);
INSERT INTO throttles (key_hash, attempts, ends_at) VALUES ('455e3e57a17f1373fdd9c0c26d463f15423224aae3da7c5b910a597201c64e74', 1, 1798187446052);
INSERT INTO throttles (key_hash, attempts, ends_at) VALUES ('265ea990aa618e3297a4e964924e0d888da2c673922af5a25bbf6b5ff2ffb6c6', 1, 1798187446867);
INSERT INTO totals (player_id, puzzle, games, fewest_moves, fastest_ms) VALUES (8381207416146157481, 'easy', 1, 15, 8700);
INSERT INTO work (pupil_id, task_id, figures, first_won_at, best_won_at) VALUES (2317959670136182945, 7941215314574437685, '7941215314574437685 1 0 1798222343099 3 5000 0 vcwchexo6ykm2mt4uxvjtwtnbn', 1798222343099, 1798222343099);
SELECT pg_catalog.setval('goose_db_version_id_seq', 17, true);
ALTER TABLE ONLY actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY adoptions
    ADD CONSTRAINT adoptions_pkey PRIMARY KEY (session_id, up_to);
ALTER TABLE ONLY answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (pupil_id, task_id);
ALTER TABLE ONLY assets
    ADD CONSTRAINT assets_pkey PRIMARY KEY (hash, name);
ALTER TABLE ONLY certificates
    ADD CONSTRAINT certificates_pkey PRIMARY KEY (authority, name);
ALTER TABLE ONLY classes
    ADD CONSTRAINT classes_code_key UNIQUE (code);
ALTER TABLE ONLY classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY climb_steps
    ADD CONSTRAINT climb_steps_pkey PRIMARY KEY (run_id, number);
ALTER TABLE ONLY climb_steps
    ADD CONSTRAINT climb_steps_run_id_rods_code_key UNIQUE (run_id, rods, code);
ALTER TABLE ONLY co_teachers
    ADD CONSTRAINT co_teachers_pkey PRIMARY KEY (class_id, player_id);
ALTER TABLE ONLY dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);
ALTER TABLE ONLY deleted_ids
    ADD CONSTRAINT deleted_ids_pkey PRIMARY KEY (id);
ALTER TABLE ONLY entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (player_id, leaderboard);
ALTER TABLE ONLY entry_counts
    ADD CONSTRAINT entry_counts_pkey PRIMARY KEY (leaderboard, shift, prefix);
ALTER TABLE ONLY erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (id);
ALTER TABLE ONLY former_names
    ADD CONSTRAINT former_names_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY game_gaps
    ADD CONSTRAINT game_gaps_pkey PRIMARY KEY (game_id, up_to);
ALTER TABLE ONLY games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY guest_answers
    ADD CONSTRAINT guest_answers_pkey PRIMARY KEY (session_id, player_id);
ALTER TABLE ONLY handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (session_id, player_id);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pupils
    ADD CONSTRAINT pupils_class_id_name_key_key UNIQUE (class_id, name_key);
ALTER TABLE ONLY pupils
    ADD CONSTRAINT pupils_code_key UNIQUE (code);
ALTER TABLE ONLY pupils
    ADD CONSTRAINT pupils_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pupils
    ADD CONSTRAINT pupils_player_id_class_id_key UNIQUE (player_id, class_id);
ALTER TABLE ONLY receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (player_id, replay_id);
ALTER TABLE ONLY reranks
    ADD CONSTRAINT reranks_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY retired_tokens
    ADD CONSTRAINT retired_tokens_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_class_id_key UNIQUE (class_id);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_puzzle_key UNIQUE (puzzle);
ALTER TABLE ONLY seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY site
    ADD CONSTRAINT site_pkey PRIMARY KEY (id);
ALTER TABLE ONLY tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY teacher_invitations
    ADD CONSTRAINT teacher_invitations_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY throttles
    ADD CONSTRAINT throttles_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (player_id, puzzle);
ALTER TABLE ONLY work
    ADD CONSTRAINT work_pkey PRIMARY KEY (pupil_id, task_id);
CREATE INDEX actions_by_player ON actions USING btree (player_id, made_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX actions_in_order ON actions USING btree (made_at, id);
CREATE INDEX actions_untold ON actions USING btree (player_id) WHERE ((NOT told) AND (kind = ANY (ARRAY['rename'::text, 'remove-score'::text])));
CREATE INDEX answers_by_task ON answers USING btree (task_id);
CREATE INDEX classes_being_deleted ON classes USING btree (teacher_id) WHERE deleted;
CREATE INDEX classes_by_teacher ON classes USING btree (teacher_id);
CREATE INDEX classes_by_use ON classes USING btree (used_at);
CREATE INDEX co_teachers_by_player ON co_teachers USING btree (player_id);
CREATE INDEX entries_in_order ON entries USING btree (leaderboard, sort_key, won_at, player_id);
CREATE INDEX former_names_by_player ON former_names USING btree (player_id);
CREATE INDEX games_by_origin ON games USING btree (origin) WHERE (origin IS NOT NULL);
CREATE INDEX games_by_player ON games USING btree (player_id, finished_at, replay_id) WHERE (player_id IS NOT NULL);
CREATE INDEX games_by_player_puzzle ON games USING btree (player_id, puzzle, finished_at) WHERE (player_id IS NOT NULL);
CREATE UNIQUE INDEX games_by_replay ON games USING btree (replay_id) WHERE (replay_id IS NOT NULL);
CREATE INDEX games_by_session ON games USING btree (session_id, finished_at, replay_id) WHERE (session_id IS NOT NULL);
CREATE INDEX games_by_session_puzzle ON games USING btree (session_id, puzzle, finished_at) WHERE (session_id IS NOT NULL);
CREATE INDEX games_by_task ON games USING btree (task_id, finished_at) WHERE (task_id IS NOT NULL);
CREATE INDEX games_climbing_by_player ON games USING btree (player_id) WHERE climbing;
CREATE INDEX games_climbing_by_session ON games USING btree (session_id) WHERE climbing;
CREATE INDEX games_first_by_player ON games USING btree (player_id, puzzle, won_at, unranked) WHERE ((player_id IS NOT NULL) AND (won_at > 0) AND (unranked <> 'not-first'::text));
CREATE INDEX games_first_by_session ON games USING btree (session_id, puzzle, won_at, unranked) WHERE ((session_id IS NOT NULL) AND (won_at > 0) AND (unranked <> 'not-first'::text));
CREATE INDEX games_of_guest_by_moves ON games USING btree (session_id, puzzle, moves) WHERE ((session_id IS NOT NULL) AND (moves > 0) AND (unranked = ''::text));
CREATE INDEX games_of_guest_by_score ON games USING btree (session_id, puzzle, score) WHERE ((session_id IS NOT NULL) AND (score > 0) AND (unranked = ''::text));
CREATE INDEX games_ranked_by_score ON games USING btree (player_id, puzzle, score, won_at) WHERE ((player_id IS NOT NULL) AND (won_at > 0) AND (unranked = ''::text));
CREATE INDEX games_ranked_by_time ON games USING btree (player_id, puzzle, finished_at) WHERE ((player_id IS NOT NULL) AND (finished_at > 0) AND (unranked = ''::text));
CREATE INDEX games_removed ON games USING btree (player_id, puzzle, score) WHERE (unranked = 'removed'::text);
CREATE INDEX games_unfinished ON games USING btree (created_at) WHERE (finished_at = 0);
CREATE INDEX games_won_by_guests ON games USING btree (session_id, won_at, id) WHERE ((session_id IS NOT NULL) AND (won_at > 0));
CREATE INDEX guest_answers_by_player ON guest_answers USING btree (player_id);
CREATE INDEX handovers_by_player ON handovers USING btree (player_id);
CREATE INDEX players_being_deleted ON players USING btree (id) WHERE deleted;
CREATE INDEX players_by_class ON players USING btree (pupil_of) WHERE (pupil_of IS NOT NULL);
CREATE INDEX pupils_by_use ON pupils USING btree (used_at);
CREATE INDEX retired_tokens_by_session ON retired_tokens USING btree (session_id);
CREATE INDEX rooms_by_use ON rooms USING btree (used_at);
CREATE INDEX seats_by_player ON seats USING btree (player_id);
CREATE INDEX seats_by_room ON seats USING btree (room_id);
CREATE INDEX seats_by_session ON seats USING btree (session_id);
CREATE INDEX sessions_by_expiry ON sessions USING btree (expires_at);
CREATE INDEX sessions_by_last_player ON sessions USING btree (last_player_id) WHERE (last_player_id IS NOT NULL);
CREATE INDEX sessions_by_player ON sessions USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX tasks_by_class ON tasks USING btree (class_id, place);
CREATE INDEX teacher_invitations_by_class ON teacher_invitations USING btree (class_id);
CREATE INDEX teacher_invitations_by_expiry ON teacher_invitations USING btree (expires_at);
CREATE INDEX throttles_by_end ON throttles USING btree (ends_at);
CREATE INDEX work_by_task ON work USING btree (task_id);
CREATE TRIGGER count_inserted_wins AFTER INSERT ON games REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION count_inserted_wins();
CREATE TRIGGER count_updated_win AFTER UPDATE OF player_id, finished_at ON games FOR EACH ROW WHEN ((((old.player_id IS NULL) OR (old.finished_at = 0)) AND (new.player_id IS NOT NULL) AND (new.finished_at > 0) AND (new.unranked = ''::text) AND (new.ranking = ''::text))) EXECUTE FUNCTION count_updated_win();
CREATE TRIGGER note_deleted_player AFTER DELETE ON players FOR EACH ROW EXECUTE FUNCTION note_deleted_id();
CREATE TRIGGER note_deleted_task AFTER DELETE ON tasks FOR EACH ROW EXECUTE FUNCTION note_deleted_id();
ALTER TABLE ONLY actions
    ADD CONSTRAINT actions_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE SET NULL;
ALTER TABLE ONLY adoptions
    ADD CONSTRAINT adoptions_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY adoptions
    ADD CONSTRAINT adoptions_session_id_fkey FOREIGN KEY (session_id) REFERENCES sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY answers
    ADD CONSTRAINT answers_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY answers
    ADD CONSTRAINT answers_task_id_fkey FOREIGN KEY (task_id) REFERENCES tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY classes
    ADD CONSTRAINT classes_teacher_id_fkey FOREIGN KEY (teacher_id) REFERENCES players(id);
ALTER TABLE ONLY climb_steps
    ADD CONSTRAINT climb_steps_run_id_fkey FOREIGN KEY (run_id) REFERENCES games(id) ON DELETE CASCADE;
ALTER TABLE ONLY co_teachers
    ADD CONSTRAINT co_teachers_class_id_fkey FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY co_teachers
    ADD CONSTRAINT co_teachers_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY entries
    ADD CONSTRAINT entries_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id);
ALTER TABLE ONLY former_names
    ADD CONSTRAINT former_names_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY game_gaps
    ADD CONSTRAINT game_gaps_game_id_fkey FOREIGN KEY (game_id) REFERENCES games(id) ON DELETE CASCADE;
ALTER TABLE ONLY games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY games
    ADD CONSTRAINT games_session_id_fkey FOREIGN KEY (session_id) REFERENCES sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY games
    ADD CONSTRAINT games_task_id_fkey FOREIGN KEY (task_id) REFERENCES tasks(id) ON DELETE CASCADE;
ALTER TABLE ONLY guest_answers
    ADD CONSTRAINT guest_answers_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY guest_answers
    ADD CONSTRAINT guest_answers_session_id_fkey FOREIGN KEY (session_id) REFERENCES sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY handovers
    ADD CONSTRAINT handovers_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY handovers
    ADD CONSTRAINT handovers_session_id_fkey FOREIGN KEY (session_id) REFERENCES sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY pupils
    ADD CONSTRAINT pupils_class_id_fkey FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY pupils
    ADD CONSTRAINT pupils_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY removals
    ADD CONSTRAINT removals_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY reranks
    ADD CONSTRAINT reranks_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY retired_tokens
    ADD CONSTRAINT retired_tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY rooms
    ADD CONSTRAINT rooms_class_id_fkey FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY seats
    ADD CONSTRAINT seats_room_id_fkey FOREIGN KEY (room_id) REFERENCES rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY seats
    ADD CONSTRAINT seats_session_id_fkey FOREIGN KEY (session_id) REFERENCES sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_last_player_id_fkey FOREIGN KEY (last_player_id) REFERENCES players(id) ON DELETE SET NULL;
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY tasks
    ADD CONSTRAINT tasks_class_id_fkey FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY teacher_invitations
    ADD CONSTRAINT teacher_invitations_class_id_fkey FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY totals
    ADD CONSTRAINT totals_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY work
    ADD CONSTRAINT work_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES pupils(id) ON DELETE CASCADE;
ALTER TABLE ONLY work
    ADD CONSTRAINT work_task_id_fkey FOREIGN KEY (task_id) REFERENCES tasks(id) ON DELETE CASCADE;
