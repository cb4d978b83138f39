-- +goose Up

-- The guesses that had no alternative, which only a search makes. It is NULL
-- until the store has counted them in a search's chunks, right after migrating.
ALTER TABLE runs ADD COLUMN forced INTEGER DEFAULT 0;
ALTER TABLE runs ADD COLUMN choices INTEGER GENERATED ALWAYS AS (guesses - forced);
UPDATE runs SET forced = NULL WHERE method IN ('backtrack', 'backtrack-lists', 'backtrack-fewest', 'queens');
CREATE INDEX runs_uncounted ON runs (seq) WHERE forced IS NULL;

-- The reason is a code, and only that of an error needs words.
ALTER TABLE runs ADD COLUMN detail TEXT NOT NULL DEFAULT '';
UPDATE runs SET detail = reason, reason = CASE
    WHEN reason = 'cancelled before it finished' THEN 'cancelled'
    WHEN reason = 'interrupted when the program that was recording it ended' THEN 'interrupted'
    WHEN reason LIKE 'reached the limit of % steps' THEN 'step-limit'
    WHEN reason = 'reached the limit on storage' THEN 'storage-limit'
    WHEN reason = 'exported while it was still being recorded' THEN 'exported'
    WHEN reason LIKE 'its import has not finished:%' THEN 'importing'
    WHEN reason = 'the rest of its saved trace was damaged' THEN 'damaged'
    ELSE 'error' END
WHERE reason <> '';
UPDATE runs SET detail = '' WHERE detail <> '' AND reason <> 'error';
