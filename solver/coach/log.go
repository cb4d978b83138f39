// Package coach judges a person's game: it gives hints, finds mistakes, and
// labels moves for the review. It is part of the application, and does no I/O.
//
// It reads a board in one way only. A candidate is ruled out if a digit forbids
// it, the player struck it, or the game's opening lacked it. The solution is used
// to report mistakes, and never to interpret marks.
package coach

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Log is a game's moves. It only grows: undo, redo and rewind are moves too.
// It is not safe for concurrent use.
type Log struct {
	Moves     []Move // by number; move 0 is the [Opening]
	Hints     []Hint // those given so far, oldest first
	givens    solver.Grid
	solutions solver.Solutions
	kept      map[int64][]Claim // those that stand after some of the moves
}

// NewLog returns the log of a game, given its moves from the first.
func NewLog(givens solver.Grid, opening Move, moves []Move) *Log {
	return &Log{Moves: append([]Move{opening}, moves...), givens: givens, solutions: solver.Solve(givens), kept: map[int64][]Claim{}}
}

// Differs reports whether the log has another move under the number of m.
func (l *Log) Differs(m Move) bool {
	if m.N > l.Last() {
		return false
	}
	m.Hinted = l.Moves[m.N].Hinted
	return m != l.Moves[m.N]
}

// Last returns the number of the latest move.
func (l *Log) Last() int64 { return int64(len(l.Moves) - 1) }

// Solved reports whether the latest move finished the game.
func (l *Log) Solved() bool { return Complete(l.Moves[l.Last()].Grid) }

// Complete reports whether a grid is full and breaks no rule.
func Complete(g solver.Grid) bool { return g.Full() && g.Validate() == nil }

// Add checks the next move, adds it, and returns it with its label.
func (l *Log) Add(m Move) (LabelledMove, error) {
	if fault := l.refuse(m); fault != "" {
		return LabelledMove{}, fmt.Errorf("move %d cannot be saved: %s", m.N, fault)
	}
	m.Hinted = m.Action == Hinted
	l.Moves = append(l.Moves, m)
	labelled := l.label(m.N)
	l.Moves[m.N] = labelled.Move
	return labelled, nil
}

// refuse says what is wrong with a move as the next one, if anything.
func (l *Log) refuse(m Move) string {
	last := l.Moves[l.Last()]
	switch {
	case m.N != last.N+1:
		return "the moves before it are missing"
	case l.Solved():
		return "the game is already solved"
	case m.Ms < last.Ms:
		return "its clock is behind that of the move before"
	case m.goesBack():
		if m.To < 0 || m.To >= m.N || !m.sameBoard(l.Moves[m.To]) {
			return "it does not bring back the board of an earlier move"
		}
	case !slices.Contains([]string{Digit, Mark, Note, Erase, Fill, Hinted, Bookmark}, m.Action):
		return "its action must be digit, mark, note, erase, fill, hint, bookmark, undo, redo or rewind"
	case m.To != 0:
		return "only an undo, a redo or a rewind goes to another move"
	}
	shape := l.givens.Shape()
	for c := range solver.CellCount {
		switch {
		case !shape.Has(c):
			if m.Grid[c] != l.givens[c] || m.Marks[c]|m.Notes[c] != 0 {
				return fmt.Sprintf("its board is not %s", shape)
			}
		case int(m.Grid[c]) > shape.Size():
			return "the digit in " + c.String() + " is not one of this puzzle"
		case l.givens[c] != 0 && m.Grid[c] != l.givens[c]:
			return "it changes the given in " + c.String()
		case (m.Marks[c]|m.Notes[c])&^shape.Digits() != 0:
			return "the marks of " + c.String() + " are not digits of this puzzle"
		case m.Marks[c]|m.Notes[c] != 0 && m.Grid[c] != 0:
			return c.String() + " has both a digit and marks"
		}
	}
	return ""
}

// line returns the moves that made the board of move n, from the start: those that were taken back are left out.
func (l *Log) line(n int64) []int64 {
	line := slices.Collect(l.lineBack(n))
	slices.Reverse(line)
	return line
}

// lineBack yields the same moves, from the latest.
func (l *Log) lineBack(n int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for n >= 0 {
			if l.Moves[n].goesBack() {
				n = l.Moves[n].To
				continue
			}
			if !yield(n) {
				return
			}
			n--
		}
	}
}
