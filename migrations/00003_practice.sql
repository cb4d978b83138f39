-- +goose Up
CREATE TABLE lessons_read (
    owner_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    lesson   TEXT    NOT NULL,
    read_at  INTEGER NOT NULL, -- the first time
    PRIMARY KEY (owner_id, lesson)
) WITHOUT ROWID;

-- A row per answer given to an exercise or a drill.
CREATE TABLE attempts (
    id         TEXT    NOT NULL PRIMARY KEY, -- random
    owner_id   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    ref        TEXT    NOT NULL, -- '/lessons/NAME', '/notebooks/ID' or '/drills'
    cell       TEXT    NOT NULL, -- a hash of what was asked, so that it outlives edits around it
    technique  TEXT    NOT NULL, -- empty for a prediction
    correct    INTEGER NOT NULL,
    hints      INTEGER NOT NULL, -- the highest grade read first, 0 to 3
    created_at INTEGER NOT NULL
);
CREATE INDEX attempts_by_owner ON attempts (owner_id, ref, cell, created_at);
CREATE INDEX attempts_by_ref ON attempts (ref);

-- The hints on show at an exercise, so that loading its page again does not
-- unread them. A right answer removes the row.
CREATE TABLE open_hints (
    owner_id  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    ref       TEXT    NOT NULL,
    cell      TEXT    NOT NULL,
    technique TEXT    NOT NULL,
    hints     INTEGER NOT NULL, -- the highest grade, 1 to 3
    opened_at INTEGER NOT NULL,
    PRIMARY KEY (owner_id, ref, cell)
) WITHOUT ROWID;
