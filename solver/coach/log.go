// Package coach judges a person's game: it gives hints, finds mistakes, and
// labels moves for the review. It is part of the application, and does no I/O.
package coach

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

// What a move can be.
const (
	Digit    = "digit"
	Mark     = "mark"
	Erase    = "erase"
	Fill     = "fill"
	Hinted   = "hint" // the "do it" of a hint
	Bookmark = "bookmark"
	Undo     = "undo"
	Redo     = "redo"
	Rewind   = "rewind"
)

func goesBack(m store.Move) bool { return m.Action == Undo || m.Action == Redo || m.Action == Rewind }

// Log is a game's moves. It only grows: undo, redo and rewind are moves too.
type Log struct {
	Moves     []store.Move // by number; move 0 is the start
	givens    solver.Grid
	solutions solver.Solutions
	rating    float64
}

// NewLog returns the log of a game, given its moves from the first.
func NewLog(game store.Run, moves []store.Move) *Log {
	return &Log{append([]store.Move{Opening(game.Start)}, moves...), game.Start.Givens, solver.Solve(game.Start.Givens), game.Puzzle.Rating}
}

// Opening is a game's move 0. It has pencil marks only if its candidates say more than its digits do.
func Opening(start solver.Position) store.Move {
	opening := store.Move{Grid: start.Grid}
	if start.Candidates != solver.NewPosition(start.Grid).Candidates {
		opening.Marks = start.Candidates
	}
	return opening
}

// Last returns the number of the latest move.
func (l *Log) Last() int64 { return int64(len(l.Moves) - 1) }

// Solved reports whether the latest move finished the game.
func (l *Log) Solved() bool { return Complete(l.Moves[l.Last()].Grid) }

// Complete reports whether a grid is full and breaks no rule.
func Complete(g solver.Grid) bool { return g.Filled() == len(g) && g.Validate() == nil }

// Add checks the next move, adds it, and returns it with its label.
func (l *Log) Add(m store.Move) (store.SavedMove, error) {
	if fault := l.refuse(m); fault != "" {
		return store.SavedMove{}, store.Errorf(store.Invalid, "Move %d cannot be saved: %s.", m.N, fault)
	}
	l.Moves = append(l.Moves, m)
	return l.label(m.N), nil
}

// refuse says what is wrong with a move as the next one, if anything.
func (l *Log) refuse(m store.Move) string {
	last := l.Moves[l.Last()]
	switch {
	case m.N != last.N+1:
		return "the moves before it are missing"
	case l.Solved():
		return "the game is already solved"
	case m.Ms < last.Ms:
		return "its clock is behind that of the move before"
	case goesBack(m):
		if m.To < 0 || m.To >= m.N || m.Grid != l.Moves[m.To].Grid || m.Marks != l.Moves[m.To].Marks {
			return "it does not bring back the board of an earlier move"
		}
	case !slices.Contains([]string{Digit, Mark, Erase, Fill, Hinted, Bookmark}, m.Action):
		return "its action must be digit, mark, erase, fill, hint, bookmark, undo, redo or rewind"
	case m.To != 0:
		return "only an undo, a redo or a rewind goes to another move"
	}
	for c := range solver.CellCount {
		switch {
		case l.givens[c] != 0 && m.Grid[c] != l.givens[c]:
			return "it changes the given in " + c.String()
		case m.Marks[c]&^solver.AllDigits != 0:
			return "the marks of " + c.String() + " are not digits from 1 to 9"
		case m.Marks[c] != 0 && m.Grid[c] != 0:
			return c.String() + " has both a digit and marks"
		}
	}
	return ""
}

// line returns the moves that made the board of move n, from the start: those that were taken back are left out.
func (l *Log) line(n int64) []int64 {
	var line []int64
	for n > 0 {
		if goesBack(l.Moves[n]) {
			n = l.Moves[n].To
			continue
		}
		line = append(line, n)
		n--
	}
	line = append(line, 0)
	slices.Reverse(line)
	return line
}
