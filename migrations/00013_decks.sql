-- +goose Up
-- A class follows either a run, or the slides of a notebook or a lesson.
ALTER TABLE classes ADD COLUMN deck TEXT NOT NULL DEFAULT '';  -- '/notebooks/ID' or '/lessons/NAME'; then run_id is empty
ALTER TABLE classes ADD COLUMN slide INTEGER NOT NULL DEFAULT 0; -- from 1, in a deck
ALTER TABLE classes ADD COLUMN part INTEGER NOT NULL DEFAULT 0;  -- of that slide, from 1

ALTER TABLE questions ADD COLUMN cell TEXT NOT NULL DEFAULT '';      -- as in attempts; empty for "What happens next?"
ALTER TABLE questions ADD COLUMN deck TEXT NOT NULL DEFAULT '';      -- that has the cell
ALTER TABLE questions ADD COLUMN deck_title TEXT NOT NULL DEFAULT '';
ALTER TABLE questions ADD COLUMN round INTEGER NOT NULL DEFAULT 1;   -- goes up when the class votes again
ALTER TABLE questions ADD COLUMN parked INTEGER NOT NULL DEFAULT 0;  -- its slide was left before the answer was shown
CREATE INDEX questions_open ON questions (cell) WHERE NOT revealed;

CREATE TABLE predictions_in_rounds (
    question INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    action   TEXT    NOT NULL CHECK (action IN ('place', 'strike', 'back', 'choose')),
    row      INTEGER NOT NULL,
    col      INTEGER NOT NULL,
    digit    INTEGER NOT NULL, -- 0 for a queen, and for what is taken back
    correct  INTEGER NOT NULL,
    reason   TEXT    NOT NULL, -- the judge's words
    round    INTEGER NOT NULL DEFAULT 1,
    options  TEXT    NOT NULL DEFAULT '', -- of a quiz, such as 'B' or 'AC'
    PRIMARY KEY (question, member, round)
) WITHOUT ROWID;
INSERT INTO predictions_in_rounds SELECT *, 1, '' FROM predictions;
DROP TABLE predictions;
ALTER TABLE predictions_in_rounds RENAME TO predictions;
CREATE INDEX predictions_by_member ON predictions (member);

ALTER TABLE tries ADD COLUMN options TEXT NOT NULL DEFAULT ''; -- as in predictions

ALTER TABLE handouts ADD COLUMN due_at INTEGER; -- later tries are kept, and marked late
ALTER TABLE handouts ADD COLUMN no_hints INTEGER NOT NULL DEFAULT 0;
UPDATE handouts SET listed = 0; -- a quiz is a task too
