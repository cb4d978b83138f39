package course

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// deckCell returns the first live cell under a heading of a deck's notebook.
func deckCell(t *testing.T, name, heading string) notebook.Cell {
	t.Helper()
	l, _ := Find(name, true)
	cells := l.Notebook().Cells
	at := slices.IndexFunc(cells, func(c notebook.Cell) bool { return c.Heading == heading })
	if at < 0 {
		t.Fatalf("%s has no slide %q", name, heading)
	}
	return cells[at+1]
}

func TestTheDecksCellsAreSound(t *testing.T) {
	t.Parallel()
	for _, d := range Decks() {
		for _, l := range []*Lesson{d.Slides, d.Companion} {
			if _, open := Find(l.Name, false); open || l.Summary == "" {
				t.Errorf("%s is open to students, or has no summary", l.Name)
			}
			for _, c := range l.Notebook().Cells {
				hasPuzzle := c.Position.Grid.Filled() > 0
				if c.Err != nil || c.Kind == notebook.Quiz && c.Quiz.Right == "" || hasPuzzle && solver.Solve(c.Position.Grid).Count != 1 {
					t.Errorf("%s.md:%d has an error, no answer, or not one solution: %v", l.Name, c.Line, c.Err)
				}
			}
		}
	}
}

func TestTheDecksSayWhatTheirRunsDo(t *testing.T) {
	t.Parallel()
	const lecture, homework, children = "backtracking-lecture", "backtracking-homework", "children-hour"
	for _, claim := range []struct {
		deck, heading string
		method        solver.Method
		step          int64 // 0 for the whole run
		want          string
	}{
		{lecture, "Guess, and take it back", "queens", 3, "undo r2c3"},
		{lecture, "Guess, and take it back", "queens", 8, "undo r1c1"},
		{lecture, "Your move", "queens", 10, "r2c4"},
		{lecture, "The program", "queens", 14, "undo r4c3"},
		{lecture, "The search tree", "queens", 0, "35 steps, 16 guesses, 2 solutions"},
		{lecture, "How the work grows", "queens", 0, "2056 guesses"},
		{lecture, "A dead end in plain sight", "search", 8, "undo r1c1 = 1"},
		{lecture, "Forward checking", "search:forward", 2, "undo r1c1 = 1"},
		{lecture, "Which variable next?", "search:fewest", 4, "r6c4"},
		{lecture, "Propagation", "search:arc", 2, "undo r1c1"},
		{lecture, "A race", "search:forward", 0, " 896 choices"},
		{lecture, "A race", "search:arc", 0, " 10 choices"},
		{lecture, "A race", "search:singles", 0, "56 steps, 54 guesses, 1 solutions, 0 choices"},
		{homework, "Guess less", "backtrack", 0, "6880 guesses"},
		{homework, "Guess less", "backtrack-fewest", 0, " 51 guesses"},
		{children, "Five queens", "queens", 0, " 10 solutions"},
		{"children-sheets", "Three queens", "queens", 0, " 0 solutions"},
	} {
		cell := deckCell(t, claim.deck, claim.heading)
		counts, last := run{cell, claim.method, cell.N}.play(t, claim.step)
		got := fmt.Sprintf("%d steps, %d guesses, %d solutions, %d choices", counts.Steps, counts.Guesses, counts.Solutions, counts.Choices)
		if claim.step > 0 {
			got = change(last)
		}
		if claim.step > 0 && got != claim.want || !strings.Contains(got, claim.want) {
			t.Errorf("%s, %s: %s gives %s, want %s", claim.deck, claim.heading, claim.method, got, claim.want)
		}
	}
}

// change says what a search's step does to the board.
func change(step solver.Step) string {
	verb, marks := "", step.Place
	if len(step.Remove) > 0 {
		verb, marks = "undo ", step.Remove
	}
	words := fmt.Sprintf("%sr%dc%d", verb, marks[0].Row, marks[0].Col)
	if marks[0].Digit != 0 {
		words += " = " + marks[0].Digit.String()
	}
	return words
}
