package experiment

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Run yields, for each puzzle after the first skip, a trial of every method. It
// runs one at a time, so that none slows another. An error is the last thing
// yielded. The plan must be valid; pause is as for [Task.Measure].
func (p Plan) Run(ctx context.Context, skip int, pause func()) iter.Seq2[[]Trial, error] {
	return func(yield func([]Trial, error) bool) {
		place := 0
		for seed := range solver.Seeds(p.Seed) {
			if place >= p.Len() {
				return
			}
			if place >= skip {
				trials, err := p.runPuzzle(ctx, place, seed, pause)
				if !yield(trials, err) || err != nil {
					return
				}
			}
			place++
		}
	}
}

func (p Plan) runPuzzle(ctx context.Context, place int, seed uint64, pause func()) (trials []Trial, err error) {
	task := Task{MaxSteps: p.MaxSteps}
	switch {
	case p.IsQueens():
		task.N = place + 1
	case len(p.Puzzles) > 0:
		task.Start = solver.NewPosition(p.Puzzles[place])
	default:
		puzzle, err := solver.Generate(ctx, solver.GenerateOptions{Size: p.Size, Level: p.Level, Seed: seed, Progress: func(int) { pause() }})
		if err != nil {
			return nil, err
		}
		task.Start = solver.NewPosition(puzzle)
	}
	for _, task.Method = range p.Methods {
		trial, err := task.Measure(ctx, pause)
		if err != nil {
			return nil, err
		}
		trials = append(trials, trial)
	}
	return trials, nil
}

// Check says why some trials are not the first that a valid plan yields, or returns nil.
func (p Plan) Check(trials []Trial) error {
	methods := len(p.Methods)
	if len(trials)%methods != 0 || len(trials) > methods*p.Len() {
		return errors.New("an experiment's runs do not fit its methods and puzzles")
	}
	for i, t := range trials {
		place := i / methods
		puzzle, n := trials[place*methods].Puzzle, 0
		if p.IsQueens() {
			puzzle, n = solver.Grid{}, place+1
		} else if len(p.Puzzles) > 0 {
			puzzle = p.Puzzles[place]
		}
		inPlace := t.Method == p.Methods[i%methods] && t.Puzzle == puzzle && t.N == n && puzzle.Validate() == nil
		counted := min(t.Choices, t.Backtracks, t.Solutions, int64(t.Time)) >= 0 &&
			max(t.Choices, t.Backtracks) <= t.Guesses && max(t.Guesses, t.Solutions) <= t.Steps && t.Steps <= p.MaxSteps
		if !inPlace || !counted || !slices.Contains([]Outcome{Solved, Impossible, Stuck, CutOff}, t.Outcome) {
			return fmt.Errorf("run %d of an experiment does not fit its plan", i+1)
		}
	}
	return nil
}
