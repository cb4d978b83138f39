package problem

import (
	"fmt"
	"sync"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Rules are the geometry of one kind and size of problem. They are shared, and
// must not be changed.
type Rules struct {
	Size       int
	Values     Values        // all of them: 1 to Size
	Variables  int           // how many there are
	Neighbours [][]Neighbour // by variable, in reading order
	Houses     [][]Variable  // each needs every value once: rows, columns, then boxes

	// MostClashing is how many values of a neighbour one value can clash with.
	MostClashing int

	isQueens bool
	shape    sudoku.Shape
	lines    [MaxVariables][3]line
}

// A line can hold each of its bits only once. An option stands on three, at the
// bit of its value plus the shift. Sudoku's lines are its houses, unshifted.
// Those of queens are the columns and the two directions of diagonal: along a
// diagonal col+row or col-row stays the same, so the row gives the shift.
type line struct{ index, shift uint8 }

// Neighbour is another variable whose value can clash with one's own.
type Neighbour struct {
	Variable Variable
	distance uint8 // between two rows of queens
	line     uint8 // the first of one's three lines that it shares
}

// Clashing returns the neighbour's values that one's own value rules out: the
// same digit or column, and for queens the two squares on the diagonals. Some
// may lie off the board.
func (n Neighbour) Clashing(v Value) Values {
	same := Only(v)
	return same | same<<(n.distance%MaxQueens) | same>>(n.distance%MaxQueens)
}

// Unsupported returns the neighbour's values that clash with every value of
// one's own domain, which must not be empty.
func (n Neighbour) Unsupported(domain Values) Values {
	clashing := ^Values(0)
	for rest := domain; rest != 0 && clashing != 0; rest &= rest - 1 {
		clashing &= n.Clashing(rest.First())
	}
	return clashing
}

// rulesBySize holds the rules that have been asked for, by their empty problem.
var rulesBySize sync.Map

// Rules returns the problem's geometry. The problem must be valid.
func (p Problem) Rules() *Rules {
	p.puzzle = p.puzzle.Shape().EmptyGrid()
	rules, ok := rulesBySize.Load(p)
	if !ok {
		rules, _ = rulesBySize.LoadOrStore(p, newRules(p))
	}
	return rules.(*Rules)
}

func newRules(p Problem) *Rules {
	r := &Rules{Size: p.Size(), Values: UpTo(Value(p.Size())), isQueens: p.isQueens, shape: p.puzzle.Shape()}
	if p.isQueens {
		r.layOutQueens()
	} else {
		r.layOutSudoku()
	}
	r.Neighbours = make([][]Neighbour, r.Variables)
	for v := range Variable(r.Variables) {
		for other := range Variable(r.Variables) {
			if n, ok := r.neighbour(v, other); ok {
				r.Neighbours[v] = append(r.Neighbours[v], n)
			}
		}
	}
	return r
}

func (r *Rules) layOutQueens() {
	r.Variables, r.Houses, r.MostClashing = r.Size, make([][]Variable, 1), 3
	for row := range uint8(r.Size) {
		r.Houses[0] = append(r.Houses[0], Variable(row))
		r.lines[row] = [3]line{{0, 0}, {1, row}, {2, uint8(r.Size) - 1 - row}}
	}
}

func (r *Rules) layOutSudoku() {
	r.Variables, r.Houses, r.MostClashing = r.shape.CellCount(), make([][]Variable, 3*r.Size), 1
	for i, house := range r.shape.Houses() {
		for _, cell := range r.shape.CellsOf(house) {
			v := r.shape.Index(cell)
			r.Houses[i] = append(r.Houses[i], Variable(v))
			r.lines[v][i/r.Size] = line{index: uint8(i)}
		}
	}
}

func (r *Rules) neighbour(v, other Variable) (Neighbour, bool) {
	for i, l := range r.lines[v] {
		if other == v || r.lines[other][i].index != l.index {
			continue
		}
		n := Neighbour{Variable: other, line: uint8(i)}
		if r.isQueens {
			n.distance = uint8(max(v, other) - min(v, other))
		}
		return n, true
	}
	return Neighbour{}, false
}

// Has reports whether an option is on the board.
func (r *Rules) Has(o Option) bool {
	return int(o.Variable) < r.Variables && o.Value >= 1 && int(o.Value) <= r.Size
}

// Mark returns an option as steps name it. The value 0 marks the cell alone,
// or the row with no column.
func (r *Rules) Mark(o Option) sudoku.Mark {
	if r.isQueens {
		return sudoku.Mark{Row: int(o.Variable) + 1, Col: int(o.Value)}
	}
	return r.shape.Cells()[o.Variable].Mark(sudoku.Digit(o.Value))
}

// Marks returns some values of a variable as steps name them.
func (r *Rules) Marks(v Variable, values Values) (marks []sudoku.Mark) {
	for value := range values.All() {
		marks = append(marks, r.Mark(Option{v, value}))
	}
	return marks
}

// Option is the reverse of Mark, for a mark on the board.
func (r *Rules) Option(m sudoku.Mark) Option {
	if r.isQueens {
		return Option{Variable(m.Row - 1), Value(m.Col)}
	}
	return Option{Variable(r.shape.Index(m.Cell())), Value(m.Digit)}
}

// Square returns where an option stands on the board, from 0 in reading order.
func (r *Rules) Square(o Option) int {
	if r.isQueens {
		return int(o.Variable)*r.Size + int(o.Value) - 1
	}
	return int(o.Variable)
}

// Name names a variable for a sentence: "r4c7", or "row 4".
func (r *Rules) Name(v Variable) string {
	if r.isQueens {
		return fmt.Sprint("row ", v+1)
	}
	return r.Mark(Option{Variable: v}).String()
}

// SudokuHouse returns one of Houses by its name in Sudoku. Queens has none such.
func (r *Rules) SudokuHouse(house int) (sudoku.House, bool) {
	if r.isQueens {
		return 0, false
	}
	return r.shape.Houses()[house], true
}
