package main

import (
	"context"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

type explainCmd struct {
	inputArg
	databaseFlag
	stepLimitFlag
	Method     string   `placeholder:"M" help:"intuitive, candidates (the default), backtrack, backtrack-lists, backtrack-fewest, queens, exact-cover, or search with switches, as in search:fewest:least-constraining:forward (or :arc, or :singles). For queens, the INPUT is n."`
	Techniques []string `placeholder:"T" help:"Use only these techniques."`
	Path       string   `placeholder:"P" help:"For candidates: simplest (the default) always takes the simplest step, and short as few steps beyond singles as it can find."`
	First      bool     `help:"For queens, stop at the first solution."`
	runFlags
}

// solveFunc makes a run, and passes its steps to each unless that is nil.
type solveFunc func(req recorder.Request, each func(solver.Step) error) (store.Run, error)

func (c *explainCmd) Run(e *env) error {
	spec, err := c.spec(e.ctx)
	if err != nil {
		return usageError{err}
	}
	solve := func(req recorder.Request, each func(solver.Step) error) (store.Run, error) {
		return recorder.Unsaved(e.ctx, req, c.MaxSteps, each)
	}
	if c.Save {
		st, err := c.openStore(e)
		if err != nil {
			return err
		}
		defer st.Close()
		rec := recorder.New(st, c.MaxSteps)
		defer rec.Close()
		solve = saving(e, st, rec)
	}
	if c.meansQueens(spec.Method) {
		if spec.N, err = parseQueens(c.Input); err != nil {
			return err
		}
		return c.explain(e, solve, store.NewRun{Spec: spec, Owner: store.Owner})
	}
	return c.each(e, func(entry solver.Entry) error {
		spec.Start = entry.Position
		return c.explain(e, solve, store.NewRun{Spec: spec, Owner: store.Owner, Title: entry.Title})
	})
}

// meansQueens reports whether the INPUT is a number of queens.
func (c *explainCmd) meansQueens(method solver.Method) bool {
	info := method.Info()
	return info.Queens && (!info.Sudoku || isShortNumber(c.Input))
}

// spec checks the flags before any input is read.
func (c *explainCmd) spec(ctx context.Context) (store.Spec, error) {
	method, err := solver.ParseMethod(c.Method)
	var path solver.Path
	if err == nil {
		path, err = solver.Path(c.Path).For(method)
	}
	if err == nil && len(c.Techniques) > 0 {
		_, err = solver.Explain(ctx, solver.Position{}, solver.Options{Method: method, Techniques: c.Techniques})
	}
	return store.Spec{Method: method, Techniques: c.Techniques, Path: path, First: c.First}, err
}

// saving records a run into the database, and reads its steps back from there.
func saving(e *env, st *store.Store, rec *recorder.Recorder) solveFunc {
	return func(req recorder.Request, each func(solver.Step) error) (store.Run, error) {
		run, err := rec.Start(e.ctx, req)
		if err != nil {
			return run, err
		}
		var seen atomic.Int64
		done := e.progress(func() string {
			if now, err := st.Run(e.ctx, req.Owner, run.ID); err == nil {
				seen.Store(now.Steps)
			}
			return views.Count(seen.Load(), "step", "steps") + " recorded"
		})
		rec.Wait(e.ctx, run.ID)
		done()
		if run, err = st.Run(e.ctx, req.Owner, run.ID); err != nil || each == nil {
			return run, err
		}
		for step, err := range st.Steps(e.ctx, run, 1, run.Steps) {
			if err == nil {
				err = each(step)
			}
			if err != nil {
				return run, err
			}
		}
		return run, nil
	}
}

func (c *explainCmd) explain(e *env, solve solveFunc, asked store.NewRun) error {
	words := wording{run: printRun, step: func(out io.Writer, step solver.Step) error { return printStep(out, views.StepTitle(step), step) }}
	return c.print(e, words, func(each func(solver.Step) error) (store.Run, error) {
		return solve(recorder.Request{NewRun: asked}, each)
	})
}

func printRun(out io.Writer, run store.Run) {
	ending := map[store.Outcome]string{store.Solved: "Solved", store.Stuck: "Stuck", store.Impossible: "No solution"}[run.Outcome]
	if run.Status != store.Done {
		ending = fmt.Sprintf("%s (%s)", views.Capital(string(run.Status)), run.Why())
	}
	fmt.Fprintf(out, "%s: %s by %s, with %s, %s and %s.\n", ending, views.Count(run.Steps, "step", "steps"), run.Method,
		views.Count(run.Guesses, "guess", "guesses"), views.Count(run.Backtracks, "backtrack", "backtracks"), views.Count(run.Eliminations, "elimination", "eliminations"))
	if run.Guesses > 0 {
		fmt.Fprintf(out, "It made %s: guesses where there were two or more options.\n", views.Count(run.Choices, "choice", "choices"))
	}
	if run.Problem().IsQueens() {
		fmt.Fprintf(out, "It found %s.\n", views.Count(run.Solutions, "solution", "solutions"))
	} else if solutions := solver.SolvePuzzle(run.Start); solutions.Count != 1 {
		verdict, _ := views.Verdict(run.Start.Givens, solutions)
		fmt.Fprintln(out, verdict)
		if solutions.Count > 1 {
			fmt.Fprintf(out, "One:      %s\nAnother:  %s\n", solutions.First, solutions.Second)
		}
	}
	if run.Solution != "" {
		fmt.Fprintln(out, "Solution:", run.Solution)
	}
	if run.Outcome == store.Stuck {
		fmt.Fprintln(out, "To go further, use --method candidates.")
	}
}
