-- +goose Up

-- 'short' for a run of the candidate method that takes the short path, and otherwise empty.
ALTER TABLE runs ADD COLUMN path TEXT NOT NULL DEFAULT '';

-- A board now has two hints of each grade: its simplest move and its key move.
CREATE TABLE wider_game_hints (
    run_seq   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    n         INTEGER NOT NULL, -- the move whose board it was about; 0 for the start
    grade     INTEGER NOT NULL, -- 1 which technique, 2 where to look, 3 the whole step
    kind      TEXT    NOT NULL, -- deduction, choice, revealed or mistake
    technique TEXT    NOT NULL,
    text      TEXT    NOT NULL, -- as it was shown
    place     TEXT    NOT NULL, -- the digits that it points to, written as notes are
    eliminate TEXT    NOT NULL, -- the candidates that it points to as false
    PRIMARY KEY (run_seq, n, grade, technique, place, eliminate)
);
INSERT INTO wider_game_hints SELECT * FROM game_hints;
DROP TABLE game_hints;
ALTER TABLE wider_game_hints RENAME TO game_hints;
