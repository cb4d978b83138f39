package player

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/views"
)

// Search is a search's call stack after a step, from which its tree is drawn too.
type Search struct {
	Cursor
	Method  solver.Method
	Problem solver.Problem
	Kind    solver.Kind // of the step
	Stack   []solver.SearchFrame
}

// keepsLists reports whether the frames have options that are yet to be tried.
func (s Search) keepsLists() bool { return s.Method.Info().Lists || s.Method.Info().Covers }

// optionLabel tells one of a frame's options from the others: by its digit or its column,
// or by its square if the frame is finding a place for a value.
func (s Search) optionLabel(frame solver.SearchFrame, option solver.Mark) string {
	switch {
	case !s.Problem.Rules().IsVariable(frame.Item):
		return option.String()
	case option.Digit == 0:
		return views.Number(option.Col)
	}
	return option.Digit.String()
}

// subtreeSteps counts a finished try's steps, from its guess to its backtrack.
func subtreeSteps(t solver.SearchTry) int64 { return t.Undone - t.Step + 1 }

func tryWords(t solver.SearchTry) string {
	guess := fmt.Sprintf("%s, guessed at step %s", views.MarkChange(t.Guess, " = "), views.Number(t.Step))
	if t.Undone == 0 {
		return guess + ", still stands"
	}
	found := "a dead end"
	if t.Solutions > 0 {
		found = views.Count(t.Solutions, "solution", "solutions")
	}
	return fmt.Sprintf("%s: %s in %s", guess, found, views.Count(subtreeSteps(t), "step", "steps"))
}

// flownOver returns the givens that a search down the columns passes between a
// frame and the one before it.
func (s Search) flownOver(i int) (givens []string) {
	if !s.Method.Info().ByColumns || i == 0 {
		return nil
	}
	for _, given := range search.GivensBetween(s.Problem.Puzzle(), s.Stack[i].Square, s.Stack[i-1].Square) {
		givens = append(givens, given.String())
	}
	return givens
}

// eliminationsName says what a search's eliminations are, which differs from method to method.
func eliminationsName(method solver.Method) string {
	switch info := method.Info(); {
	case info.Covers:
		return "options removed"
	case info.Infers:
		return "values removed"
	}
	return "rejected"
}
