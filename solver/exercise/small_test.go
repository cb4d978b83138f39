package exercise_test

import (
	"regexp"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

func TestEveryStepOfASmallBoardCanBeAskedAndJudged(t *testing.T) {
	t.Parallel()
	for size, beyond := range map[int]*regexp.Regexp{4: regexp.MustCompile(`[5-9]`), 6: regexp.MustCompile(`[7-9]`)} {
		givens, err := solver.Generate(t.Context(), solver.GenerateOptions{Size: size, Level: solver.Easy, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		shape, solution := givens.Shape(), solver.Solve(givens).First
		replay := solver.Replay{Position: solver.NewPosition(givens)}
		for !replay.Position.Grid.Full() {
			step, _ := solver.Hint(replay.Position)
			q, err := exercise.Predict(solver.Candidates, exercise.Scene{Position: replay.Position, Marks: true}, solver.Step{}, step)
			if err != nil || q.Size() != size {
				t.Fatalf("%s: a question of size %d, %v", givens, q.Size(), err)
			}
			for _, hint := range q.Hints() {
				if beyond.MatchString(hint.Text) {
					t.Errorf("this hint is not about a %s board: %s", shape, hint.Text)
				}
			}
			c := exercise.MovesOf(step)[0].Cell()
			for d := range shape.Digits().All() {
				v := q.Judge(exercise.Move{Action: exercise.Place, Mark: c.Mark(d)})
				if len(step.Place) > 0 && v.Right != (solution[c] == d) || beyond.MatchString(v.Text) {
					t.Errorf("%s: %d in %s is judged %+v", replay.Position.Grid, d, c, v)
				}
				for _, sight := range v.Clash {
					if !shape.Sees(sight.From.Cell(), c) {
						t.Errorf("%s: %s", replay.Position.Grid, v.Text)
					}
				}
			}
			if q.Check(exercise.Move{Action: exercise.Place, Mark: c.Mark(solver.Digit(size + 1))}) == nil {
				t.Errorf("a %s board took the digit %d", shape, size+1)
			}
			replay.Apply(step)
		}
	}
}
