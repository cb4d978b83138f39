package search

import "github.com/pencilmark/pencilmark/solver/sudoku"

// The moves. They are stored, so their values never change. The bytes 1 to 32
// guess that digit, or that column.
const (
	moveBacktrack = 0
	moveSolution  = 33
	moveExhausted = 34
	// moveCell plus a cell is no step of its own. It stands before the first move
	// in a cell, unless that was also the cell last entered at this depth. Only
	// backtrack-fewest needs it: the other searches go in a fixed order.
	moveCell = 128
)

// tape collects the moves of a search and hands them on in batches.
type tape struct {
	batch   int
	deliver func(moves []byte) bool
	stopped bool // nobody wants more, so the search should return

	moves []byte
	steps int
	cells [sudoku.CellCount]sudoku.Cell // by depth, the cell last entered
}

func (t *tape) guess(value uint8) { t.write(value) }
func (t *tape) backtrack()        { t.write(moveBacktrack) }
func (t *tape) solution()         { t.write(moveSolution) }

func (t *tape) enter(depth int, c sudoku.Cell) {
	if t.cells[depth] != c {
		t.cells[depth] = c
		t.moves = append(t.moves, moveCell+byte(c))
	}
}

func (t *tape) write(move byte) {
	t.moves = append(t.moves, move)
	if t.steps++; t.steps == t.batch {
		t.flush()
	}
}

func (t *tape) flush() {
	if t.steps > 0 && !t.stopped {
		t.stopped = !t.deliver(t.moves)
	}
	t.moves, t.steps = t.moves[:0], 0
}
