package store

import (
	"context"
	"database/sql"

	"github.com/pencilmark/pencilmark/solver"
)

const isUnrated = `listed = 1 AND solutions = 1 AND level = ''`

// UnratedPuzzles returns the newest puzzles that wait for a rating, with only
// their ID and Givens. They belong to the next owner after the given one who has
// any, so that one large import keeps nobody else waiting.
func (s *Store) UnratedPuzzles(ctx context.Context, after ProfileID, limit int) (owner ProfileID, puzzles []Puzzle, err error) {
	puzzles, err = list(ctx, s.readers, func(row scanner) (p Puzzle, err error) {
		var givens []byte
		if err := row.Scan(&owner, &p.ID, &givens); err != nil {
			return p, err
		}
		err = p.Givens.UnmarshalText(givens)
		return p, err
	}, `SELECT owner_id, id, givens FROM puzzles INDEXED BY puzzles_unrated WHERE `+isUnrated+` AND owner_id = coalesce(
			(SELECT min(owner_id) FROM puzzles INDEXED BY puzzles_unrated WHERE `+isUnrated+` AND owner_id > ?),
			(SELECT min(owner_id) FROM puzzles INDEXED BY puzzles_unrated WHERE `+isUnrated+`))
		ORDER BY id DESC LIMIT ?`, after, limit)
	return owner, puzzles, s.explain(err)
}

// CountUnrated returns how many of the owner's puzzles wait for a rating.
func (s *Store) CountUnrated(ctx context.Context, owner ProfileID) (n int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM puzzles INDEXED BY puzzles_unrated WHERE owner_id = ? AND `+isUnrated, owner).Scan(&n)
	return n, s.explain(err)
}

// RatePuzzle saves a puzzle's rating.
func (s *Store) RatePuzzle(ctx context.Context, id int64, rating solver.Rating) error {
	return s.RatePuzzles(ctx, map[int64]solver.Rating{id: rating})
}

// RatePuzzles saves many ratings, by the puzzles' ids, in one statement.
func (s *Store) RatePuzzles(ctx context.Context, ratings map[int64]solver.Rating) error {
	return s.write(ctx, func(tx *sql.Tx) error { return ratePuzzles(ctx, tx, ratings) })
}

func ratePuzzles(ctx context.Context, tx *sql.Tx, ratings map[int64]solver.Rating) error {
	return change(ctx, tx, nil, `UPDATE puzzles SET level = value ->> 'level', rating = value ->> 'rating', techniques = value -> 'techniques'
		FROM json_each(?) WHERE puzzles.id = CAST(key AS INTEGER)`, asJSON(ratings))
}
