-- +goose Up
-- A question is kept as it was asked, so that it needs no run.
ALTER TABLE questions ADD COLUMN asked TEXT; -- JSON; NULL if 0.1.0 asked it
UPDATE questions SET changes = replace(replace(changes, '"remove"', '"back"'), '"eliminate"', '"strike"');

CREATE TABLE judged_predictions (
    question INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    action   TEXT    NOT NULL CHECK (action IN ('place', 'strike', 'back')),
    row      INTEGER NOT NULL,
    col      INTEGER NOT NULL,
    digit    INTEGER NOT NULL, -- 0 for a queen, and for what is taken back
    correct  INTEGER NOT NULL,
    reason   TEXT    NOT NULL, -- the judge's words
    PRIMARY KEY (question, member)
) WITHOUT ROWID;
INSERT INTO judged_predictions
    SELECT question, member, CASE action WHEN 'remove' THEN 'back' WHEN 'eliminate' THEN 'strike' ELSE action END, row, col, digit, correct, ''
    FROM predictions;
DROP TABLE predictions;
ALTER TABLE judged_predictions RENAME TO predictions;
CREATE INDEX predictions_by_member ON predictions (member);

CREATE TABLE lasting_handouts (
    class       TEXT    NOT NULL REFERENCES classes ON DELETE CASCADE,
    notebook_id TEXT    NOT NULL,            -- no reference: the results outlive the notebook
    last_title  TEXT    NOT NULL DEFAULT '', -- the notebook's, once it is erased
    listed      INTEGER NOT NULL DEFAULT 0,  -- the notebook's revision whose exercises are in tasks
    withdrawn   INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL,
    PRIMARY KEY (class, notebook_id)
) WITHOUT ROWID;
INSERT INTO lasting_handouts (class, notebook_id, withdrawn, created_at) SELECT class, notebook_id, withdrawn, created_at FROM handouts;
DROP TABLE handouts;
ALTER TABLE lasting_handouts RENAME TO handouts;
CREATE INDEX handouts_by_notebook ON handouts (notebook_id);

-- An import can give the id to another notebook, which the class must not read.
-- +goose StatementBegin
CREATE TRIGGER handouts_outlive_notebooks AFTER DELETE ON notebooks BEGIN
    UPDATE handouts SET last_title = old.title, listed = 0, withdrawn = 1 WHERE notebook_id = old.id;
END;
-- +goose StatementEnd

-- Each exercise that a hand-out has, or once had.
CREATE TABLE tasks (
    id          INTEGER PRIMARY KEY,
    class       TEXT    NOT NULL,
    notebook_id TEXT    NOT NULL,
    cell        TEXT    NOT NULL,            -- as in attempts
    place       INTEGER,                     -- among the notebook's exercises, from 0; NULL once edited out
    title       TEXT    NOT NULL DEFAULT '', -- this and source are fixed by the first try
    source      TEXT    NOT NULL DEFAULT '', -- the cell's Markdown; empty if 0.1.0 saw it edited out
    UNIQUE (class, notebook_id, cell),
    FOREIGN KEY (class, notebook_id) REFERENCES handouts ON DELETE CASCADE
);

-- Each move that a member made at a task, and each hint that they read. Rows are only added.
CREATE TABLE tries (
    id         INTEGER PRIMARY KEY,
    task       INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    member     INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    answered   INTEGER NOT NULL,            -- 0 for a hint
    hints      INTEGER NOT NULL,            -- the highest grade on show, 0 to 3; the third is the answer
    action     TEXT    NOT NULL DEFAULT '', -- as in predictions; empty for a hint, and 0.1.0 kept no moves
    row        INTEGER NOT NULL DEFAULT 0,
    col        INTEGER NOT NULL DEFAULT 0,
    digit      INTEGER NOT NULL DEFAULT 0,
    correct    INTEGER NOT NULL,
    created_at INTEGER NOT NULL
);
CREATE INDEX tries_by_task ON tries (task, member);
CREATE INDEX tries_by_member ON tries (member);

CREATE TEMPORARY TABLE earlier AS
    SELECT class, notebook_id, members.id AS member, work.* FROM handouts JOIN members USING (class) JOIN (
        SELECT owner_id, ref, cell, 1 AS answered, hints, correct, created_at AS at, rowid AS seq FROM attempts
        UNION ALL SELECT owner_id, ref, cell, 0, hints, 0, opened_at, 1 << 62 FROM open_hints
    ) AS work ON owner_id = profile_id AND ref = '/notebooks/' || notebook_id;
INSERT INTO tasks (class, notebook_id, cell) SELECT class, notebook_id, cell FROM earlier GROUP BY 1, 2, 3 ORDER BY min(at);
INSERT INTO tries (task, member, answered, hints, correct, created_at)
    SELECT tasks.id, member, answered, hints, correct, at FROM earlier JOIN tasks USING (class, notebook_id, cell) ORDER BY at, seq;
DROP TABLE earlier;
