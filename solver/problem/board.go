package problem

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Board is the values placed so far. It keeps a bit for everything that they
// take, so that all of a variable's values are tested at once. Values that
// clash may stand on it. A copy is independent.
type Board struct {
	rules   *Rules
	values  [MaxVariables]Value
	taken   [maxLines]uint64 // by line
	clashes uint64           // not 0 while some bit is taken twice
}

// maxLines is a power of two, so that taking the remainder spares a check of the index.
const maxLines = 32

// Value returns what a variable holds, or 0.
func (b *Board) Value(v Variable) Value { return b.values[v] }

// Fitting returns the values of an empty variable that clash with nothing placed.
func (b *Board) Fitting(v Variable) Values {
	l := &b.rules.lines[v]
	return b.rules.Values &^ (b.takenOn(l[0]) | b.takenOn(l[1]) | b.takenOn(l[2]))
}

func (b *Board) takenOn(l line) Values { return Values(b.taken[l.index%maxLines] >> (l.shift % 64)) }

// Put gives an empty variable a value.
func (b *Board) Put(v Variable, value Value) {
	b.values[v] = value
	l, bit := &b.rules.lines[v], uint64(Only(value))
	b.clashes |= b.take(l[0], bit) | b.take(l[1], bit) | b.take(l[2], bit)
}

// take sets a value's bit on a line, and returns it if it was set already.
func (b *Board) take(l line, bit uint64) uint64 {
	bit <<= l.shift % 64
	before := b.taken[l.index%maxLines]
	b.taken[l.index%maxLines] = before | bit
	return before & bit
}

// Lift empties a variable that has a value.
func (b *Board) Lift(v Variable) {
	l, bit := &b.rules.lines[v], uint64(Only(b.values[v]))
	b.values[v] = 0
	if b.clashes != 0 {
		b.retake() // another value may need the same bit
		return
	}
	b.taken[l[0].index%maxLines] &^= bit << (l[0].shift % 64)
	b.taken[l[1].index%maxLines] &^= bit << (l[1].shift % 64)
	b.taken[l[2].index%maxLines] &^= bit << (l[2].shift % 64)
}

func (b *Board) retake() {
	b.taken, b.clashes = [maxLines]uint64{}, 0
	for v, value := range b.values {
		if value != 0 {
			b.Put(Variable(v), value)
		}
	}
}

// HasClash reports whether two values on the board clash.
func (b *Board) HasClash() bool { return b.clashes != 0 }

// Blocker returns a value on the board that an option clashes with: the same
// digit in its row, else its column, else its box; or the topmost queen.
func (b *Board) Blocker(o Option) (blocker Option, found bool) {
	var best Neighbour
	for _, n := range b.rules.Neighbours[o.Variable] {
		value := b.values[n.Variable]
		if value != 0 && n.Clashing(o.Value).Has(value) && (!found || n.line < best.line) {
			best, found = n, true
		}
	}
	return Option{best.Variable, b.values[best.Variable]}, found
}

// Covered reports whether a variable has its value, or a house's value its place.
func (b *Board) Covered(item Item) bool {
	if b.rules.IsVariable(item) {
		return b.values[item] != 0
	}
	house, value := b.rules.HouseOf(item)
	return Values(b.taken[house]).Has(value)
}

// Empty returns the variables that have no value, in reading order.
func (b *Board) Empty() []Variable {
	var empty []Variable
	for v := range Variable(b.rules.Variables) {
		if b.values[v] == 0 {
			empty = append(empty, v)
		}
	}
	return empty
}

// Solved reports whether every variable has a value, and none clash.
func (b *Board) Solved() bool { return !b.HasClash() && len(b.Empty()) == 0 }

// Grid returns a Sudoku's digits. For queens it is empty.
func (b *Board) Grid() sudoku.Grid {
	grid := b.rules.shape.EmptyGrid()
	if !b.rules.isQueens {
		for v, cell := range b.rules.shape.Cells() {
			grid[cell] = sudoku.Digit(b.values[v])
		}
	}
	return grid
}

// Queens returns each row's column, down to the last row that has a queen, with
// 0 for a row that has none. For Sudoku it is nil.
func (b *Board) Queens() []int {
	if !b.rules.isQueens {
		return nil
	}
	rows := b.rules.Size
	for rows > 0 && b.values[rows-1] == 0 {
		rows--
	}
	cols := make([]int, rows)
	for row := range cols {
		cols[row] = int(b.values[row])
	}
	return cols
}

// String returns the rows joined, with "." for an empty square and "Q" for a queen.
func (b *Board) String() string {
	if !b.rules.isQueens {
		return b.Grid().String()
	}
	squares := []byte(strings.Repeat(".", b.rules.Size*b.rules.Size))
	for row, col := range b.Queens() {
		if col != 0 {
			squares[row*b.rules.Size+col-1] = 'Q'
		}
	}
	return string(squares)
}
