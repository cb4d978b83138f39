-- +goose Up
-- A game is a row of runs with kind 'game', and its moves are that run's steps.
-- These tables hold what only a person's trace has.
CREATE TABLE games (
    run_seq    INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    ms         INTEGER NOT NULL DEFAULT 0, -- time spent with the game in view
    auto_fill  INTEGER NOT NULL,
    auto_clear INTEGER NOT NULL,
    show_timer INTEGER NOT NULL,
    played_at  INTEGER NOT NULL
);

-- The log only grows: undo, redo and rewind are moves too.
CREATE TABLE game_moves (
    run_seq INTEGER NOT NULL,
    n       INTEGER NOT NULL,
    action  TEXT    NOT NULL, -- digit, mark, erase, fill, hint, bookmark, undo, redo or rewind
    back_to INTEGER NOT NULL, -- for the last three, the move whose board comes back
    ms      INTEGER NOT NULL, -- the game's clock
    hinted  INTEGER NOT NULL, -- a hint was read first
    marks   TEXT    NOT NULL, -- the pencil marks as written; the step has the candidates
    reasons TEXT    NOT NULL, -- JSON: the steps behind the move's label, and what was available
    PRIMARY KEY (run_seq, n),
    FOREIGN KEY (run_seq, n) REFERENCES steps ON DELETE CASCADE
);
