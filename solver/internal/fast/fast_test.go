package fast

import (
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/fixture"
	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

func TestSolveCounts(t *testing.T) {
	for want, line := range []string{
		".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
		"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
		sudoku.Grid{}.String(),
	} {
		if got := Solve(fixture.Grid(t, line)); got.Count != want {
			t.Errorf("%s has %d solutions, want %d", line, got.Count, want)
		}
	}
	if got := Solve(sudoku.Grid{5, 5}); got.Count != 0 {
		t.Errorf("clashing digits have %d solutions", got.Count)
	}
}
