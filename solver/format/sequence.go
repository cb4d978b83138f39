package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// layout is what the form of an entry says of its tie to the one before it.
type layout uint8

const (
	plain    layout = iota
	bordered        // a grid with borders, which may be the one before it, further on
	marked          // a grid of candidates, which may be those of the one before it
	record          // a row of a table or a saved game, which stands for itself
)

// gridLayout returns the layout of a grid that was written in rows.
func gridLayout(firstRow string, cells []string) layout {
	switch {
	case slices.ContainsFunc(cells, isList):
		return marked
	case strings.Contains(firstRow, "|"):
		return bordered
	}
	return plain
}

// pending is the last puzzle read. It waits, since HoDoKu and Simple Sudoku
// write one position as its givens, then its digits, then its candidates.
type pending struct {
	entry   Entry
	waiting bool
	grids   int    // how many it has been made from
	twin    *Entry // the same grid again: a second puzzle, unless its candidates follow
}

// sequence takes each entry in order, and joins to the last what belongs to it.
func (r *reader) sequence(e *Entry, f fault) {
	last := &r.pending
	if last.grids > 0 && e.layout != record && (f == nil || e.layout != plain) && keepsDigits(&last.entry.Position.Grid, &e.Position) {
		if f == nil && e.Position.Givens.Full() && !last.entry.Position.Givens.Full() && !listedAfter(&last.entry, e) {
			return // its solution
		}
		if last.waiting && last.join(e) {
			return
		}
	}
	r.flush()
	if f != nil {
		last.grids = 0
		r.send(e, f)
		return
	}
	last.entry, last.waiting, last.grids = *e, true, 1
}

// listedAfter reports whether e is the next line of a list, with a title of its own.
func listedAfter(last, e *Entry) bool {
	return e.Line == last.Line+1 && e.Title != "" && e.Title != last.Title && !solution.MatchString(e.Title)
}

// keepsDigits reports whether a puzzle's digits all stand in a later position.
func keepsDigits(puzzle *sudoku.Grid, later *sudoku.Position) bool {
	for c, d := range puzzle {
		if d != 0 && later.Grid[c] != d && later.Candidates[c] != sudoku.DigitsOf(d) || later.Grid[c] == sudoku.OffBoard && d == 0 {
			return false
		}
	}
	return puzzle.Filled() >= fast.FewestGivens(puzzle.Shape())
}

// join adds a later grid of the same position, if e is one.
func (last *pending) join(e *Entry) bool {
	p := &last.entry.Position
	if e.layout == plain || last.entry.layout == marked || last.entry.layout == record || p.Grid.Full() {
		return false
	}
	if e.layout == bordered {
		if last.grids > 1 || last.entry.layout != bordered || e.Title != "" {
			return false
		}
		if e.Position == *p {
			last.twin = new(*e)
		}
		last.grids++
		givens := p.Givens
		*p = e.Position
		p.Givens = givens
		return true
	}
	grid := p.Grid
	for c, d := range e.Position.Grid {
		if last.grids == 1 && d != 0 { // with no second grid, only this one shows the entered digits
			grid[c] = d
		}
	}
	p.Grid, p.Candidates = grid, sudoku.NewPosition(grid).Candidates
	for _, c := range p.Shape().Cells() {
		p.Candidates[c] &= e.Position.Candidates[c].With(e.Position.Grid[c])
	}
	last.twin, last.entry.layout = nil, e.layout
	return true
}

// flush yields the puzzle that is waiting.
func (r *reader) flush() {
	last := &r.pending
	if !last.waiting {
		return
	}
	last.waiting = false
	var f fault
	if last.grids > 1 || last.entry.layout != plain {
		f = clashOf(&last.entry.Position) // of digits entered since it was read
	}
	r.send(&last.entry, f)
	if last.twin != nil {
		r.send(last.twin, nil)
		last.twin = nil
	}
}

func (r *reader) send(e *Entry, f fault) {
	e.layout = plain
	if e.Warning != nil && e.Warning.Line == 0 {
		e.Warning.Line = e.Line
	}
	switch {
	case r.stopped:
	case f == nil:
		r.stopped = !r.yield(*e, nil)
	default:
		f.Line = cmp.Or(f.Line, e.Line)
		r.stopped = !r.yield(*e, f)
	}
}
