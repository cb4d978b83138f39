package main

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
)

type solveCmd struct {
	inputArg
	jobsFlag
}

// answer is a question solved, or its error passed on in its place.
type answer struct {
	solutions int
	grid      solver.Grid
	err       error
}

func (c *solveCmd) Run(e *env) error {
	workers, err := c.workers()
	if err != nil {
		return err
	}
	input, err := c.open(e)
	if err != nil {
		return err
	}
	defer input.Close()
	out := answerWriter{env: e}
	defer e.progress(func() string { return fmt.Sprintf("%d solved", out.written.Load()) })()
	err = parallel(e.ctx, workers, questions(input), (*question).solve, out.write)
	return cmp.Or(err, out.badInput)
}

func (q *question) solve() answer {
	if q.err != nil {
		return answer{err: q.err}
	}
	found := solver.SolvePosition(q.position)
	return answer{solutions: found.Count, grid: found.First}
}

func (a *answer) appendLine(text []byte) []byte {
	switch {
	case a.err != nil:
		return append(text, "invalid\n"...)
	case a.solutions == 0:
		return append(text, "none\n"...)
	case a.solutions > 1:
		return append(text, "many\n"...)
	}
	for _, c := range a.grid.Shape().Cells() {
		text = append(text, '0'+byte(a.grid[c]))
	}
	return append(text, '\n')
}

// answerWriter prints a batch of answers with as few writes as keep each
// warning beside its "invalid".
type answerWriter struct {
	env      *env
	text     []byte
	written  atomic.Int64
	badInput error
}

func (w *answerWriter) write(answers []answer) error {
	for i := range answers {
		if err := answers[i].err; err != nil {
			if err := w.flush(); err != nil {
				return err
			}
			if _, bad := errors.AsType[*solver.InputError](err); !bad {
				return err
			}
			w.env.warn(err)
			w.badInput = errReported
		}
		w.text = answers[i].appendLine(w.text)
	}
	w.written.Add(int64(len(answers)))
	return w.flush()
}

func (w *answerWriter) flush() error {
	_, err := w.env.stdout.Write(w.text)
	w.text = w.text[:0]
	return err
}
