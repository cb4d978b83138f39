-- +goose Up
-- What a person adds to a puzzle. Everything further down is derived, and kept
-- current by triggers: plain writes to puzzles, runs and games need nothing more.
ALTER TABLE puzzles ADD COLUMN title      TEXT    NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN notes      TEXT    NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN tags       TEXT    NOT NULL DEFAULT '[]'; -- JSON: distinct, sorted, lower case
ALTER TABLE puzzles ADD COLUMN starred    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN deleted_at INTEGER; -- set, and listed is 0, while a deletion can be undone

-- Derived from the puzzle's runs and games.
ALTER TABLE puzzles ADD COLUMN worked_at  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN outcomes   INTEGER NOT NULL DEFAULT 0; -- a sum of puzzle_work's bits
ALTER TABLE puzzles ADD COLUMN run_titles TEXT    NOT NULL DEFAULT '';

-- One for each order of the list. They hold every column that it filters by, so it never reads the table.
CREATE INDEX puzzles_by_use ON puzzles (owner_id, max(created_at, worked_at), id, created_at, worked_at, level, solutions, starred, outcomes, listed) WHERE listed = 1;
CREATE INDEX puzzles_by_rating ON puzzles (owner_id, rating, id, created_at, worked_at, level, solutions, starred, outcomes, listed) WHERE listed = 1;
CREATE INDEX puzzles_unrated ON puzzles (owner_id, id) WHERE listed = 1 AND solutions = 1 AND level = '';
CREATE INDEX puzzles_with_notes ON puzzles (owner_id) WHERE notes <> '';
-- Text from Thai onwards in Unicode may be emoji, or have no spaces between words, and is searched piece by piece.
CREATE INDEX puzzles_unspaced ON puzzles (owner_id) WHERE title || run_titles || notes || tags GLOB '*[' || char(3584) || '-' || char(1114111) || ']*';
CREATE INDEX puzzles_deleted ON puzzles (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE VIEW puzzle_work AS
SELECT puzzle_id, title, max(created_at, ifnull((SELECT played_at FROM games WHERE run_seq = seq), 0)) AS worked_at,
    CASE WHEN kind = 'game' THEN iif(status = 'done', 1, 2)
         WHEN outcome = 'solved' THEN 4
         WHEN outcome = 'stuck' THEN 8
         WHEN outcome = 'impossible' THEN 16
         WHEN status = 'running' THEN 32
         ELSE 64 END AS bit
FROM runs WHERE cell_key IS NULL AND deleted_at IS NULL;

-- A procedure: inserting a puzzle's id here derives its columns afresh.
CREATE VIEW puzzle_refresh AS SELECT NULL AS id WHERE 0;

-- A facet is a technique or a tag as one exact word, which no search can spell:
-- a private-use character, then its bytes in hexadecimal.
CREATE VIEW puzzle_text AS
SELECT id AS rowid, title || ' ' || run_titles || ' ' || notes || ifnull((SELECT ' ' || group_concat(value, ' ') FROM json_each(tags)), '') AS words,
    ifnull((SELECT group_concat(char(57344) || hex(key), ' ') FROM json_each(techniques)), '') ||
    ifnull((SELECT ' ' || group_concat(char(57345) || hex(value), ' ') FROM json_each(tags)), '') AS facets
FROM puzzles;
CREATE VIRTUAL TABLE puzzle_search USING fts4 (words, facets, content="puzzle_text", matchinfo=fts3, prefix="1,2", tokenize=unicode61 "remove_diacritics=2");

CREATE TABLE tag_counts (
    owner_id INTEGER NOT NULL,
    tag      TEXT    NOT NULL,
    puzzles  INTEGER NOT NULL,
    PRIMARY KEY (owner_id, tag)
) WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER puzzle_refreshed INSTEAD OF INSERT ON puzzle_refresh BEGIN
    UPDATE puzzles SET (worked_at, outcomes, run_titles) = (
        SELECT ifnull(max(w.worked_at), 0), ifnull(sum(DISTINCT bit), 0), ifnull(group_concat(DISTINCT nullif(w.title, '')), '')
        FROM puzzle_work w WHERE puzzle_id = new.id
    ) WHERE id = new.id;
END;
CREATE TRIGGER run_added AFTER INSERT ON runs WHEN new.cell_key IS NULL BEGIN
    INSERT INTO puzzle_refresh VALUES (new.puzzle_id);
END;
CREATE TRIGGER run_changed AFTER UPDATE OF kind, title, status, outcome, created_at, deleted_at ON runs
WHEN new.cell_key IS NULL AND (new.kind, new.title, new.status, new.outcome, new.created_at, new.deleted_at) IS NOT (old.kind, old.title, old.status, old.outcome, old.created_at, old.deleted_at) BEGIN
    INSERT INTO puzzle_refresh VALUES (new.puzzle_id);
END;
CREATE TRIGGER run_restored AFTER UPDATE OF deleted_at ON runs WHEN new.cell_key IS NULL AND new.deleted_at IS NULL BEGIN
    UPDATE puzzles SET listed = 1, deleted_at = NULL WHERE id = new.puzzle_id AND listed = 0;
END;
CREATE TRIGGER run_removed AFTER DELETE ON runs WHEN old.cell_key IS NULL AND old.deleted_at IS NULL BEGIN
    INSERT INTO puzzle_refresh VALUES (old.puzzle_id);
END;
CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO puzzle_refresh SELECT puzzle_id FROM runs WHERE seq = new.run_seq;
END;
CREATE TRIGGER game_played AFTER UPDATE OF played_at ON games BEGIN
    INSERT INTO puzzle_refresh SELECT puzzle_id FROM runs WHERE seq = new.run_seq;
END;

-- The index finds what to forget by reading puzzle_text, so it must forget before the row changes.
CREATE TRIGGER search_added AFTER INSERT ON puzzles BEGIN
    INSERT INTO puzzle_search (docid, words, facets) SELECT * FROM puzzle_text WHERE rowid = new.id;
END;
CREATE TRIGGER search_changing BEFORE UPDATE OF title, run_titles, notes, tags, techniques ON puzzles
WHEN (new.title, new.run_titles, new.notes, new.tags, new.techniques) <> (old.title, old.run_titles, old.notes, old.tags, old.techniques) BEGIN
    DELETE FROM puzzle_search WHERE docid = old.id;
END;
CREATE TRIGGER search_changed AFTER UPDATE OF title, run_titles, notes, tags, techniques ON puzzles
WHEN (new.title, new.run_titles, new.notes, new.tags, new.techniques) <> (old.title, old.run_titles, old.notes, old.tags, old.techniques) BEGIN
    INSERT INTO puzzle_search (docid, words, facets) SELECT * FROM puzzle_text WHERE rowid = new.id;
END;
CREATE TRIGGER search_removing BEFORE DELETE ON puzzles BEGIN
    DELETE FROM puzzle_search WHERE docid = old.id;
END;

CREATE TRIGGER tags_added AFTER INSERT ON puzzles WHEN new.tags <> '[]' BEGIN
    INSERT INTO tag_counts SELECT new.owner_id, value, 1 FROM json_each(new.tags) WHERE new.listed
    ON CONFLICT DO UPDATE SET puzzles = puzzles + 1;
END;
CREATE TRIGGER tags_changed AFTER UPDATE OF tags, listed ON puzzles WHEN (new.tags, new.listed) <> (old.tags, old.listed) BEGIN
    INSERT INTO tag_counts SELECT new.owner_id, value, 1 FROM json_each(new.tags) WHERE new.listed
    ON CONFLICT DO UPDATE SET puzzles = puzzles + 1;
    UPDATE tag_counts SET puzzles = puzzles - 1 WHERE old.listed AND owner_id = old.owner_id AND tag IN (SELECT value FROM json_each(old.tags));
END;
CREATE TRIGGER tags_removed AFTER DELETE ON puzzles WHEN old.listed AND old.tags <> '[]' BEGIN
    UPDATE tag_counts SET puzzles = puzzles - 1 WHERE owner_id = old.owner_id AND tag IN (SELECT value FROM json_each(old.tags));
END;
CREATE TRIGGER tag_unused AFTER UPDATE ON tag_counts WHEN new.puzzles = 0 BEGIN
    DELETE FROM tag_counts WHERE owner_id = new.owner_id AND tag = new.tag;
END;
-- +goose StatementEnd

INSERT INTO puzzle_search (puzzle_search) VALUES ('rebuild');
INSERT INTO puzzle_refresh SELECT id FROM puzzles;
