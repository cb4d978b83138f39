-- +goose Up
-- Corner notes are written as marks are, or as '' where a board has none.
ALTER TABLE games ADD COLUMN start_notes TEXT NOT NULL DEFAULT '';
ALTER TABLE game_moves ADD COLUMN notes TEXT NOT NULL DEFAULT '';

-- Each hint that a player was given. A move that does what one said is "hinted".
CREATE TABLE game_hints (
    run_seq   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    n         INTEGER NOT NULL, -- the move whose board it was about; 0 for the start
    grade     INTEGER NOT NULL, -- 1 which technique, 2 where to look, 3 the whole step
    kind      TEXT    NOT NULL, -- deduction, choice, revealed or mistake
    technique TEXT    NOT NULL,
    text      TEXT    NOT NULL, -- as it was shown
    place     TEXT    NOT NULL, -- the digits that it points to, written as notes are
    eliminate TEXT    NOT NULL, -- the candidates that it points to as false
    PRIMARY KEY (run_seq, n, grade)
);
