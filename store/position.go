package store

import (
	"errors"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/archive"
)

// encodeCandidates writes 81 comma-separated fields, as an archive does.
func encodeCandidates(candidates archive.Candidates) string {
	text, _ := candidates.MarshalText() // never fails
	return string(text)
}

// decodePosition reads a saved grid and candidate list.
func decodePosition(givens solver.Grid, grid, candidates string) (solver.Position, error) {
	p := archive.Position{Givens: givens}
	err := errors.Join(p.Candidates.UnmarshalText([]byte(candidates)), p.Grid.UnmarshalText([]byte(grid)))
	return p.Solver(), err
}
