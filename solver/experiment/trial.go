package experiment

import (
	"context"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// Outcome is how a trial ended.
type Outcome string

// The outcomes.
const (
	Solved     Outcome = "solved"
	Impossible Outcome = "impossible"
	Stuck      Outcome = "stuck"   // the method had no move
	CutOff     Outcome = "cut-off" // it met the step limit
)

// Finished reports whether the method reached an answer. If not, its counts are only lower bounds.
func (o Outcome) Finished() bool { return o == Solved || o == Impossible }

// Trial is what one method's run on one puzzle cost.
type Trial struct {
	Puzzle     solver.Grid   `json:"puzzle,omitzero"`
	N          int           `json:"n,omitempty"` // for queens, in place of Puzzle
	Method     solver.Method `json:"method"`
	Outcome    Outcome       `json:"outcome"`
	Steps      int64         `json:"steps"`
	Guesses    int64         `json:"guesses"`
	Choices    int64         `json:"choices"`
	Backtracks int64         `json:"backtracks"`
	Solutions  int64         `json:"solutions"`
	Time       time.Duration `json:"nanoseconds"`
}

// Task is one run to measure.
type Task struct {
	Method   solver.Method
	Start    solver.Position // zero for queens
	N        int
	First    bool // queens: stop at the first solution
	MaxSteps int64
}

// A cold cache, or a table built on first use, can only add to a time, and it hides a short one.
// So a run is repeated while that costs little, and its least time is kept.
const (
	mostRepeats  = 3
	repeatWithin = 5 * time.Millisecond
)

// Measure makes a run without recording it. Every few milliseconds it stops the
// clock and calls pause, which may wait while other work has a turn.
func (t Task) Measure(ctx context.Context, pause func()) (Trial, error) {
	run := t.reason
	if t.Method.IsSearch() {
		run = t.search
	}
	var best Trial
	var spent time.Duration
	for repeat := 0; repeat < mostRepeats && spent < repeatWithin; repeat++ {
		var counts solver.Counts
		var outcome Outcome
		var err error
		elapsed := timed(pause, func(pause func()) { counts, outcome, err = run(ctx, pause) })
		if ctx.Err() != nil {
			return Trial{}, ctx.Err()
		}
		if err != nil {
			return Trial{}, err
		}
		spent += elapsed
		if repeat == 0 || elapsed < best.Time {
			best = Trial{
				Puzzle: t.Start.Grid, N: t.N, Method: t.Method, Outcome: outcome, Time: elapsed,
				Steps: counts.Steps, Guesses: counts.Guesses, Choices: counts.Choices, Backtracks: counts.Backtracks, Solutions: counts.Solutions,
			}
		}
	}
	return best, nil
}

// timed returns how long some work takes, without its pauses.
func timed(pause func(), work func(pause func())) (elapsed time.Duration) {
	stopClock := startClock()
	defer func() { elapsed += stopClock() }()
	work(func() {
		elapsed += stopClock()
		pause()
		stopClock = startClock()
	})
	return elapsed
}

func (t Task) search(ctx context.Context, pause func()) (solver.Counts, Outcome, error) {
	search := solver.Search{Method: t.Method, Puzzle: t.Start.Grid, N: t.N, First: t.First}
	end, err := search.CountWith(ctx, t.MaxSteps, pause)
	switch {
	case err != nil:
		return solver.Counts{}, "", err
	case !end.Ended():
		return end.Counts(), CutOff, nil
	case end.Counts().Solutions == 0:
		return end.Counts(), Impossible, nil
	}
	return end.Counts(), Solved, nil
}

var outcomeOfStep = map[solver.Kind]Outcome{solver.KindSolution: Solved, solver.KindExhausted: Impossible, solver.KindStuck: Stuck}

func (t Task) reason(ctx context.Context, pause func()) (counts solver.Counts, outcome Outcome, err error) {
	steps, err := solver.Explain(ctx, t.Start, solver.Options{Method: t.Method})
	if err != nil {
		return counts, "", err
	}
	for step := range steps {
		counts.Add(step)
		if outcome, ended := outcomeOfStep[step.Kind]; ended {
			return counts, outcome, nil
		}
		if counts.Steps >= t.MaxSteps {
			break
		}
		pause()
	}
	return counts, CutOff, nil
}
