package format

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

func written(tb testing.TB, f Format, positions []sudoku.Position) string {
	tb.Helper()
	var text strings.Builder
	if err := Write(&text, f, slices.Values(positions)); err != nil {
		tb.Fatal(err)
	}
	return text.String()
}

// somePosition is anything from an empty grid to a full one, perhaps part-played.
func somePosition(random *rand.Rand, shape sudoku.Shape) sudoku.Position {
	givens, grid := shape.EmptyGrid(), shape.EmptyGrid()
	given, entered, digits := random.IntN(11), random.IntN(3), random.Perm(shape.Size())
	for _, c := range shape.Cells() {
		d := sudoku.Digit(digits[(c.Row()*shape.BoxCols()+(c.Row()-1)/shape.BoxRows()+c.Col())%shape.Size()] + 1)
		if n := random.IntN(10); n < given {
			givens[c], grid[c] = d, d
		} else if n < given+entered {
			grid[c] = d
		}
	}
	p := sudoku.NewPosition(grid)
	p.Givens = givens
	for range random.IntN(3) * 40 {
		p.Eliminate(sudoku.Cell(random.IntN(cellCount)), sudoku.Digit(random.IntN(9)+1))
	}
	return p
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		positions := make([]sudoku.Position, 1+random.IntN(6))
		for i := range positions {
			positions[i] = somePosition(random, sudoku.Shapes()[round%3])
			// Two that share their digits would be read as a puzzle and its solution.
			for i > 0 && (keepsDigits(&positions[i-1].Givens, &positions[i]) || keepsDigits(&positions[i-1].Grid, &positions[i])) {
				positions[i] = somePosition(random, sudoku.Shapes()[round%3])
			}
		}
		for _, f := range All() {
			text, n := written(t, f, positions), 0
			for entry, err := range Read(strings.NewReader(text)) {
				want := positions[min(n, len(positions)-1)]
				n++
				switch f {
				case Line, SDM, Rows, CSV, JSON:
					want = sudoku.NewPosition(want.Givens)
				case PencilMarks, Candidates:
					if f.Caveat(want) != "" && f == PencilMarks {
						want.Givens = want.Grid
					}
				}
				if same := err == nil && entry.Position == want; same != (f.Caveat(want) == "") {
					t.Fatalf("position %d as %s: same is %t, caveat %q, error %v, in\n%s", n, f, same, f.Caveat(want), err, text)
				}
			}
			if n != len(positions) {
				t.Fatalf("%d positions as %s read back as %d:\n%s", len(positions), f, n, text)
			}
		}
	}
}

func TestLibraryLineMatchesItsSample(t *testing.T) {
	got := written(t, Library, []sudoku.Position{sudoku.NewPosition(solvertest.Grid(t, example))})
	if got != sample(t, "good/library-line.txt") {
		t.Errorf("got %s", got)
	}
}
