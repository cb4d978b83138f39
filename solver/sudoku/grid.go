package sudoku

import "fmt"

// Grid is the digit in each cell, 0 where the cell is empty.
type Grid [CellCount]Digit

// String returns the grid as one line of 81 characters, "." for a blank.
func (g Grid) String() string {
	var line [CellCount]byte
	for c, d := range g {
		line[c] = ".123456789"[d]
	}
	return string(line[:])
}

// MarshalText writes the same line as String.
func (g Grid) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads exactly what MarshalText writes, with "0" as a blank too.
func (g *Grid) UnmarshalText(line []byte) error {
	if len(line) != len(g) {
		return fmt.Errorf("a grid has 81 cells, not %d", len(line))
	}
	for c, char := range line {
		switch {
		case char == '.':
			g[c] = 0
		case char >= '0' && char <= '9':
			g[c] = Digit(char - '0')
		default:
			return fmt.Errorf("the character %q, at %s, is not a digit", char, Cell(c))
		}
	}
	return nil
}

// Filled returns how many cells hold a digit.
func (g Grid) Filled() int {
	n := 0
	for _, d := range g {
		if d != 0 {
			n++
		}
	}
	return n
}

// Validate returns an [*InputError] that names the first two cells of a house
// to hold the same digit, or nil if no digits clash.
func (g Grid) Validate() error {
	var seen [HouseCount]Digits
	for c := range CellCount {
		d := g[c]
		if d == 0 {
			continue
		}
		if d > 9 {
			return &InputError{Message: fmt.Sprintf("the value %d, at %s, is not a digit from 1 to 9", d, c), Cells: []Mark{c.Mark(0)}}
		}
		for _, h := range housesOf[c] {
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

// Holder returns the first cell of a house that holds the digit d.
func Holder(g *Grid, h House, d Digit) (Cell, bool) {
	for _, c := range cellsOf[h] {
		if g[c] == d {
			return c, true
		}
	}
	return 0, false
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
