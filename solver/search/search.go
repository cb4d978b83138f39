// Package search holds the four teaching searches, and replays what they did.
//
// A search writes one byte for each step it takes: a move. A [State] applies
// moves without searching, and explains a move as a full step only when asked.
// That is what makes a trace of a hundred million steps cheap to keep and to read.
package search

import (
	"context"
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// MaxN is the side of the largest board of queens.
const MaxN = 32

// Search is one of the four searches with its input.
type Search struct {
	Method trace.Method
	Puzzle sudoku.Grid // for the three Sudoku searches
	N      int         // for queens: the side of the board
	First  bool        // for queens: stop at the first solution
}

// Validate says why the search cannot be run, or returns nil.
func (s Search) Validate() error {
	switch {
	case !s.Method.IsSearch():
		return fmt.Errorf("the method %.40q is not a search", s.Method)
	case s.Method != trace.Queens:
		return s.Puzzle.Validate()
	case s.N < 1 || s.N > MaxN:
		return &sudoku.InputError{Message: fmt.Sprintf("n must be a whole number from 1 to %d, not %d", MaxN, s.N)}
	}
	return nil
}

// Steps runs the search and yields each step, until the last or until ctx
// ends. A search that is not valid yields nothing.
func (s Search) Steps(ctx context.Context) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		state, err := s.Start()
		if err != nil {
			return
		}
		for moves := range s.Moves(ctx, 256) {
			for len(moves) > 0 && ctx.Err() == nil {
				step, used, err := state.Step(moves)
				if err != nil {
					panic(err) // the search and the state disagree, whatever the input
				}
				if !yield(step) {
					return
				}
				moves = moves[used:]
			}
		}
	}
}

// Moves runs the search and yields its moves, for [State.Apply], in batches of
// the given number of steps; the last may be shorter. A batch is valid only
// until the next is asked for. Once ctx has ended no further batch is begun,
// though the first always is. A search that is not valid yields nothing.
func (s Search) Moves(ctx context.Context, steps int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if s.Validate() != nil {
			return
		}
		out := &tape{batch: max(steps, 1), deliver: func(moves []byte) bool { return yield(moves) && ctx.Err() == nil }}
		if !s.run(out) {
			out.write(moveExhausted)
		}
		out.flush()
	}
}

// run reports whether the search stopped before it had tried everything.
func (s Search) run(out *tape) bool {
	if s.Method == trace.Queens {
		return (&queensSearch{queensBoard{n: s.N}, s.First, out}).fill(0)
	}
	search := &sudokuSearch{newSudokuBoard(s.Puzzle), s.emptyCells(), out}
	switch s.Method {
	case trace.Recursive:
		return search.recursive(search.empty)
	case trace.BacktrackLists:
		return search.lists(search.nextInOrder)
	default:
		copy(out.cells[:], search.empty)
		return search.lists(search.fewestCandidates)
	}
}

// emptyCells returns the puzzle's empty cells: column by column for
// backtrack-lists, and otherwise in reading order.
func (s Search) emptyCells() []sudoku.Cell {
	var empty []sudoku.Cell
	for c := range sudoku.CellCount {
		if s.Method == trace.BacktrackLists {
			c = transposed(c)
		}
		if s.Puzzle[c] == 0 {
			empty = append(empty, c)
		}
	}
	return empty
}

// transposed turns a place in reading order into the same place in column order, and back.
func transposed(c sudoku.Cell) sudoku.Cell { return sudoku.CellAt(c.Col(), c.Row()) }
