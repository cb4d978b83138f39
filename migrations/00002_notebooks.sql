-- +goose Up
CREATE TABLE notebooks (
    seq        INTEGER PRIMARY KEY AUTOINCREMENT,
    id         TEXT    NOT NULL UNIQUE, -- as in URLs
    owner_id   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    title      TEXT    NOT NULL,           -- the source's first heading
    live_cells INTEGER NOT NULL DEFAULT 0,
    revision   INTEGER NOT NULL DEFAULT 1, -- goes up with every change
    editor     TEXT    NOT NULL DEFAULT '', -- the tab that made the last change, if one did
    edit       INTEGER NOT NULL DEFAULT 0,  -- that tab's own count of its changes
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    deleted_at INTEGER,                    -- set while a deletion can be undone
    source     TEXT    NOT NULL            -- Markdown, byte for byte; last, so that a list need not read it
);
CREATE INDEX notebooks_by_owner ON notebooks (owner_id, updated_at);
CREATE INDEX notebooks_deleted ON notebooks (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE notebook_versions (
    seq          INTEGER PRIMARY KEY AUTOINCREMENT,
    notebook_seq INTEGER NOT NULL REFERENCES notebooks ON DELETE CASCADE,
    reason       TEXT    NOT NULL, -- why it was kept: 'routine', 'deletion', 'replaced' or 'conflict'
    branch       TEXT,             -- for a conflict: the tab, and the revision that it started from
    title        TEXT    NOT NULL,
    written_at   INTEGER NOT NULL,
    kept_at      INTEGER NOT NULL,
    source       TEXT    NOT NULL
);
CREATE INDEX notebook_versions_by_notebook ON notebook_versions (notebook_seq);

-- The runs that a notebook's cells ask for, whether or not they are recorded yet.
CREATE TABLE notebook_cells (
    notebook_seq INTEGER NOT NULL REFERENCES notebooks ON DELETE CASCADE,
    cell_key     TEXT    NOT NULL,
    PRIMARY KEY (notebook_seq, cell_key)
) WITHOUT ROWID;
CREATE INDEX notebook_cells_by_key ON notebook_cells (cell_key);

-- The runs that each notebook shows.
CREATE VIEW notebook_runs (notebook_seq, run_seq) AS
    SELECT notebooks.seq, runs.seq FROM notebooks
    JOIN notebook_cells ON notebook_cells.notebook_seq = notebooks.seq
    JOIN runs ON runs.owner_id = notebooks.owner_id AND runs.cell_key = notebook_cells.cell_key
    WHERE notebooks.deleted_at IS NULL AND runs.deleted_at IS NULL;

-- Cells' runs that no notebook shows any longer, which are erased in time.
CREATE TABLE spare_runs (
    run_seq INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    since   INTEGER NOT NULL
);
