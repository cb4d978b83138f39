package technique_test

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

func TestBugPlusOne(t *testing.T) {
	tech, _ := technique.Named("bug-plus-one")
	p := sudoku.NewPosition(solvertest.Grid(t, "938.56..25628.4.39471923568..76.829...6.92.8.2893.56.1895267314614539827723481956"))
	found := slices.Collect(tech.Steps(technique.NewBoard(p, true)))
	if want := []sudoku.Mark{{Row: 1, Col: 7, Digit: 7}}; len(found) != 1 || !slices.Equal(found[0].Place, want) {
		t.Errorf("found %v, want one instance that places %#v", found, want)
	}
	for found := range tech.Steps(technique.NewBoard(p, false)) {
		t.Errorf("without one solution, found %q", found.Text)
	}
}
