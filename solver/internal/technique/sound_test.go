package technique_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var cellName = regexp.MustCompile(`r[1-9]c[1-9]`)

// checkInstance holds one instance to all that every finder promises.
func checkInstance(tech technique.Technique, p *sudoku.Position, solution sudoku.Grid, found trace.Step) error {
	fail := func(format string, args ...any) error {
		return fmt.Errorf("%s: %s\n\tin %s\n\t%q", tech.Name, fmt.Sprintf(format, args...), p.Grid, found.Text)
	}
	shown := slices.Concat(found.Place, found.Eliminate)
	if len(shown) == 0 {
		return fail("changes nothing")
	}
	for i, m := range shown {
		if placed := i < len(found.Place); placed != (solution[m.Cell()] == m.Digit) {
			return fail("UNSOUND about %d in %s, where the solution has %d", m.Digit, m, solution[m.Cell()])
		}
		if !p.Candidates[m.Cell()].Has(m.Digit) || slices.Contains(shown[:i], m) {
			return fail("%d in %s is not a candidate, or is listed twice", m.Digit, m)
		}
	}
	e := found.Evidence
	if !strings.HasSuffix(found.Text, ".") || len(e.Houses)+len(e.Groups)+len(e.Sights)+len(e.Links) == 0 {
		return fail("lacks a sentence or evidence")
	}
	if found.Rating < tech.LowestRating() {
		return fail("is rated %v, below its technique", found.Rating)
	}
	for _, name := range cellName.FindAllString(found.Text, -1) {
		if c := sudoku.CellAt(int(name[1]-'0'), int(name[3]-'0')); !pictured(shown, e).Has(c) {
			return fail("names %s, which the picture does not show", name)
		}
	}
	return nil
}

func pictured(marks []sudoku.Mark, e trace.Evidence) sudoku.Cells {
	var cells sudoku.Cells
	add := func(marks ...sudoku.Mark) {
		for _, m := range marks {
			cells = cells.With(m.Cell())
		}
	}
	add(marks...)
	for _, g := range e.Groups {
		add(g.Marks...)
	}
	for _, s := range e.Sights {
		add(s.From, s.To)
	}
	for _, l := range e.Links {
		add(slices.Concat(l.From, l.To, l.Also)...)
	}
	return cells
}

// solvedPosition is a position and its only solution.
type solvedPosition struct {
	sudoku.Position
	solution sudoku.Grid
}

// positionsOf returns a puzzle's start, each later position that has no
// single, and a few of the rest. It strikes out false candidates at random to
// get on, so the positions do not depend on the techniques under test.
func positionsOf(puzzle deal.Puzzle, random *rand.Rand, strikes int) []solvedPosition {
	p := sudoku.NewPosition(puzzle.Givens)
	positions := []solvedPosition{{p, puzzle.Solution}}
	for p.Grid != puzzle.Solution {
		if placeSingles(&p) {
			if random.IntN(8) == 0 {
				positions = append(positions, solvedPosition{p, puzzle.Solution})
			}
			continue
		}
		positions = append(positions, solvedPosition{p, puzzle.Solution})
		var wrong []sudoku.Mark
		for c := range sudoku.CellCount {
			for d := range p.Candidates[c].Without(puzzle.Solution[c]).All() {
				wrong = append(wrong, c.Mark(d))
			}
		}
		for range strikes {
			m := wrong[random.IntN(len(wrong))]
			p.Eliminate(m.Cell(), m.Digit)
		}
	}
	return positions
}

// placeSingles makes one round of singles, and reports whether there were any.
func placeSingles(p *sudoku.Position) bool {
	before := technique.NewBoard(*p, true)
	for _, name := range []string{"hidden-single", "naked-single"} {
		single, _ := technique.Named(name)
		for found := range single.Find(before) {
			p.Place(found.Place[0].Cell(), found.Place[0].Digit)
		}
	}
	return p.Grid != before.Grid
}

// checkEveryInstance runs a subtest for each technique. Those that cost most
// and have the most instances get every thinning-th position.
func checkEveryInstance(t *testing.T, positions []solvedPosition, thinning int) {
	for _, tech := range technique.All() {
		t.Run(tech.Name, func(t *testing.T) {
			t.Parallel()
			instances := 0
			for i, p := range positions {
				if (tech.Rating >= 7 || tech.Family == "almost locked sets") && i%thinning != 0 {
					continue
				}
				for found := range tech.Steps(technique.NewBoard(p.Position, true)) {
					instances++
					if err := checkInstance(tech, &p.Position, p.solution, found); err != nil {
						t.Fatalf("%v\n\tcandidates %v", err, p.Candidates)
					}
				}
			}
			t.Logf("%d instances", instances)
			if instances == 0 {
				t.Error("no position has an instance, so nothing was checked")
			}
		})
	}
}

func TestSound(t *testing.T) {
	dealer, random := deal.New(1, false), rand.New(rand.NewPCG(2, 2))
	var positions []solvedPosition
	for range 400 {
		positions = append(positions, positionsOf(dealer.Puzzle(), random, 4)...)
	}
	checkEveryInstance(t, positions, 25)
}

// PENCILMARK_ALL_DATA=1 checks every puzzle of the shared data; =N, every Nth.
func TestSoundOnAllData(t *testing.T) {
	stride, _ := strconv.Atoi(os.Getenv("PENCILMARK_ALL_DATA"))
	if stride < 1 {
		t.Skip("slow: set PENCILMARK_ALL_DATA=1 to run it")
	}
	var grids []sudoku.Grid
	for _, name := range []string{"rated", "top95", "top1465", "17-clue", "hardest"} {
		grids = append(grids, solvertest.Puzzles(t, "data/"+name+".txt")...)
	}
	euler := strings.Join(regexp.MustCompile(`\d{9}`).FindAllString(solvertest.Shared(t, "data/euler96.txt"), -1), "")
	for line := range slices.Chunk([]byte(euler), int(sudoku.CellCount)) {
		grids = append(grids, solvertest.Grid(t, string(line)))
	}
	var positions []solvedPosition
	random := rand.New(rand.NewPCG(3, 3))
	for i := 0; i < len(grids); i += stride {
		positions = append(positions, positionsOf(deal.Puzzle{Givens: grids[i], Solution: fast.Solve(grids[i]).First}, random, 30)...)
	}
	for _, c := range readLibrary(t) {
		if solutions := fast.Solve(c.position.Givens); solutions.Count == 1 {
			positions = append(positions, solvedPosition{c.position, solutions.First})
		}
	}
	t.Logf("%d positions", len(positions))
	checkEveryInstance(t, positions, 1)
}
