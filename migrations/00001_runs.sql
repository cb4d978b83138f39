-- +goose Up
-- Times are Unix milliseconds. A grid is 81 characters with '.' for a blank.
-- A candidate list is 81 comma-separated fields, such as '128,,35,...'.
PRAGMA application_id = 1347240267; -- 'PMAK'

CREATE TABLE profiles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL
);
-- 1 is the personal owner, who is also the teacher. 2 owns the lessons' runs.
INSERT INTO profiles (id, created_at) VALUES (1, unixepoch() * 1000), (2, unixepoch() * 1000);

CREATE TABLE puzzles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    givens     TEXT    NOT NULL,
    solutions  INTEGER NOT NULL,            -- 0, 1, or 2 for "several"
    level      TEXT    NOT NULL DEFAULT '', -- empty until rated, and without exactly one solution
    rating     REAL    NOT NULL DEFAULT 0,
    techniques TEXT    NOT NULL DEFAULT '{}', -- JSON: how often the solve uses each
    listed     INTEGER NOT NULL,            -- 0 while only notebook cells use it
    created_at INTEGER NOT NULL,
    UNIQUE (owner_id, givens)
);

CREATE TABLE runs (
    seq              INTEGER PRIMARY KEY AUTOINCREMENT,
    id               TEXT    NOT NULL UNIQUE, -- as in URLs
    owner_id         INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    kind             TEXT    NOT NULL DEFAULT 'run',
    title            TEXT    NOT NULL,
    method           TEXT    NOT NULL,
    puzzle_id        INTEGER REFERENCES puzzles, -- NULL for queens
    start_grid       TEXT    NOT NULL,
    start_candidates TEXT    NOT NULL,
    techniques       TEXT    NOT NULL, -- the only ones allowed, comma-separated; empty for all
    queens           INTEGER NOT NULL, -- the board's size; 0 for Sudoku
    first_only       INTEGER NOT NULL,
    parent_id        TEXT    NOT NULL, -- the run that this one branches from, if any
    parent_step      INTEGER NOT NULL,
    cell_key         TEXT,             -- set on a notebook cell's run, which the history leaves out
    recorder         TEXT    NOT NULL, -- the process that writes it
    status           TEXT    NOT NULL,
    outcome          TEXT    NOT NULL DEFAULT '',
    reason           TEXT    NOT NULL DEFAULT '',
    solution         TEXT    NOT NULL DEFAULT '',
    steps            INTEGER NOT NULL DEFAULT 0,
    guesses          INTEGER NOT NULL DEFAULT 0,
    backtracks       INTEGER NOT NULL DEFAULT 0,
    eliminations     INTEGER NOT NULL DEFAULT 0,
    solutions        INTEGER NOT NULL DEFAULT 0,
    depths           BLOB,             -- a search's depth over time
    bytes            INTEGER NOT NULL DEFAULT 0, -- about how much room the trace takes
    created_at       INTEGER NOT NULL,
    deleted_at       INTEGER           -- set while a deletion can be undone
);
CREATE INDEX runs_history ON runs (owner_id, kind, seq) WHERE cell_key IS NULL AND deleted_at IS NULL;
CREATE INDEX runs_by_owner ON runs (owner_id);
CREATE INDEX runs_by_puzzle ON runs (puzzle_id);
CREATE UNIQUE INDEX runs_by_cell ON runs (owner_id, cell_key) WHERE cell_key IS NOT NULL AND deleted_at IS NULL;
CREATE INDEX runs_running ON runs (recorder) WHERE status = 'running';
CREATE INDEX runs_deleted ON runs (deleted_at) WHERE deleted_at IS NOT NULL;

-- A reasoned trace: a row per step, with the position that it leads to.
CREATE TABLE steps (
    run_seq    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    n          INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    technique  TEXT    NOT NULL,
    rating     REAL    NOT NULL,
    text       TEXT    NOT NULL,
    evidence   TEXT    NOT NULL, -- JSON
    grid       TEXT    NOT NULL,
    candidates TEXT    NOT NULL,
    guesses    TEXT    NOT NULL, -- JSON: the guesses still standing
    PRIMARY KEY (run_seq, n)
);

-- A row per placement, removal and elimination of a reasoned step.
CREATE TABLE changes (
    run_seq INTEGER NOT NULL,
    n       INTEGER NOT NULL,
    i       INTEGER NOT NULL,
    action  TEXT    NOT NULL CHECK (action IN ('place', 'remove', 'eliminate')),
    row     INTEGER NOT NULL CHECK (row BETWEEN 1 AND 9),
    col     INTEGER NOT NULL CHECK (col BETWEEN 1 AND 9),
    digit   INTEGER NOT NULL CHECK (digit BETWEEN 1 AND 9),
    PRIMARY KEY (run_seq, n, i),
    FOREIGN KEY (run_seq, n) REFERENCES steps ON DELETE CASCADE
) WITHOUT ROWID;

-- A search trace. A chunk's summary stands apart from its bytes, so that a
-- jump can look through summaries without touching the trace.
CREATE TABLE chunks (
    run_seq    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    start      INTEGER NOT NULL, -- the number of steps before this chunk
    min_depth  INTEGER NOT NULL,
    max_depth  INTEGER NOT NULL,
    solutions  INTEGER NOT NULL, -- found by its end
    touched_lo INTEGER NOT NULL, -- bit masks of the cells, or queens' rows, that it changes
    touched_hi INTEGER NOT NULL,
    PRIMARY KEY (run_seq, start)
) WITHOUT ROWID;

CREATE TABLE chunk_data (
    run_seq INTEGER NOT NULL,
    start   INTEGER NOT NULL,
    data    BLOB    NOT NULL,
    PRIMARY KEY (run_seq, start),
    FOREIGN KEY (run_seq, start) REFERENCES chunks ON DELETE CASCADE
);
