package course

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// The backtracking lessons say more of their runs than the phrases of
// TestLessons can. Each test here words a passage from a real run, and looks for
// those words in the lesson.

// searchText is a lesson and its live cells.
type searchText struct {
	*testing.T
	source string
	cells  []notebook.Cell
}

func readSearchText(t *testing.T, name string) searchText {
	t.Helper()
	l, _ := Named(name)
	live := slices.DeleteFunc(slices.Clone(l.Notebook().Cells), func(c notebook.Cell) bool { return c.Kind == notebook.Text })
	return searchText{t, l.Source, live}
}

// says checks that the lesson has a passage, and that the passage holds.
func (s searchText) says(holds bool, format string, args ...any) {
	s.Helper()
	if words := fmt.Sprintf(format, args...); !holds || !strings.Contains(s.source, words) {
		s.Errorf("%q: true: %t; in the lesson: %t", words, holds, strings.Contains(s.source, words))
	}
}

// steps returns the run of a live cell, with step n at index n.
func (s searchText) steps(cell int) []solver.Step {
	c := s.cells[cell]
	return slices.AppendSeq([]solver.Step{{}}, run{c, c.Methods[0], c.N}.steps(s.T))
}

// answer returns the step that an exercise asks for.
func (s searchText) answer(cell int) solver.Step { return s.steps(cell)[s.cells[cell].Step+1] }

func (s searchText) queens(n int, first bool) solver.Counts {
	counts, _ := run{notebook.Cell{First: first}, solver.Queens, n}.play(s.T, 0)
	return counts
}

func allOfKind(steps []solver.Step, kind solver.Kind) bool {
	return every(steps, func(s solver.Step) bool { return s.Kind == kind })
}

// grouped writes a whole number as the lessons do: 15,720.
func grouped(n float64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03.0f", grouped(math.Floor(n/1000)), math.Mod(n, 1000))
}

func TestFourQueensIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "four-queens")
	steps := s.steps(1)
	s.says(len(steps[3].Eliminate) == 4, "Every square of row %d is attacked", steps[3].Eliminate[0].Row)
	s.says(steps[5].Place[0].Row == 3, "That gets one row further")
	s.says(allOfKind(steps[6:9], solver.KindBacktrack), "three backtracks in a row. Row %d has no safe square, then row %d has nothing left to try, then row %d",
		steps[6].Remove[0].Row+1, steps[7].Remove[0].Row+1, steps[8].Remove[0].Row+1)
	s.says(steps[s.cells[3].Step].Place[0] == solver.Mark{Row: 1, Col: 2} && s.answer(3).Kind == solver.KindGuess, "a queen now stands on the next square of row 1")
	s.says(steps[14].Remove[0] == steps[12].Place[0], "takes the last queen back")
	var columns [4]int
	var boards [][4]int
	for _, step := range steps {
		switch step.Kind {
		case solver.KindGuess:
			columns[step.Place[0].Row-1] = step.Place[0].Col
		case solver.KindSolution:
			boards = append(boards, columns)
		}
	}
	s.says(slices.EqualFunc(boards[0][:], boards[1][:], func(a, b int) bool { return a+b == 5 }), "each the mirror image of the other")
	s.says(s.cells[5].From == steps[len(steps)-1].N, "The whole run is one picture")
	s.says(s.cells[0].N == 4, "There are %s ways to put one queen in each row", grouped(math.Pow(4, 4)))
	s.says(s.queens(2, false).Solutions+s.queens(3, false).Solutions == 0, "two or three queens")
}

func TestRecursiveSudokuIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "recursive-sudoku")
	steps := s.steps(0)
	s.says(allOfKind(steps[1:s.cells[0].To+1], solver.KindGuess), "not one taken back")
	tried := slices.Concat(s.answer(1).Eliminate, s.answer(1).Place)[0]
	s.says(tried.Col == 9, "at the end of row %d", tried.Row)
	counts, _ := run{s.cells[0], solver.Backtrack, 0}.play(t, 0)
	s.says(true, "The difference between them is the %d empty cells", counts.Guesses-counts.Backtracks)
}

func TestTheSearchWithListsIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "candidate-lists-search")
	steps := s.steps(0)
	list := s.cells[0].Position.Candidates[0].String()
	s.says(len(list) == 2, "The first list is %c and %c", list[0], list[1])
	s.says(allOfKind(steps[1:9], solver.KindGuess), "the first dead end")
	s.says(len(steps[9].Eliminate) == 9, "The next cell has an empty list")
	s.says(allOfKind(steps[11:13], solver.KindBacktrack), "that fares no better")
	changed, next := steps[s.cells[2].Step].Place[0], s.answer(2).Place[0]
	s.says(next.Col == changed.Col && next.Row > changed.Row, "near the top of column %d. Build the list of the next empty cell below it", changed.Col)
}

func TestChoosingTheCellIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "choosing-the-cell")
	shown := s.steps(0)[1 : s.cells[0].To+1]
	s.says(allOfKind(shown, solver.KindGuess) && every(shown, func(step solver.Step) bool { return len(step.Eliminate) == 8 }),
		"Each of these cells had a single candidate")
	s.says(true, "Look along row %d", s.answer(1).Place[0].Row)
}

func TestListingAndCountingIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "listing-and-counting")
	all := s.queens(8, false)
	s.says(s.queens(8, true).Guesses < all.Guesses/10, "Nearly all of the search tree is never visited")
	s.says(all.Eliminations > all.Steps, "rejected tries are most of the work")
	s.says(slices.IndexFunc(s.steps(2), func(step solver.Step) bool { return step.Kind == solver.KindSolution }) == int(s.cells[2].Step), "has just found its first")
}

func TestHowWorkGrowsIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "how-work-grows")
	tries := func(n int) float64 {
		search := solver.Search{Method: solver.Queens, N: n}
		state, err := search.Start()
		for moves := range search.Moves(t.Context(), 1<<16) { // too many to put into words
			for len(moves) > 0 && err == nil {
				var used int
				used, err = state.Apply(moves)
				moves = moves[used:]
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		counts := state.Counts()
		return float64(counts.Guesses + counts.Eliminations)
	}
	s.says(s.cells[0].N == 12, "from %.1f for the eighth queen to %.1f for the twelfth", tries(8)/tries(7), tries(12)/tries(11))
	s.says(math.Round(math.Log10(math.Pow(8, 8)/tries(8))) == 3, "That is %s squares tried in all, about a thousandth", grouped(tries(8)))
	s.says(s.cells[1].N == 8, "For a chessboard that is %s boards", grouped(math.Pow(8, 8)))
	s.says(math.Floor(math.Log(1000)/math.Log(5)) == 4, "stayed at five. A computer a thousand times as fast would then buy only four more queens")
	for cell, words := range map[int]string{5: "This puzzle is %s:", 6: "The next is rated %s:"} {
		rating, err := solver.Rate(s.cells[cell].Position)
		s.says(err == nil, words, rating.Level)
	}
}
