-- +goose Up
-- An import knows a thing again by when it was made, since its id may have had to change.
CREATE INDEX runs_by_creation ON runs (created_at);
CREATE INDEX notebooks_by_creation ON notebooks (created_at);
