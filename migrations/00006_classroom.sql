-- +goose Up
-- Keys and cookies are long and random, so a plain SHA-256 hides them.
ALTER TABLE profiles ADD COLUMN key_hash BLOB; -- of the recovery key, once one is made
CREATE UNIQUE INDEX profiles_by_key ON profiles (key_hash) WHERE key_hash IS NOT NULL;

-- A browser that is signed in to a profile.
CREATE TABLE browsers (
    cookie_hash BLOB    PRIMARY KEY,
    owner_id    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    created_at  INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX browsers_by_owner ON browsers (owner_id, created_at);

CREATE TABLE classes (
    code       TEXT    PRIMARY KEY,
    owner_id   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    run_id     TEXT    NOT NULL, -- no reference: a class outlives the run that it showed
    step       INTEGER NOT NULL DEFAULT 0,
    link       INTEGER NOT NULL DEFAULT 0, -- how far a chain has been walked
    result     INTEGER NOT NULL DEFAULT 0, -- the board is shown as the step leaves it
    address    TEXT    NOT NULL DEFAULT '', -- the one that the teacher picked
    locked     INTEGER NOT NULL DEFAULT 0,
    ended      INTEGER NOT NULL DEFAULT 0,
    question   INTEGER, -- the one being asked, or just revealed
    created_at INTEGER NOT NULL
);

CREATE TABLE members (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class      TEXT    NOT NULL REFERENCES classes ON DELETE CASCADE,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    removed    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class, profile_id)
);
CREATE INDEX members_by_profile ON members (profile_id);

-- "What happens next?", asked after a step.
CREATE TABLE questions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class    TEXT    NOT NULL REFERENCES classes ON DELETE CASCADE,
    title    TEXT    NOT NULL, -- of the run: a class may show several
    step     INTEGER NOT NULL,
    changes  TEXT    NOT NULL, -- JSON: the answers that count as right
    revealed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX questions_by_class ON questions (class);

CREATE TABLE predictions (
    question INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    member   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    action   TEXT    NOT NULL CHECK (action IN ('place', 'remove', 'eliminate')),
    row      INTEGER NOT NULL,
    col      INTEGER NOT NULL,
    digit    INTEGER NOT NULL, -- 0 for a queen, and for what is taken back
    correct  INTEGER NOT NULL,
    PRIMARY KEY (question, member)
) WITHOUT ROWID;
CREATE INDEX predictions_by_member ON predictions (member);

-- A notebook that a class's members may read.
CREATE TABLE handouts (
    class       TEXT    NOT NULL REFERENCES classes ON DELETE CASCADE,
    notebook_id TEXT    NOT NULL REFERENCES notebooks (id) ON DELETE CASCADE,
    withdrawn   INTEGER NOT NULL DEFAULT 0, -- its results are kept
    created_at  INTEGER NOT NULL,
    PRIMARY KEY (class, notebook_id)
) WITHOUT ROWID;
CREATE INDEX handouts_by_notebook ON handouts (notebook_id);

-- A link that lets its holder read one run or one notebook. The token is kept
-- as it is, so that its owner can copy the link again.
CREATE TABLE shares (
    token       TEXT    PRIMARY KEY,
    run_id      TEXT    UNIQUE REFERENCES runs (id) ON DELETE CASCADE,
    notebook_id TEXT    UNIQUE REFERENCES notebooks (id) ON DELETE CASCADE,
    created_at  INTEGER NOT NULL,
    CHECK ((run_id IS NULL) <> (notebook_id IS NULL))
) WITHOUT ROWID;
