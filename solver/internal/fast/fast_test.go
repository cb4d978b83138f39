package fast

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver/internal/bank"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const sparseImpossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

// check holds every way of solving to a count, and its solutions to the rules.
func check(t *testing.T, p sudoku.Position, want int) {
	t.Helper()
	portable := solve(&p.Grid, &p.Candidates, false)
	if got := SolvePosition(p); got != portable {
		t.Fatalf("%s gave %v here, and %v without vectors", p.Grid, got, portable)
	}
	for name, got := range map[string]sudoku.Solutions{
		"default":  solve(&p.Grid, &p.Candidates, hasVectors),
		"portable": portable,
		"weighted": solveWeighted(&p.Grid, &p.Candidates),
	} {
		if got.Count != want || want == 2 && got.First == got.Second {
			t.Fatalf("%s: %s gave %v, want %d solutions", name, p.Grid, got, want)
		}
		for _, g := range []sudoku.Grid{got.First, got.Second}[:want] {
			for c, d := range g {
				if d == 0 || d != p.Grid[c] && (p.Grid[c] != 0 || !p.Candidates[c].Has(d)) || g.Validate() != nil {
					t.Fatalf("%s: %s does not solve %s", name, g, p.Grid)
				}
			}
		}
	}
}

// plainCount is the reference: it tries each candidate of the cell with fewest.
func plainCount(p sudoku.Position) (count int) {
	best := -1
	for c, d := range p.Grid {
		if d == 0 && (best < 0 || p.Candidates[c].Len() < p.Candidates[best].Len()) {
			best = c
		}
	}
	if best < 0 {
		return 1
	}
	for d := range p.Candidates[best].All() {
		next := p
		next.Place(sudoku.Cell(best), d)
		count += plainCount(next)
		if count >= 2 {
			return 2
		}
	}
	return count
}

// sparse returns a grid of up to n random digits that do not clash.
func sparse(r *rand.Rand, n int) sudoku.Grid {
	p := sudoku.NewPosition(sudoku.Grid{})
	for range n {
		if c, d := sudoku.Cell(r.IntN(81)), sudoku.Digit(1+r.IntN(9)); p.Candidates[c].Has(d) {
			p.Place(c, d)
		}
	}
	return p.Grid
}

// disguised returns the same puzzle relabelled, shuffled and perhaps turned.
func disguised(r *rand.Rand, g sudoku.Grid) sudoku.Grid {
	return bank.Turned(sudoku.Position{Grid: g}, r).Grid
}

func TestAgreesWithAPlainSolver(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	full := Solve(sudoku.Grid{}).First
	var seen [3]int
	for range 2000 {
		g := disguised(r, full)
		for _, c := range r.Perm(81)[:r.IntN(58)] {
			g[c] = 0
		}
		if r.IntN(3) == 0 {
			g[r.IntN(81)] = sudoku.Digit(r.IntN(10))
		}
		p := sudoku.NewPosition(g)
		for range r.IntN(12) {
			p.Eliminate(sudoku.Cell(r.IntN(81)), sudoku.Digit(1+r.IntN(9)))
		}
		want := 0
		if g.Validate() == nil {
			want = plainCount(p)
		}
		check(t, p, want)
		seen[want]++
	}
	if min(seen[0], seen[1], seen[2]) < 100 {
		t.Errorf("too few cases of some count: %v", seen)
	}
}

func TestSparseAndBrokenGrids(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	check(t, sudoku.NewPosition(sudoku.Grid{}), 2)
	for _, g := range []sudoku.Grid{{5, 5}, {0: 5, 10: 5}, {0: 5, 72: 5}, {10}, {17}, {255}} {
		check(t, sudoku.Position{Grid: g, Candidates: anyDigit}, 0)
	}
	for range 50 {
		check(t, sudoku.NewPosition(disguised(r, solvertest.Grid(t, sparseImpossible))), 0)
	}
	for range 1000 {
		g := sparse(r, 10+r.IntN(30))
		check(t, sudoku.NewPosition(g), Solve(g).Count)
	}
}

var sets = []string{"top1465", "17-clue", "hardest"}

func TestPublishedPuzzlesHaveOneSolution(t *testing.T) {
	for _, set := range sets {
		puzzles := solvertest.Puzzles(t, "data/"+set+".txt")
		for i := 0; i < len(puzzles); i += 10 {
			check(t, sudoku.NewPosition(puzzles[i]), 1)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, set := range sets {
		b.Run(set, func(b *testing.B) {
			puzzles := solvertest.Puzzles(b, "data/"+set+".txt")
			for i := 0; b.Loop(); i++ {
				if g := puzzles[i%len(puzzles)]; Solve(g).Count != 1 {
					b.Fatalf("%s should have one solution", g)
				}
			}
		})
	}
}

// BenchmarkSparse hunts for the slowest of many sparse grids.
func BenchmarkSparse(b *testing.B) {
	r, impossible := rand.New(rand.NewPCG(5, 6)), solvertest.Grid(b, sparseImpossible)
	var worst time.Duration
	for i := 0; b.Loop(); i++ {
		g := sparse(r, 8+r.IntN(30))
		if i%100 == 0 {
			g = disguised(r, impossible)
		}
		start := time.Now()
		Solve(g)
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
