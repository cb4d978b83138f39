-- +goose Up
DROP TRIGGER search_added;
DROP TRIGGER search_changed;
DROP TRIGGER search_removing;
DROP VIEW puzzle_text;
DROP INDEX puzzles_unspaced;

CREATE VIEW puzzle_words AS
SELECT id, title || ' ' || run_titles || ' ' || notes || ifnull((SELECT ' ' || group_concat(value, ' ') FROM json_each(tags)), '') AS words
FROM puzzles;

-- The words of each puzzle that has more than ASCII, spelt as a search spells them.
-- SQL cannot fold, so triggers leave NULL, and the store fills it in before it commits.
CREATE TABLE folded_words (
    puzzle_id INTEGER PRIMARY KEY,
    words     TEXT
);
CREATE INDEX folded_words_pending ON folded_words (puzzle_id) WHERE words IS NULL;

-- A facet is a technique or a tag as one exact word, which no search can spell:
-- a private-use character, then its bytes in hexadecimal.
CREATE VIEW puzzle_text AS
SELECT id AS rowid,
    ifnull((SELECT words FROM folded_words WHERE puzzle_id = puzzles.id), (SELECT words FROM puzzle_words WHERE puzzle_words.id = puzzles.id)) AS words,
    ifnull((SELECT group_concat(char(57344) || hex(key), ' ') FROM json_each(techniques)), '') ||
    ifnull((SELECT ' ' || group_concat(char(57345) || hex(value), ' ') FROM json_each(tags)), '') AS facets
FROM puzzles;

-- Where erased words may linger: 'index' until its segments are merged, and
-- 'file', in the gaps of pages that a row has left, until it is vacuumed.
CREATE TABLE scrub_due (place TEXT PRIMARY KEY) WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER search_added AFTER INSERT ON puzzles BEGIN
    INSERT INTO folded_words (puzzle_id) SELECT id FROM puzzle_words WHERE id = new.id AND length(words) <> length(CAST(words AS BLOB));
    INSERT INTO puzzle_search (docid, words, facets) SELECT * FROM puzzle_text WHERE rowid = new.id;
END;
CREATE TRIGGER search_changed AFTER UPDATE OF title, run_titles, notes, tags, techniques ON puzzles
WHEN (new.title, new.run_titles, new.notes, new.tags, new.techniques) <> (old.title, old.run_titles, old.notes, old.tags, old.techniques) BEGIN
    DELETE FROM folded_words WHERE puzzle_id = new.id;
    INSERT INTO folded_words (puzzle_id) SELECT id FROM puzzle_words WHERE id = new.id AND length(words) <> length(CAST(words AS BLOB));
    INSERT INTO puzzle_search (docid, words, facets) SELECT * FROM puzzle_text WHERE rowid = new.id;
END;
CREATE TRIGGER search_removing BEFORE DELETE ON puzzles BEGIN
    DELETE FROM puzzle_search WHERE docid = old.id;
    DELETE FROM folded_words WHERE puzzle_id = old.id;
    INSERT INTO scrub_due VALUES ('index'), ('file') ON CONFLICT DO NOTHING;
END;

-- Text that has only grown has erased nothing.
CREATE TRIGGER puzzle_words_erased AFTER UPDATE OF title, run_titles, notes, tags ON puzzles
WHEN NOT (instr(new.title, old.title) AND instr(new.run_titles, old.run_titles) AND instr(new.notes, old.notes) AND old.tags IN ('[]', new.tags)) BEGIN
    INSERT INTO scrub_due VALUES ('index'), ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER notebook_words_erased AFTER UPDATE OF source ON notebooks WHEN NOT instr(new.source, old.source) BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER notebook_erased AFTER DELETE ON notebooks BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER notebook_version_erased AFTER DELETE ON notebook_versions BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER run_title_erased AFTER UPDATE OF title ON runs WHEN NOT instr(new.title, old.title) BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER run_erased AFTER DELETE ON runs WHEN old.cell_key IS NULL BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER member_name_erased AFTER UPDATE OF name ON members WHEN new.name <> old.name BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER member_erased AFTER DELETE ON members BEGIN
    INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

INSERT INTO folded_words (puzzle_id) SELECT id FROM puzzle_words WHERE length(words) <> length(CAST(words AS BLOB));
INSERT INTO scrub_due SELECT column1 FROM (VALUES ('index'), ('file')) WHERE EXISTS (SELECT 1 FROM sqlite_sequence WHERE name IN ('puzzles', 'runs', 'notebooks'));
