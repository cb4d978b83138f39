package technique

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// digitSlots is the length of an array that any digit can index. Its first element is unused.
const digitSlots = sudoku.MaxSize + 1

// Board is a position as the finders look at it: by cell and also by digit.
// It does not change once made, and is not safe for concurrent use.
type Board struct {
	sudoku.Position
	Unique bool // the puzzle has exactly one solution

	shape    sudoku.Shape
	places   [digitSlots]sudoku.Cells // by digit, the cells that have it as a candidate
	doubtful [digitSlots]sudoku.Cells // the places that are worth trying to refute
	empty    sudoku.Cells
	shared   map[any]any
	work     *workspace
}

// NewBoard indexes a position.
func NewBoard(p sudoku.Position, unique bool) *Board {
	b := &Board{Position: p, Unique: unique, shape: p.Shape()}
	for _, c := range b.shape.Cells() {
		if p.Grid[c] != 0 {
			continue
		}
		b.empty = b.empty.With(c)
		for d := range p.Candidates[c].All() {
			b.places[d] = b.places[d].With(c)
		}
	}
	b.doubtful = b.places
	return b
}

// Sparing tells a new board a solution of its position. No true candidate can be
// refuted, so the finders yield just the same, and save the time of trying.
func (b *Board) Sparing(solution *sudoku.Grid) *Board {
	for c := range b.empty.All() {
		b.doubtful[solution[c]] = b.doubtful[solution[c]].Without(c)
	}
	return b
}

// doubtfulIn returns the candidates of a cell that are worth trying to refute.
func (b *Board) doubtfulIn(c sudoku.Cell) sudoku.Digits {
	digits := b.Candidates[c]
	for d := range digits.All() {
		if !b.doubtful[d].Has(c) {
			return digits.Without(d)
		}
	}
	return digits
}

// placesIn returns the cells of a house where d can still go.
func (b *Board) placesIn(h sudoku.House, d sudoku.Digit) sudoku.Cells {
	return b.places[d].And(b.shape.In(h))
}

// digitsOf returns every candidate that any of the cells has.
func (b *Board) digitsOf(cells sudoku.Cells) sudoku.Digits {
	var digits sudoku.Digits
	for c := range cells.All() {
		digits |= b.Candidates[c]
	}
	return digits
}

// marks returns those of the digits that are still candidates in the cells.
func (b *Board) marks(cells sudoku.Cells, digits sudoku.Digits) []sudoku.Mark {
	var marks []sudoku.Mark
	for c := range cells.All() {
		for d := range (b.Candidates[c] & digits).All() {
			marks = append(marks, c.Mark(d))
		}
	}
	return marks
}

// once builds a T the first time that a finder asks this board for one, so
// that families can share a costly index such as the almost locked sets.
func once[T any](b *Board, build func(*Board) T) T {
	key := (*T)(nil)
	if built, ok := b.shared[key].(T); ok {
		return built
	}
	built := build(b)
	if b.shared == nil {
		b.shared = map[any]any{}
	}
	b.shared[key] = built
	return built
}

// seeingAll returns the cells that have the candidate d and see every d among
// some other cells. If one of those others must be d, they all lose it.
func (b *Board) seeingAll(cells sudoku.Cells, d sudoku.Digit) sudoku.Cells {
	return sudoku.Shape9.CommonPeers(cells.And(b.places[d])).And(b.places[d])
}

// group returns every candidate of some cells, in a role.
func (b *Board) group(role trace.Role, cells sudoku.Cells) trace.Group {
	return trace.Group{Role: role, Marks: b.marks(cells, sudoku.AllDigits)}
}
