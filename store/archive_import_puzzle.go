package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/archive"
)

// savePuzzles adds the new ones in one statement, since the search index is written out after each.
func (m *importer) savePuzzles(ctx context.Context, tx *sql.Tx, records []archive.Checked) error {
	rows := make([][]any, len(records))
	for i, r := range records {
		p := r.Puzzle
		solutions := solver.Solve(p.Givens).Count
		if solutions != 1 || p.Level == "" {
			p.Level, p.Rating, p.Techniques = "", 0, nil
		}
		if p.Techniques == nil {
			p.Techniques = map[string]int{}
		}
		rows[i] = []any{p.Givens, solutions, !p.Unlisted, p.Created.UnixMilli(), p.Title, p.Notes, tagsJSON(p.Tags), p.Starred, p.Level, p.Rating, asJSON(p.Techniques)}
	}
	added, err := list(ctx, tx, column[string], `INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at, title, notes, tags, starred, level, rating, techniques)
		SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7, value ->> 8, value ->> 9, value ->> 10
		FROM json_each(?) WHERE true ON CONFLICT DO NOTHING RETURNING givens`, m.Owner, asJSON(rows))
	if err != nil {
		return err
	}
	m.report.Puzzles.Added += len(added)
	for _, r := range records {
		if i := slices.Index(added, r.Puzzle.Givens.String()); i >= 0 {
			added = slices.Delete(added, i, i+1)
		} else if err := m.mergePuzzle(ctx, tx, r.Puzzle); err != nil {
			return err
		}
	}
	return nil
}

func tagsJSON(tags []string) string { return asJSON(append([]string{}, tags...)) }

// annotations is what a person has added to a puzzle.
type annotations struct {
	title, notes, tags string
	starred, listed    bool
}

// mergePuzzle gives a puzzle that is here whatever only the archive's copy has.
func (m *importer) mergePuzzle(ctx context.Context, tx *sql.Tx, p *archive.Puzzle) error {
	var id int64
	var level string
	var was annotations
	err := tx.QueryRowContext(ctx, `SELECT id, level, title, notes, tags, starred, listed FROM puzzles WHERE owner_id = ? AND givens = ?`, m.Owner, p.Givens.String()).
		Scan(&id, &level, &was.title, &was.notes, &was.tags, &was.starred, &was.listed)
	if err != nil {
		return err
	}
	if level == "" && p.Level != "" {
		if err := ratePuzzles(ctx, tx, map[int64]solver.Rating{id: {Level: p.Level, Rating: p.Rating, Techniques: p.Techniques}}); err != nil {
			return err
		}
	}
	merged, err := was.with(p)
	switch {
	case err != nil:
		return err
	case merged == was:
		m.report.Puzzles.Present++
		return nil
	case merged.listed && !was.listed:
		m.report.Puzzles.Added++
	default:
		m.report.Puzzles.Updated++
	}
	if merged.notes != was.notes && merged.notes != p.Notes {
		m.report.note("/puzzles/"+strings.ReplaceAll(p.Givens.String(), ".", "0"), "%s had another title or other notes in the archive, which were added to its notes.", named("puzzle", merged.title))
	}
	return change(ctx, tx, nil, `UPDATE puzzles SET title = ?, notes = ?, tags = ?, starred = ?, listed = ?5, deleted_at = iif(?5, NULL, deleted_at) WHERE id = ?6`,
		merged.title, merged.notes, merged.tags, merged.starred, merged.listed, id)
}

// with joins two sets of annotations. Doing so again changes nothing.
func (a annotations) with(p *archive.Puzzle) (annotations, error) {
	a.starred, a.listed, a.notes = a.starred || p.Starred, a.listed || !p.Unlisted, joinNotes(a.notes, p.Notes)
	if a.title == "" {
		a.title = p.Title
	} else if p.Title != "" && p.Title != a.title {
		a.notes = joinNotes(a.notes, "Also titled: "+p.Title)
	}
	var tags []string
	if err := json.Unmarshal([]byte(a.tags), &tags); err != nil {
		return a, err
	}
	if all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(tags, p.Tags)))); len(all) > len(tags) {
		tags, a.tags = all, tagsJSON(all)
	}
	if len(a.notes) > archive.MaxText || len(tags) > archive.MaxTags {
		return a, Errorf(Invalid, "With the archive's, the puzzle %s would be over the limit of 1 MB of notes or %d tags: shorten them, and import again for the rest.", p.Givens, archive.MaxTags)
	}
	return a, nil
}

func joinNotes(here, there string) string {
	switch {
	case strings.Contains(here, there):
		return here
	case strings.Contains(there, here):
		return there
	}
	return here + "\n\n" + there
}
