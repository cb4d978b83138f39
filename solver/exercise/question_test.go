package exercise

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

// askedAt returns the question before the first step of a kind in a run by candidates.
func askedAt(t *testing.T, puzzle string, kind solver.Kind, techniques ...string) Question {
	t.Helper()
	p := parse(t, puzzle)
	steps, err := solver.Explain(t.Context(), p, solver.Options{Method: solver.Candidates, Techniques: techniques})
	if err != nil {
		t.Fatal(err)
	}
	var last solver.Step
	for step := range steps {
		if step.Kind == kind {
			q, err := Predict(solver.Candidates, Scene{Position: p, Marks: true}, last, step)
			if err != nil {
				t.Fatal(err)
			}
			return q
		}
		for _, m := range step.Place {
			p.Place(m.Cell(), m.Digit)
		}
		for _, m := range step.Eliminate {
			p.Eliminate(m.Cell(), m.Digit)
		}
		last = step
	}
	t.Fatal("the run has no", kind)
	return Question{}
}

const guessingPuzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func TestAnyMoveWithAPlainProofAnswersFindAMove(t *testing.T) {
	q := askedAt(t, easyPuzzle, solver.KindDeduction)
	for _, m := range []Move{move(Strike, 1, 6, 2), move(Place, 5, 5, 5), move(Strike, 6, 4, 5)} {
		if v := q.Judge(m); !v.Right {
			t.Errorf("%v: %+v", m, v)
		}
	}
	if v := q.Judge(move(Place, 1, 3, 4)); v.Right || !v.True {
		t.Errorf("a true move with no proof in one step: %+v", v)
	}
	for i, digits := range q.Position.Candidates {
		for d := range digits.All() {
			untrue := Move{Action: Place, Mark: solver.Cell(i).Mark(d)}
			if d == solver.Digit(solvedGrid[i]-'0') {
				untrue.Action = Strike
			}
			if i%4 == 0 && q.Judge(untrue).Right {
				t.Errorf("%v is called right", untrue)
			}
		}
	}
}

func TestAGuessThatTiesWithTheSolversIsRight(t *testing.T) {
	q := askedAt(t, guessingPuzzle, solver.KindGuess, "naked-single", "hidden-single")
	for _, option := range q.Answers[0].Evidence.Groups[0].Marks {
		if v := q.Judge(Move{Action: Place, Mark: option}); !v.Right {
			t.Errorf("%v, an option of the solver's own choice: %+v", option, v)
		}
	}
	if v := q.Judge(move(Place, 8, 7, 9)); !v.Right { // r8c7 can be 3 or 9
		t.Errorf("a guess in a cell of two candidates: %+v", v)
	}
	if v := q.Judge(move(Place, 1, 3, 4)); v.Right || !holds(v.Text, "another choice has fewer") {
		t.Errorf("a guess among many options: %+v", v)
	}
}

func TestASavedQuestionIsAskedAndJudgedAlike(t *testing.T) {
	queens := predictions(t, solver.Search{Method: solver.Queens, N: 4})
	for _, q := range []Question{askedAt(t, easyPuzzle, solver.KindDeduction), queens[2], queens[3]} {
		saved, err := json.Marshal(q)
		var back Question
		if err != nil || json.Unmarshal(saved, &back) != nil {
			t.Fatalf("%s does not come back (%v)", saved, err)
		}
		if back.Position != q.Position || back.Prompt() != q.Prompt() || !slices.Equal(back.Moves(), q.Moves()) ||
			!slices.Equal(back.Columns, q.Columns) || !slices.Equal(back.Guesses, q.Guesses) {
			t.Errorf("%s came back as %+v", saved, back)
		}
	}
}

func TestAScoreEndsAtTheFirstRightMove(t *testing.T) {
	miss, right := Try{Answered: true}, Try{Answered: true, Right: true}
	for name, c := range map[string]struct {
		tries []Try
		want  Score
		right bool
	}{
		"hints alone":        {[]Try{{Hints: 1}, {Hints: 2}}, Score{Hints: 2}, false},
		"a miss, then right": {[]Try{miss, {Hints: 1}, right}, Score{Finished: true, Wrong: 1, Hints: 1}, true},
		"shown, and retried": {[]Try{{Hints: Grades}, right, right}, Score{Finished: true, Hints: Grades}, false},
		"right, then played": {[]Try{right, miss, {Hints: Grades}}, Score{Finished: true}, true},
	} {
		var got Score
		for _, try := range c.tries {
			got = got.After(try)
		}
		if got != c.want || got.Right() != c.right {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
}
