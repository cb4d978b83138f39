package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
)

// question is an entry of the input: a position, or why there is none.
type question struct {
	position solver.Position
	err      error
}

func questions(input io.Reader) iter.Seq[question] {
	return func(yield func(question) bool) {
		for entry, err := range solver.Read(input) {
			if !yield(question{entry.Position, err}) {
				return
			}
		}
	}
}

// answer is what was found out about a question, or the question's error in its place.
type answer[T any] struct {
	found T
	err   error
}

// answerEach prints a line for each puzzle of the input, in order, using several
// cores. It warns of each bad one and goes on, and then returns errReported.
func answerEach[T any](e *env, input io.Reader, workers int, verb string, find func(*solver.Position) T, appendLine func([]byte, *answer[T]) []byte) error {
	out := answerWriter[T]{env: e, appendLine: appendLine}
	defer e.progress(func() string { return fmt.Sprintf("%d %s", out.written.Load(), verb) })()
	work := func(q *question) answer[T] {
		if q.err != nil {
			return answer[T]{err: q.err}
		}
		return answer[T]{found: find(&q.position)}
	}
	err := parallel(e.ctx, workers, questions(input), work, out.write)
	return cmp.Or(err, out.badInput)
}

// answerWriter prints a batch of answers with as few writes as keep each
// warning beside its line.
type answerWriter[T any] struct {
	env        *env
	appendLine func([]byte, *answer[T]) []byte
	text       []byte
	written    atomic.Int64
	badInput   error
}

func (w *answerWriter[T]) write(answers []answer[T]) error {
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
		w.text = w.appendLine(w.text, &answers[i])
	}
	w.written.Add(int64(len(answers)))
	return w.flush()
}

func (w *answerWriter[T]) flush() error {
	_, err := w.env.stdout.Write(w.text)
	w.text = w.text[:0]
	return err
}
