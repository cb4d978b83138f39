package format

import (
	"cmp"
	"errors"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// value is what one cell says.
type value struct {
	digit      sudoku.Digit
	entered    bool
	listed     bool // the cell lists its candidates
	candidates sudoku.Digits
	corner     sudoku.Digits // notes that restrict nothing
}

// listOf returns a cell with these candidates, or a blank if there are none.
func listOf(candidates sudoku.Digits) value {
	return value{listed: candidates != 0, candidates: candidates}
}

// board is what a format says of each cell. Every reader ends in one.
type board struct {
	shape sudoku.Shape
	cells [cellCount]value
}

// loneDigit says what a digit means when it stands alone among pencil marks.
type loneDigit int

const (
	alwaysPlaced       loneDigit = iota // the format has another way to write a last candidate
	placedUnlessListed                  // by a peer
	placedIfNeeded                      // the same, but people keep these grids, and a mark may be stale
)

// entryOf makes an entry of cells in reading order. If its digits clash, it
// returns the entry too.
func entryOf(values []value, lone loneDigit) (Entry, fault) {
	shape, ok := sudoku.ShapeOfCells(len(values))
	if !ok {
		return Entry{}, countFault(len(values))
	}
	b := board{shape: shape}
	for i, c := range shape.Cells() {
		v := values[i]
		if v.digit > sudoku.MaxSize {
			return Entry{}, valueFault(shape, c, v.digit.String())
		}
		if extra := (v.candidates | v.corner).With(v.digit) &^ shape.Digits(); extra != 0 {
			return Entry{}, cellFault(c, "the digit %d, at %s, is too large for a %s board, whose digits are 1 to %d: if the puzzle is a larger one, cells are missing",
				extra.First(), c, shape, shape.Size())
		}
		b.cells[c] = v
	}
	return b.entry(lone)
}

func (b *board) entry(lone loneDigit) (Entry, fault) {
	givens, grid := b.digits(cellCount)
	complete := b.fullyMarked(grid)
	if lone != alwaysPlaced && complete && givens.Validate() == nil {
		givens, grid = b.placed(lone)
	}
	e := Entry{Position: sudoku.NewPosition(grid)}
	e.Position.Givens = givens
	var notes [cellCount]sudoku.Digits
	for _, c := range b.shape.Cells() {
		switch v := b.cells[c]; {
		case grid[c] != 0:
		case complete && (v.listed || v.digit != 0):
			e.Position.Candidates[c] &= v.candidates.With(v.digit)
			notes[c] = v.corner
		default:
			notes[c] = v.corner | v.candidates
		}
	}
	if notes != [cellCount]sudoku.Digits{} {
		e.CornerNotes = new(notes)
	}
	f := clashOf(&e.Position)
	if complete && f == nil {
		e.Warning = b.staleMark(&grid)
	}
	return e, f
}

// clashOf names a clash, one between givens first.
func clashOf(p *sudoku.Position) fault {
	f, _ := errors.AsType[*sudoku.InputError](cmp.Or(p.Givens.Validate(), p.Grid.Validate()))
	return f
}

// fullyMarked reports whether the marks are a list of candidates, which takes
// some in every empty cell that can hold a digit.
func (b *board) fullyMarked(grid sudoku.Grid) bool {
	allowed, marked := sudoku.NewPosition(grid).Candidates, false
	for _, c := range b.shape.Cells() {
		if !b.cells[c].listed && allowed[c] != 0 {
			return false
		}
		marked = marked || b.cells[c].listed
	}
	return marked
}

// digits returns the entered digits, and the lone ones that at most so many peers list.
func (b *board) digits(mostPeers int) (givens, grid sudoku.Grid) {
	givens, grid = b.shape.EmptyGrid(), b.shape.EmptyGrid()
	for _, c := range b.shape.Cells() {
		switch v := b.cells[c]; {
		case v.entered:
			grid[c] = v.digit
		case v.digit != 0 && (mostPeers == cellCount || b.peersListing(c) <= mostPeers):
			givens[c], grid[c] = v.digit, v.digit
		}
	}
	return givens, grid
}

func (b *board) peersListing(c sudoku.Cell) (n int) {
	for peer := range b.shape.Peers(c).All() {
		if b.cells[peer].candidates.Has(b.cells[c].digit) {
			n++
		}
	}
	return n
}

// placed tells placed digits from last candidates. The givens of a proper puzzle
// fix its solution. So if they do only with lone digits that a few peers still
// list, those are givens too, and the peers' marks are stale.
func (b *board) placed(lone loneDigit) (givens, grid sudoku.Grid) {
	const mostStale = 3
	givens, grid = b.digits(0)
	all, _ := b.digits(cellCount)
	if lone != placedIfNeeded || givens == all || fast.Count(givens) < 2 {
		return givens, grid
	}
	for peers := 1; peers <= mostStale; peers++ {
		if more, fuller := b.digits(peers); fast.Count(more) == 1 {
			return more, fuller
		}
	}
	return givens, grid
}

// staleMark names the first candidate that a placed digit rules out.
func (b *board) staleMark(grid *sudoku.Grid) fault {
	allowed := sudoku.NewPosition(*grid).Candidates
	for _, c := range b.shape.Cells() {
		if stale := b.cells[c].candidates &^ allowed[c]; grid[c] == 0 && stale != 0 {
			peer, _, _ := sudoku.Clash(grid, c, stale.First())
			return cellFault(c, "marks that a placed digit rules out were dropped, such as %d at %s, which %s holds", stale.First(), c, peer)
		}
	}
	return nil
}
