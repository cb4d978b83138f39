package store

import (
	"errors"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
)

// encodeCandidates writes a position's candidates as 81 comma-separated fields.
func encodeCandidates(p *solver.Position) string {
	fields := make([]string, len(p.Candidates))
	for c, digits := range p.Candidates {
		fields[c] = digits.String()
	}
	return strings.Join(fields, ",")
}

var errBadCandidates = errors.New("a saved candidate list cannot be read")

// decodePosition reads a saved grid and candidate list.
func decodePosition(givens solver.Grid, grid, candidates string) (solver.Position, error) {
	p := solver.Position{Givens: givens}
	cell := 0
	for _, char := range []byte(candidates) {
		switch {
		case char == ',' && cell < len(p.Candidates)-1:
			cell++
		case char >= '1' && char <= '9':
			p.Candidates[cell] = p.Candidates[cell].With(solver.Digit(char - '0'))
		default:
			return p, errBadCandidates
		}
	}
	if cell != len(p.Candidates)-1 {
		return p, errBadCandidates
	}
	err := p.Grid.UnmarshalText([]byte(grid))
	return p, err
}
