package store

import (
	"context"
	"database/sql"

	"github.com/pencilmark/pencilmark/solver"
)

// Puzzle is a set of givens, saved once for each profile that has entered it.
type Puzzle struct {
	ID         int64
	Givens     solver.Grid
	Solutions  int          // 0, 1, or 2 for several
	Level      solver.Level // empty until rated, and without exactly one solution
	Rating     float64
	Techniques map[string]int // how often the solve uses each
}

// savePuzzle returns the id of the owner's puzzle with these givens, adding it
// if it is new. Listing a puzzle that has just been deleted brings it back.
func savePuzzle(ctx context.Context, tx *sql.Tx, owner ProfileID, givens solver.Grid, listed bool) (id int64, err error) {
	err = tx.QueryRowContext(ctx, `INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (owner_id, givens) DO UPDATE SET listed = max(listed, excluded.listed), deleted_at = iif(excluded.listed, NULL, deleted_at) RETURNING id`,
		owner, givens.String(), solver.Solve(givens).Count, listed, now()).Scan(&id)
	return id, err
}
