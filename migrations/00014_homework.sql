-- +goose Up

-- A program cell of a hand-out, as it was asked when it was first answered.
CREATE TABLE assignments (
    id          INTEGER PRIMARY KEY,
    class       TEXT    NOT NULL,
    notebook_id TEXT    NOT NULL,
    cell        TEXT    NOT NULL, -- the key of what is asked
    title       TEXT    NOT NULL,
    source      TEXT    NOT NULL, -- the cell's Markdown
    UNIQUE (class, notebook_id, cell),
    FOREIGN KEY (class, notebook_id) REFERENCES handouts ON DELETE CASCADE
);

-- A member's program, run on an assignment's puzzles in turn. Rows are only added.
CREATE TABLE submissions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    member     INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    file       TEXT    NOT NULL,
    source     TEXT    NOT NULL
);
CREATE INDEX submissions_by_assignment ON submissions (assignment, member);
CREATE INDEX submissions_by_member ON submissions (member);

-- How a submission did on one puzzle. It outlives its run.
CREATE TABLE submission_results (
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    place      INTEGER NOT NULL, -- among the assignment's puzzles, from 0
    run_seq    INTEGER REFERENCES runs ON DELETE SET NULL,
    verdict    TEXT    NOT NULL,
    fault      TEXT    NOT NULL,
    text       TEXT    NOT NULL, -- the judge's words
    steps      INTEGER NOT NULL,
    guesses    INTEGER NOT NULL,
    choices    INTEGER NOT NULL,
    backtracks INTEGER NOT NULL,
    PRIMARY KEY (submission, place)
) WITHOUT ROWID;
CREATE INDEX submission_results_by_run ON submission_results (run_seq);

-- A class that is shown our searches in pseudocode alone.
CREATE TABLE hidden_listings (class TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE) WITHOUT ROWID;
