package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// column is a run of lines that each hold one cell.
type column struct {
	cells  []string
	lines  []int
	title  string
	above  int  // empty lines just before it
	below  int  // and since its last cell
	blanks bool // a blank is written out, so an empty line is only a gap
}

const (
	// shortestColumn is the fewest givens of a proper puzzle. Fewer lines are titles.
	shortestColumn = 17
	longestColumn  = lookAhead * cellCount
)

// columnLine takes a line that goes on a column of cells, and ends the column at any other.
// The first few are also read as text, which they may turn out to be.
func (r *reader) columnLine(line string) (taken bool) {
	c := &r.column
	if line == "" {
		c.below++
		if c.blanks && len(c.cells) > cellCount-9 {
			r.endColumn()
		}
		return false
	}
	if len(line) > 8 {
		r.endColumn()
		return false
	}
	cell := unquote(strings.TrimSuffix(line, ","))
	v, ok := parseValue(cell)
	if slip := len(c.cells) > 1 && utf8.RuneCountInString(cell) <= 2; !slip && (!ok || v.listed) || r.section != "" {
		r.endColumn()
		return false
	}
	if len(c.cells) == 0 {
		c.title, c.above = r.title, c.below
	}
	c.cells, c.lines, c.below = append(c.cells, cell), append(c.lines, r.line), 0
	c.blanks = c.blanks || ok && v.digit == 0
	if len(c.cells) == longestColumn {
		r.endColumn()
		return true
	}
	return len(c.cells) > shortestColumn
}

func (r *reader) endColumn() {
	if len(r.column.cells) == 0 {
		r.column.below = 0
		return
	}
	c := r.column
	r.column = column{}
	if len(c.cells) < shortestColumn {
		return
	}
	r.endBlock()
	r.title, r.list = "", listing{}
	if !c.blanks && len(c.cells) < cellCount {
		c.fillGaps()
	}
	if len(c.cells)%cellCount != 0 {
		f := countFault(len(c.cells))
		if !c.blanks {
			f.Message += ": in a column, write each blank as 0"
		}
		r.emit(Entry{Line: c.lines[0], Title: c.title}, f)
		return
	}
	for at := 0; at < len(c.cells); at += cellCount {
		p, f := position(c.cells[at:][:cellCount], alwaysPlaced)
		if f != nil && len(f.Cells) == 1 {
			f.Line = c.lines[at+int(sudoku.CellAt(f.Cells[0].Row, f.Cells[0].Col))]
		}
		p.Line, p.Title = c.lines[at], c.title
		r.emit(p, f)
		c.title = ""
	}
}

// fillGaps takes the empty lines for blanks, as a spreadsheet writes them, if that makes exactly 81 cells.
func (c *column) fillGaps() {
	first, last := c.lines[0], c.lines[len(c.lines)-1]
	if last-first+1 != cellCount {
		first, last = first-c.above, last+c.below
	}
	if last-first+1 != cellCount {
		return
	}
	cells, lines := make([]string, cellCount), make([]int, cellCount)
	for i := range lines {
		lines[i] = first + i
		if at := slices.Index(c.lines, first+i); at >= 0 {
			cells[i] = c.cells[at]
		}
	}
	c.cells, c.lines = cells, lines
}
