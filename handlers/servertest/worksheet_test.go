package servertest

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

// worksheet asks again, as the page does, until its puzzles are found.
func (a *app) worksheet(query string) reply {
	a.tb.Helper()
	for {
		if sheet := a.GET("/worksheets?" + query).want(http.StatusOK); sheet.Header.Get("Refresh") == "" {
			return sheet
		}
	}
}

var printedCell = regexp.MustCompile(`role="img" aria-label="r\dc\d, (\w)`)

// printedGrids reads each board of some markup.
func printedGrids(markup string) (grids []solver.Grid) {
	for cells := range slices.Chunk(printedCell.FindAllStringSubmatch(markup, -1), int(solver.CellCount)) {
		var grid solver.Grid
		for i, cell := range cells {
			digit, _ := strconv.Atoi(cell[1]) // 0 for "empty" and "candidates"
			grid[i] = solver.Digit(digit)
		}
		grids = append(grids, grid)
	}
	return grids
}

// wantSolved returns a sheet's puzzles and their solutions, having held each to the rules and its givens.
func wantSolved(t *testing.T, sheet reply, count int) (puzzles, solutions []solver.Grid) {
	t.Helper()
	front, key, _ := strings.Cut(sheet.Body, `class="paper key"`)
	puzzles, solutions = printedGrids(front), printedGrids(key)
	if len(puzzles) != count || len(solutions) != count {
		t.Fatalf("there are %d puzzles and %d solutions, want %d", len(puzzles), len(solutions), count)
	}
	for i, puzzle := range puzzles {
		sound := solutions[i].Filled() == len(puzzle) && solutions[i].Validate() == nil && solver.Solve(puzzle).Count == 1
		for c, given := range puzzle {
			sound = sound && (given == 0 || given == solutions[i][c])
		}
		if !sound || puzzle == solutions[i] || slices.Index(puzzles, puzzle) != i {
			t.Errorf("puzzle %d is %s, and the key gives %s", i+1, puzzle, solutions[i])
		}
	}
	return puzzles, solutions
}

func TestAWorksheetByLevelAndItsKey(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	const query = "level=medium&count=5&per=2&seed=7&title=<7B>"
	sheet := a.worksheet(query).want(http.StatusOK, "page 3 of 3", "Answer key: &lt;7B&gt;").lacks("<7B>")
	puzzles, _ := wantSolved(t, sheet, 5)
	for _, puzzle := range puzzles {
		if rating, err := solver.Rate(solver.NewPosition(puzzle)); err != nil || rating.Level != "medium" {
			t.Errorf("%s is %s (%v)", puzzle, rating.Level, err)
		}
	}
	if again := newApp(t).worksheet(query+"&nokey=on&marks=on").want(http.StatusOK, ", candidates "); !slices.Equal(printedGrids(again.Body), puzzles) {
		t.Error("another server has other grids for the same seed, or prints the key unasked")
	}
	if to := a.GET("/worksheets?level=easy").location(); !strings.Contains(to, "seed=") {
		t.Errorf("a sheet's address is %s, which has no seed", to)
	}
}

func TestAWorksheetByTechniqueSaysWhereEachPuzzleUsesIt(t *testing.T) {
	t.Parallel()
	sheet := newApp(t).worksheet("technique=pointing&count=3&seed=1")
	puzzles, solutions := wantSolved(t, sheet, 3)
	uses := regexp.MustCompile(`at step (\d+) of the simplest way`).FindAllStringSubmatch(sheet.Body, -1)
	if len(uses) != len(puzzles) {
		t.Fatalf("the key names %d uses", len(uses))
	}
	for i, puzzle := range puzzles {
		steps, err := solver.Explain(t.Context(), solver.NewPosition(puzzle), solver.Options{Method: solver.Candidates})
		if err != nil {
			t.Fatal(err)
		}
		n, _ := strconv.Atoi(uses[i][1])
		step := slices.Collect(steps)[n-1]
		if step.Technique != "pointing" || slices.ContainsFunc(step.Eliminate, func(m solver.Mark) bool { return solutions[i][m.Cell()] == m.Digit }) {
			t.Errorf("step %d of %s is %s: %s", n, puzzle, step.Technique, step.Text)
		}
	}
}

func TestAWorksheetOfExercisesAndItsKey(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	path := "/worksheets?notebook=" + a.postNotebook(talk+fenced("exercise technique=x-wing", easySolution[:80]+".")+"Last one.\n\n"+fenced("exercise method=backtrack step=1", easyPuzzle)).ID
	a.GET(path+"&nokey=1").want(http.StatusOK, "1. Hidden single", "2. Predict", "Last one.", "An exercise is left out. Line ").lacks("Answer key").lacks("Also right")

	_, key, _ := strings.Cut(a.GET(path).words().Body, "Answer key")
	first, _, _ := strings.Cut(key, "2. Guess")
	answers := regexp.MustCompile(`r(\d)c(\d) is (\d)`).FindAllStringSubmatch(first, -1)
	if len(answers) < 2 || !strings.Contains(first, "Also right: r") || first == key {
		t.Fatalf("the key says %s", key)
	}
	for _, answer := range answers {
		if cell := (answer[1][0]-'1')*9 + answer[2][0] - '1'; easySolution[cell] != answer[3][0] {
			t.Errorf("the key says that %s", answer[0])
		}
	}
	a.GET("/worksheets?lesson=x-wing").want(http.StatusOK, "2. X-Wing", "Answer key: X-Wing")
	a.GET("/worksheets?notebook="+a.postNotebook("# Only words").ID).want(http.StatusOK, "no exercise here")
}

func TestAWorksheetsFormKeepsWhatItRefuses(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for query, why := range map[string]string{
		"count=49": "from 1 to 48", "per=3": "1, 2, 4 or 6", "seed=-1": "whole number", "level=fiendish": "fiendish", "technique=magic": "magic",
	} {
		a.GET("/worksheets?title=Friday&"+query).want(http.StatusBadRequest, why, `value="Friday"`)
	}
}

func TestBoardsToSearchByHandArePrintedWithTheirSolutions(t *testing.T) {
	t.Parallel()
	page := newApp(t).GET("/worksheets?lesson=children-sheets").want(http.StatusOK, "7. Three queens")
	sheet, key, _ := strings.Cut(page.Body, "Answer key:")
	const solvedCell = `aria-label="r1c1, 1"` // the first puzzle's first gap
	if strings.Contains(sheet, solvedCell) || !strings.Contains(key, solvedCell) || strings.Count(key, "There is no solution.") != 1 {
		t.Errorf("the sheet has an answer, or the key lacks one: %.3000s", key)
	}
	if boards := strings.Count(key, `class="board"`); boards != 6 {
		t.Errorf("the key has %d boards, want 6", boards)
	}
}
