package format

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// block is the rows that have been read and not yet cut into grids. Taking
// every nine would be wrong: a grid that lacks a row would borrow one from the
// next, and spoil all that follow. So the cut looks ahead.
type block []row

const (
	lookAhead = 32 // rows kept before a cut must be made
	longest   = 22 // lines of one grid, with an optional one between every two rows
	mostRows  = 13 // past this, rows with nothing between them are two grids
)

func (r *reader) add(next row) {
	if len(next.cells) >= cellCount {
		p, f := position(next.cells, placedIfNeeded)
		r.emitLine(p, f, "")
		return
	}
	next.line, next.title, next.gap = r.line, r.takeTitle(), r.gap
	r.block, r.gap = append(r.block, next), 0
	if len(r.block) >= lookAhead {
		r.cut()
	}
}

func (r *reader) endBlock() {
	for len(r.block) > 0 {
		r.cut()
	}
}

// idle hands over a grid that is plainly complete, rather than wait for more input.
func (r *reader) idle() (goOn bool) {
	b := r.block
	if len(b) == 0 || r.code.open() {
		r.flush()
		return !r.stopped
	}
	rows := b.certain()
	whole := len(rows) == 9 && !b[len(b)-1].optional && !b[0].doubtful() && b.evenlySpaced() && b.nineCertain() > 0
	if whole || b.wrapped() == len(b) || r.gap > 0 && len(b) == 9 && b.paragraph() == 9 {
		r.endBlock()
		r.flush()
	}
	return !r.stopped
}

// cut takes the block's first grid, or whatever stands in its place.
func (r *reader) cut() {
	first := r.block[0]
	n, rows, f := r.block.first()
	entry := Entry{Line: first.line, Title: first.title}
	switch {
	case f != nil && n == 1 && len(first.cells) < wideRow && first.doubtful() && (first.strays() > 0 || isNumber(strings.Join(first.cells, "")) && !r.untitled), f == nil && rows == nil:
		r.keepTitle(first, n)
		if !first.optional {
			r.noteText(first.line, first.text)
		}
	case f != nil:
		if n == 1 {
			r.refuseStrays()
		} else {
			r.list = listing{}
		}
		r.emit(entry, f)
	default:
		r.list = listing{}
		entry, f = rows.position()
		entry.Line, entry.Title = rows[0].line, first.title
		r.emit(entry, f)
	}
	r.block = slices.Delete(r.block, 0, n)
}

// keepTitle passes a title on from lines that turned out to be no grid.
func (r *reader) keepTitle(first row, n int) {
	next := &r.title
	if n < len(r.block) {
		next = &r.block[n].title
	}
	if *next == "" {
		*next = first.title
		if !first.optional {
			*next = cleanTitle(first.text)
		}
	}
}

// first returns how many lines the first grid takes, and its rows or its
// fault. With neither, the lines are a title or a border.
func (b block) first() (n int, rows block, f fault) {
	if n := b.square(); n > 0 {
		if _, err := sudoku.ShapeOfSize(n); err != nil {
			return n, nil, sizeFault(n)
		}
		return n, b[:n], nil
	}
	if n := b.wrapped(); n > 0 {
		return n, b[:n], nil
	}
	if len(b[0].cells) >= halfGrid {
		return 1, nil, countFault(len(b[0].cells))
	}
	n = b.paragraph()
	certain := len(b[:n].certain())
	switch {
	case n == 9, n%9 == 0 && certain > 9:
		return 9, b[:9], nil
	case certain == 0 && (n == lookAhead || b[n:].paragraph() == 9):
		return n, nil, nil
	case b[0].doubtful() && (b[1:].paragraph() == 9 || b[1:].nineCertain() > 0 && n <= mostRows):
		return 1, nil, nil
	}
	if n := b.nineCertain(); n > 0 {
		return n, b[:n].certain(), nil
	}
	for n := 9; n <= min(len(b), lookAhead-1); n++ {
		if certain := len(b[:n].certain()); certain <= 9 && b.breaksAt(n) && b.unbroken(n) {
			rows, f := b[:n].fit()
			return n, rows, f
		}
	}
	if n > mostRows && !b[0].wide() {
		if b[0].optional {
			return 1, nil, nil
		}
		return 9, b[:9], nil
	}
	n = b.likeliestEnd()
	return n, nil, b[:n].sizeFault()
}

// breaksAt reports whether something other than a row stands before line n.
func (b block) breaksAt(n int) bool {
	return n == len(b) || n < len(b) && b[n].gap > 0
}

// paragraph returns how many lines come before the first break.
func (b block) paragraph() int {
	n := min(1, len(b))
	for !b.breaksAt(n) {
		n++
	}
	return n
}

// unbroken reports whether the first n lines hold no text, and no gap that is
// clearly wider than the one after them.
func (b block) unbroken(n int) bool {
	limit := proseGap
	if n < len(b) {
		limit = min(limit, b[n].gap+2)
	}
	return !slices.ContainsFunc(b[1:n], func(r row) bool { return r.gap >= limit })
}

// evenlySpaced reports whether gaps stand only between bands, or between all rows.
func (b block) evenlySpaced() bool {
	gaps, odd := 0, 0
	for i, r := range b.certain()[1:] {
		if r.gap > 0 {
			gaps++
			odd += min(1, (i+1)%3)
		}
	}
	return odd == 0 || gaps == 8
}

// certain returns the lines that can only be rows.
func (b block) certain() block {
	optional := func(r row) bool { return r.optional }
	if !slices.ContainsFunc(b, optional) {
		return b
	}
	return slices.DeleteFunc(slices.Clone(b), optional)
}

// nineCertain returns how many lines it takes to reach the ninth certain row,
// if those nine are a grid and any optional lines among them are its borders.
func (b block) nineCertain() int {
	const bands, everyRow = 1<<3 | 1<<6, 1<<9 - 2
	n, rows, borders := 0, 0, 0 // borders has a bit for each row that one follows
	for ; n < min(len(b), longest) && rows < 9; n++ {
		if !b[n].optional {
			rows++
		} else if rows > 0 {
			borders |= 1 << rows
		}
	}
	if rows < 9 || !b.unbroken(n) {
		return 0
	}
	ends := b.breaksAt(n) || b[n].optional || b[n].doubtful() || borders == bands
	if ends && (borders == 0 || borders == bands || borders == everyRow || len(b.certain()) == 9) {
		return n
	}
	return 0
}

// fit makes up nine rows with optional lines, if there is only one way to.
func (b block) fit() (block, fault) {
	if len(b) > 9 && b[0].optional && hasDigit(b[0].text) {
		b = b[1:] // the column numbers
	}
	// Borders of dashes stand after every third row, and perhaps outside too.
	if inner := b[(max(len(b), 11)-11)/2:]; (len(b) == 11 || len(b) == 13 && b[0].optional && b[12].optional) && inner[3].optional && inner[7].optional && b[0].delimiter == 0 {
		return slices.Concat(inner[:3], inner[4:7], inner[8:11]), nil
	}
	from := slices.IndexFunc(b, func(r row) bool { return !r.optional })
	to := len(b)
	for to > 0 && b[to-1].optional {
		to--
	}
	switch {
	case len(b) == 9:
		return b, nil
	case from < 0:
		return nil, nil
	case to-from == 9, to-from < 9 && from == 0:
		return b[from:][:9], nil
	case to-from < 9 && to == len(b):
		return b[to-9:], nil
	}
	return nil, faultf("the grid can be read in more than one way: %d rows hold something, and %d more lines may be borders or rows of blanks; write a row of blanks with . or 0",
		len(b.certain()), len(b)-len(b.certain()))
}

// square returns the size of a first grid that is n by n but not 9 by 9, or 0.
func (b block) square() int {
	n := len(b[0].cells)
	if n == 9 || n < 3 || n < 9 && b.paragraph() == 9 || !b.breaksAt(n) || slices.ContainsFunc(b[:n], func(r row) bool { return len(r.cells) != n || r.optional && n > 9 }) {
		return 0
	}
	return n
}

// wrapped returns how many lines a puzzle has been wrapped over, or 0.
func (b block) wrapped() int {
	if !b[0].wide() {
		return 0
	}
	cells := 0
	for i, r := range b {
		cells += len(r.cells)
		if cells > cellCount || i > 0 && r.gap >= proseGap {
			break
		}
		// Only the last line of a wrapped text is much shorter than the first.
		if cells == cellCount {
			return i + 1
		} else if len(r.cells) < len(b[0].cells)-1 {
			break
		}
	}
	return 0
}

// likeliestEnd guesses where a faulty grid ends: before a good one if that is
// possible, and otherwise as near to nine rows as may be.
func (b block) likeliestEnd() int {
	end, best := min(len(b), 9), -mostRows
	for n := 1; n <= min(len(b), mostRows); n++ {
		score := -max(n-9, 9-n)
		if b.breaksAt(n+9) && b[n:].unbroken(9) || b[0].wide() && n == b.paragraph() {
			score += 2 * mostRows
		}
		if n < len(b) && len(b[n].cells) >= halfGrid {
			return n
		}
		if (b.breaksAt(n) || b[0].doubtful() && b[n].doubtful() && len(b) < 4) && score > best {
			end, best = n, score
		}
	}
	return end
}

// sizeFault says why these lines are not nine rows.
func (b block) sizeFault() fault {
	cells := 0
	for _, r := range b {
		cells += len(r.cells)
	}
	rows := len(b)
	switch certain := len(b.certain()); {
	case certain == 0:
		return nil
	case cells != cellCount && (rows == 1 || b[0].wide()):
		return countFault(cells)
	case rows == 9 && certain == 9:
		return faultf("the rows of the grid have text or a wide gap between them")
	case rows >= 9:
		rows = certain
	}
	return faultf("%d %s found and 9 are needed", rows, prose.Plural(rows, "row was", "rows were"))
}
