-- +goose Up
CREATE TABLE experiments (
    seq         INTEGER PRIMARY KEY AUTOINCREMENT,
    id          TEXT    NOT NULL UNIQUE, -- as in URLs
    owner_id    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    title       TEXT    NOT NULL,
    cell_key    TEXT,                    -- set if it belongs to notebook cells: see notebook_cells
    status      TEXT    NOT NULL,        -- as for a run
    reason      TEXT    NOT NULL DEFAULT '',
    recorder    TEXT    NOT NULL DEFAULT '', -- the process that is running it
    done        INTEGER NOT NULL DEFAULT 0,  -- how many puzzles have their trials
    created_at  INTEGER NOT NULL,
    spare_since INTEGER,                 -- set while no notebook shows a cell's experiment
    deleted_at  INTEGER,                 -- set while a deletion can be undone
    plan        TEXT    NOT NULL         -- JSON: the methods, the puzzles and the step limit
);
CREATE UNIQUE INDEX experiments_by_owner ON experiments (owner_id, cell_key);
CREATE INDEX experiments_running ON experiments (recorder) WHERE status = 'running';
CREATE INDEX experiments_deleted ON experiments (deleted_at) WHERE deleted_at IS NOT NULL;

-- What one method's run on one puzzle cost.
CREATE TABLE trials (
    experiment_seq INTEGER NOT NULL REFERENCES experiments ON DELETE CASCADE,
    i              INTEGER NOT NULL, -- from 0, by puzzle and then by method
    puzzle         TEXT    NOT NULL, -- all blanks for queens
    queens         INTEGER NOT NULL,
    method         TEXT    NOT NULL,
    outcome        TEXT    NOT NULL, -- 'solved', 'impossible', 'stuck' or 'cut-off'
    steps          INTEGER NOT NULL,
    guesses        INTEGER NOT NULL,
    choices        INTEGER NOT NULL,
    backtracks     INTEGER NOT NULL,
    solutions      INTEGER NOT NULL,
    nanoseconds    INTEGER NOT NULL,
    PRIMARY KEY (experiment_seq, i)
) WITHOUT ROWID;
