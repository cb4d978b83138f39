package exercise

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/bank"
)

const (
	easyPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solvedGrid = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

var holds = strings.Contains

func parse(t *testing.T, text string) solver.Position {
	t.Helper()
	p, err := solver.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func spot(t *testing.T, p solver.Position, technique string) Question {
	t.Helper()
	q, err := Spot(p, technique)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func move(action Action, row, col int, digit solver.Digit) Move {
	return Move{Action: action, Mark: solver.Mark{Row: row, Col: col, Digit: digit}}
}

func TestAWrongMoveIsAnsweredWithWhy(t *testing.T) {
	p := parse(t, easyPuzzle)
	pen, single := spot(t, p, "basic-elimination"), spot(t, p, "hidden-single")
	p.Eliminate(solver.CellAt(1, 3), 1)
	pointing := spot(t, p, "pointing")
	open := spot(t, parse(t, "12345678."+strings.Repeat(".", 72)), "full-house")
	for _, c := range []struct {
		q      Question
		move   Move
		isTrue bool
		want   string
	}{
		{pen, move(Place, 1, 1, 4), false, "r1c1 already holds 5"},
		{pen, move(Place, 1, 3, 7), false, "the given 7 at r1c5, in the same row"},
		{pen, move(Place, 1, 3, 6), false, "the given 6 at r2c1, in the same box"},
		{pen, move(Place, 1, 3, 2), false, "1 or 4 would fit too. With 2 there, the puzzle cannot be finished"},
		{pen, move(Place, 1, 3, 4), true, "r1c3 is indeed 4, but that does not follow from Basic elimination"},
		{single, move(Place, 7, 9, 4), true, "r7c9 is indeed 4, but by another technique, Naked single"},
		{pointing, move(Place, 1, 3, 1), false, "already been ruled out"},
		{pointing, move(Strike, 1, 3, 9), false, "has no candidate 9"},
		{pointing, move(Strike, 1, 3, 4), false, "r1c3 is 4 in the solution"},
		{open, move(Place, 5, 5, 1), false, "several solutions"},
	} {
		if v := c.q.Judge(c.move); v.Right || v.True != c.isTrue || !holds(v.Text, c.want) {
			t.Errorf("%s, %v: %+v, want %q", c.q.Technique, c.move, v, c.want)
		}
	}
}

// Every move that can be made is judged, against the solution and the solver's instances.
func TestNoVerdictIsFalse(t *testing.T) {
	for _, technique := range []string{"block-elimination", "hidden-single", "naked-pair", "bug-plus-one"} {
		q := spot(t, parse(t, bank.Shelves()[technique][0]), technique)
		solution, accepted := solver.Solve(q.Position.Givens).First, q.Moves()
		for c := range solver.CellCount {
			for d := range solver.AllDigits.All() {
				for _, action := range q.Actions() {
					m := Move{Action: action, Mark: c.Mark(d)}
					sound := q.Position.Candidates[c].Has(d) && (solution[c] == d) == (action == Place)
					if v := q.Judge(m); v.Text == "" || v.Right != slices.Contains(accepted, m) || (v.Right || v.True) != sound {
						t.Fatalf("%s, %v: %+v", technique, m, v)
					}
				}
			}
		}
	}
}

func TestEveryInstanceIsAcceptedAndShown(t *testing.T) {
	p := parse(t, easyPuzzle)
	q := spot(t, p, "hidden single")
	instances, _ := solver.Find(p, "hidden-single")
	if len(instances) < 5 {
		t.Fatalf("only %d instances", len(instances))
	}
	for _, step := range instances {
		if v := q.Judge(Move{Action: Place, Mark: step.Place[0]}); !v.Right || v.Step.Place[0] != step.Place[0] {
			t.Errorf("%s: %+v", step.Text, v)
		}
	}
	if _, err := Spot(parse(t, solvedGrid), "x-wing"); err == nil || !holds(err.Error(), "x-wing makes no move") {
		t.Errorf("a full board gave %v", err)
	}
}

func TestStrikingWhatAnAnswerClearsIsRight(t *testing.T) {
	single, _ := solver.LookupTechnique("hidden-single")
	q, err := choose(parse(t, easyPuzzle), []solver.Technique{single})
	if err != nil {
		t.Fatal(err)
	}
	// Box 2 has one place for its 8, r1c6.
	if v := q.Judge(move(Strike, 1, 6, 2)); !v.Right || !holds(v.Text, "r1c6 is 8. That rules out 2 in r1c6.") {
		t.Errorf("striking a rival: %+v", v)
	}
	if v := q.Judge(move(Strike, 1, 6, 8)); v.Right || v.True {
		t.Errorf("striking the digit itself: %+v", v)
	}
}

func TestOnlyTheLastHintMakesTheMove(t *testing.T) {
	for technique, shelf := range bank.Shelves() {
		q := spot(t, parse(t, shelf[0]), technique)
		hints := q.Hints()
		for _, hint := range hints[:2] {
			if hint.Text == "" || holds(hint.Text, "%!") || len(MovesOf(hint.Step))+len(hint.Step.Eliminate) > 0 {
				t.Errorf("%s: %+v", technique, hint)
			}
		}
		if len(hints[0].Step.Evidence.Houses) == 0 || !q.Judge(MovesOf(hints[2].Step)[0]).Right {
			t.Errorf("%s: %+v", technique, hints)
		}
	}
}

func TestTheFirstHintSaysWhenItShowsOnlyPartOfThePattern(t *testing.T) {
	for technique, want := range map[string]string{"death-blossom": "Part of the pattern lies in", "naked-pair": "Look at"} {
		if got := spot(t, parse(t, bank.Shelves()[technique][7]), technique).Hints()[0].Text; !strings.HasPrefix(got, want) {
			t.Errorf("%s: %q, want %q", technique, got, want)
		}
	}
}

func TestHintsFollowTheAim(t *testing.T) {
	q := spot(t, parse(t, easyPuzzle), "basic-elimination")
	for _, step := range q.Answers {
		aim := Aim{Cells: []solver.Cell{step.Place[0].Cell()}}
		if got := q.AimedAt(aim).Hints()[2].Text; got != step.Text {
			t.Errorf("aimed at %v, the hint is %q", aim, got)
		}
	}
}

// predictions returns a question before each guess and backtrack of a search's first steps.
func predictions(t *testing.T, search solver.Search) []Question {
	scene := Scene{Position: solver.Position{Givens: search.Puzzle, Grid: search.Puzzle}, Queens: search.N}
	var questions []Question
	var last solver.Step
	for step := range search.Steps(t.Context()) {
		if q, err := Predict(search.Method, scene, last, step); err == nil {
			questions = append(questions, q)
		}
		scene.Guesses = slices.Concat(scene.Guesses[:len(scene.Guesses)-len(step.Remove)], step.Place)
		scene.Position.Grid, scene.Columns = search.Puzzle, make([]int, search.N)
		for _, g := range scene.Guesses {
			scene.Position.Grid[g.Cell()] = g.Digit
			if scene.IsQueens() {
				scene.Columns[g.Row-1] = g.Col
			}
		}
		last = step
		if step.N == 40 {
			break
		}
	}
	return questions
}

func TestAWrongPredictionIsAnsweredWithWhy(t *testing.T) {
	queens := predictions(t, solver.Search{Method: solver.Queens, N: 4})
	sudoku := predictions(t, solver.Search{Method: solver.Backtrack, Puzzle: parse(t, easyPuzzle).Givens})
	for _, c := range []struct {
		q    Question
		move Move
		want string
	}{
		{queens[1], move(Place, 1, 3, 0), "Row 1 already has its queen, on r1c1"},
		{queens[1], move(Place, 2, 1, 0), "by the queen on r1c1, along a column"},
		{queens[1], move(Place, 2, 2, 0), "along a diagonal"},
		{queens[1], move(Place, 2, 4, 0), "another safe square first"},
		{queens[1], move(Place, 3, 2, 0), "fills the rows from the top"},
		{queens[1], move(TakeBack, 1, 1, 0), "not a dead end"},
		{queens[2], move(TakeBack, 1, 1, 0), "only the latest guess"},
		{queens[2], move(TakeBack, 4, 4, 0), "No guess stands on r4c4"},
		{queens[3], move(Place, 2, 3, 0), "already tried a queen on r2c3"},
		{queens[3], move(Place, 3, 2, 0), "stays in the row"},
		{sudoku[0], move(Place, 1, 3, 2), "a smaller one that fits"},
		{sudoku[0], move(Place, 1, 3, 3), "the given 3 at r1c2"},
		{sudoku[0], move(Place, 1, 4, 2), "first empty cell in reading order"},
		{sudoku[0], move(Place, 1, 4, 7), "That cell's turn has not come"}, // though the 7 also clashes
		{sudoku[0], move(Place, 1, 5, 2), "r1c5 already holds 7"},
		{queens[1], move(Place, 3, 1, 0), "That row's turn has not come"},
		{sudoku[0], move(TakeBack, 1, 1, 0), "No guess stands"},
	} {
		if v := c.q.Judge(c.move); v.Right || !holds(v.Text, c.want) {
			t.Errorf("%v: %+v, want %q", c.move, v, c.want)
		}
	}
}

func TestAPredictionSaysWhichSearchIsAtWork(t *testing.T) {
	for method, want := range map[solver.Method]string{
		solver.Backtrack: "in reading order", solver.BacktrackLists: "down column 1", solver.BacktrackFewest: "fewest candidates",
	} {
		if got := predictions(t, solver.Search{Method: method, Puzzle: parse(t, easyPuzzle).Givens})[0].Prompt(); !holds(got, want) {
			t.Errorf("%s asks %q, want %q", method, got, want)
		}
	}
}

func TestTheFewestCandidatesCanBeCountedOnTheBoard(t *testing.T) {
	for _, q := range predictions(t, solver.Search{Method: solver.BacktrackFewest, Puzzle: parse(t, easyPuzzle).Givens}) {
		if guess := q.Answers[0].Place[0]; !q.Marks || q.Position.Candidates[guess.Cell()] != solver.Digits(0).With(guess.Digit) {
			t.Fatalf("step %d: the board does not show %s with one candidate", q.Answers[0].N, guess)
		}
	}
}

// Each sentence that compares a move with the search's own is checked against that step.
func TestAPredictionHasOneRightMoveAndTrueReasons(t *testing.T) {
	puzzle := parse(t, easyPuzzle).Givens
	for _, search := range []solver.Search{
		{Method: solver.Queens, N: 4}, {Method: solver.Backtrack, Puzzle: puzzle},
		{Method: solver.BacktrackLists, Puzzle: puzzle}, {Method: solver.BacktrackFewest, Puzzle: puzzle},
	} {
		for _, q := range predictions(t, search) {
			next, right := q.Answers[0], 0
			for _, m := range everyPrediction(q) {
				v := q.Judge(m)
				if v.Right {
					right++
				}
				earlier := len(next.Place) > 0 && next.Place[0].Row == m.Row && q.value(next.Place[0]) < q.value(m.Mark)
				if holds(v.Text, "reaches") && !earlier || holds(v.Text, "not a dead end") && next.Kind != solver.KindGuess {
					t.Fatalf("%s step %d, %v: %s", search.Method, next.N, m, v.Text)
				}
			}
			if hints := q.Hints(); right != 1 || hints[0].Text == "" || hints[1].Text == "" {
				t.Fatalf("%s step %d: %d right moves, hints %+v", search.Method, next.N, right, hints)
			}
		}
	}
}

func everyPrediction(q Question) []Move {
	var moves []Move
	for i := range q.Size() * q.Size() {
		row, col := i/q.Size()+1, i%q.Size()+1
		moves = append(moves, move(TakeBack, row, col, 0))
		if q.Queens > 0 {
			moves = append(moves, move(Place, row, col, 0))
			continue
		}
		for d := range solver.AllDigits.All() {
			moves = append(moves, move(Place, row, col, d))
		}
	}
	return moves
}

func TestAWrongPredictionOfASearchWithDomains(t *testing.T) {
	arc := predictions(t, solver.Search{Method: "search:arc", N: 4})
	for _, c := range []struct {
		q    Question
		move Move
		want string
	}{
		{arc[0], move(Place, 1, 2, 0), "lowest untried value of its domain"},
		{arc[1], move(Place, 2, 3, 0), "at a dead end"}, // safe, but inference has emptied row 4
		{arc[2], move(Place, 1, 1, 0), "already tried"},
		{predictions(t, solver.Search{Method: "search:least-constraining", N: 4})[0], move(Place, 1, 2, 0), "rule out the fewest"},
		{predictions(t, solver.Search{Method: solver.ExactCover, N: 4})[0], move(Place, 2, 1, 0), "open item with the fewest options"},
	} {
		if v := c.q.Judge(c.move); v.Right || !holds(v.Text, c.want) {
			t.Errorf("%v: %+v, want %q", c.move, v, c.want)
		}
	}
}
