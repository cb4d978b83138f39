-- +goose Up

-- What a run of somebody's own program has beside its steps.
CREATE TABLE programs (
    run_seq INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    report  TEXT,          -- JSON: the judge's verdict and fault; NULL until the trace has ended
    file    TEXT NOT NULL,
    source  TEXT NOT NULL  -- last, so that a list of runs does not read it
);

-- A key that can only send traces. It is kept as it is, so that a page can show it again.
CREATE TABLE trace_keys (
    owner_id INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    key      TEXT NOT NULL UNIQUE
);
