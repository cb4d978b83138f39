package player

import (
	"fmt"
	"slices"
	"strings"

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
	if !s.Problem.Rules().IsVariable(frame.Item) {
		return option.String()
	}
	return tryValue(solver.SearchTry{Guess: option})
}

// tryValue is the digit or the column that was guessed.
func tryValue(t solver.SearchTry) string {
	if t.Guess.Digit == 0 {
		return views.Number(t.Guess.Col)
	}
	return t.Guess.Digit.String()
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

// Depths is a search's depth over time.
type Depths struct {
	Cursor
	Width int64 // the steps that each span covers
	Spans []DepthSpan
}

// DepthSpan is the fewest and the most guesses standing over some steps.
type DepthSpan struct{ Min, Max uint8 }

// viewBox crops the whole run's graph, a unit to a span, to the player's steps.
func (d Depths) viewBox() string {
	deepest := uint8(1)
	for _, span := range d.Spans {
		deepest = max(deepest, span.Max)
	}
	width := float64(d.Width)
	return fmt.Sprintf("%g %d %g %d", float64(d.First)/width, -int(deepest), float64(max(d.Last-d.First, 1))/width, deepest)
}

// area outlines the graph of one end of the spans.
func (d Depths) area(of func(DepthSpan) uint8) string {
	var path strings.Builder
	path.WriteString("M0 0")
	for _, span := range d.Spans {
		fmt.Fprintf(&path, "V%dh1", -int(of(span)))
	}
	return path.String() + "V0z"
}

// Heat is how often each square has been written in so far.
type Heat struct {
	Cursor
	Counts  []int64
	Problem solver.Problem
	Chosen  solver.Mark
	Error   string // about the name of the chosen square
}

func (h Heat) side() int { return h.Problem.Size() }

func (h Heat) count(m solver.Mark) int64 { return h.Counts[(m.Row-1)*h.side()+m.Col-1] }

// hottest returns the few squares that have been written in most.
func (h Heat) hottest() []solver.Mark {
	var squares []solver.Mark
	for i, count := range h.Counts {
		if count > 0 {
			squares = append(squares, solver.Mark{Row: i/h.side() + 1, Col: i%h.side() + 1})
		}
	}
	slices.SortStableFunc(squares, func(a, b solver.Mark) int { return int(h.count(b) - h.count(a)) })
	return squares[:min(len(squares), 6)]
}

// Gallery is one page of a queens run's solutions.
type Gallery struct {
	Cursor
	Run         Run
	Page, Pages int64
	Placements  []Placement
}

// Placement is one solution of N-Queens, with the step that found it.
type Placement struct {
	Number, Step int64
	Columns      []int
}
