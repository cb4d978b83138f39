package run

import (
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

// The lesson on how work grows says so of it.
func TestThePuzzleAgainstBruteForceCountsDown(t *testing.T) {
	var puzzle solver.Grid
	for c, digit := range strings.ReplaceAll(againstBruteForce, ".", "0") {
		puzzle[c] = solver.Digit(digit - '0')
	}
	if solution := solver.Solve(puzzle).First.String(); againstBruteForce[:9] != "........." || solution[:9] != "987654321" {
		t.Errorf("its solution is %s", solution)
	}
}
