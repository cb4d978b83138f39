package sudoku

import "fmt"

// Grid is the digit in each [Cell], 0 where the cell is empty. The zero value
// is an empty 9×9 board. A small board starts as [Shape.EmptyGrid], which holds
// [OffBoard] in the cells beyond its edges.
type Grid [CellCount]Digit

// Shape returns the shape of the grid's board.
func (g Grid) Shape() Shape { return shapeOf(&g) }

// shapeOf tells the shapes apart by where the first row ends.
func shapeOf(g *Grid) Shape {
	switch {
	case g[CellAt(1, 7)] != OffBoard:
		return Shape9
	case g[CellAt(1, 5)] != OffBoard:
		return Shape6
	}
	return Shape4
}

// String returns the grid as one line of 16, 36 or 81 characters, "." for a blank.
func (g Grid) String() string {
	line := make([]byte, 0, CellCount)
	for _, c := range shapeOf(&g).Cells() {
		line = append(line, ".123456789"[g[c]])
	}
	return string(line)
}

// MarshalText writes the same line as String.
func (g Grid) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads exactly what MarshalText writes, with "0" as a blank too.
// The length of the line gives the shape.
func (g *Grid) UnmarshalText(line []byte) error {
	shape, ok := ShapeOfCells(len(line))
	if !ok {
		return fmt.Errorf("a grid has 16, 36 or 81 cells, not %d", len(line))
	}
	*g = shape.EmptyGrid()
	for i, c := range shape.Cells() {
		char := line[i]
		if char == '.' {
			continue
		}
		d := Digit(char - '0')
		if d > MaxSize {
			return fmt.Errorf("the character %q, at %s, is not a digit", char, c)
		}
		if int(d) > shape.Size() {
			return tooLarge(shape, c, d)
		}
		g[c] = d
	}
	return nil
}

// Filled returns how many cells hold a digit.
func (g Grid) Filled() int {
	n := 0
	for _, d := range g {
		if d != 0 && d != OffBoard {
			n++
		}
	}
	return n
}

// Full reports whether every cell of the board holds a digit.
func (g Grid) Full() bool { return g.Filled() == shapeOf(&g).CellCount() }

// Validate returns an [*InputError] that names the first two cells of a house
// to hold the same digit, or the first cell whose value does not suit the board.
// It returns nil if there is neither.
func (g Grid) Validate() error {
	shape := shapeOf(&g)
	var seen [HouseCount]Digits
	for c := range CellCount {
		d := g[c]
		switch {
		case !shape.Has(c):
			if d != OffBoard {
				return cellError(c, "the value %d, at %s, is outside the %s board", d, c, shape)
			}
			continue
		case d == 0:
			continue
		case d > MaxSize:
			return cellError(c, "the value %d, at %s, is not a digit from 1 to %d", d, c, shape.Size())
		case int(d) > shape.Size():
			return tooLarge(shape, c, d)
		}
		for _, h := range shape.HousesOf(c) {
			if seen[h].Has(d) {
				first, _ := Holder(&g, h, d)
				return &InputError{
					Message: fmt.Sprintf("the digit %d stands twice in %s, at %s and %s", d, h, first, c),
					Cells:   []Mark{first.Mark(0), c.Mark(0)},
				}
			}
			seen[h] = seen[h].With(d)
		}
	}
	return nil
}

func tooLarge(shape Shape, c Cell, d Digit) error {
	return cellError(c, "the digit %d, at %s, is too large for a %s board, whose digits are 1 to %d", d, c, shape, shape.Size())
}

func cellError(c Cell, format string, args ...any) error {
	return &InputError{Message: fmt.Sprintf(format, args...), Cells: []Mark{c.Mark(0)}}
}

// Holder returns the first cell of a house that holds the digit d.
func Holder(g *Grid, h House, d Digit) (Cell, bool) {
	for _, c := range shapeOf(g).CellsOf(h) {
		if g[c] == d {
			return c, true
		}
	}
	return 0, false
}

// Clash returns a peer of c that holds the digit d, and the house that they
// share. It looks along the row, then the column, then the box.
func Clash(g *Grid, c Cell, d Digit) (peer Cell, house House, found bool) {
	shape := shapeOf(g)
	for _, h := range shape.HousesOf(c) {
		for _, other := range shape.CellsOf(h) {
			if other != c && g[other] == d {
				return other, h, true
			}
		}
	}
	return 0, 0, false
}

// InputError says what is wrong with a puzzle as it was given, and where.
type InputError struct {
	Line    int    // the line of the input, from 1; 0 if it does not apply
	Message string // a clause for a person, with no capital and no full stop
	Cells   []Mark // the cells at fault, if any
}

// Error returns the message, after its line if it has one.
func (e *InputError) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}
