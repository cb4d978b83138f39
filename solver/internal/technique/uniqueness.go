package technique

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// A puzzle with one solution cannot end with two digits crosswise on the corners
// of a rectangle in two boxes, unless a corner is a given: swapping the two
// digits would make a second solution. Every rectangle here avoids that end.
var rectangleFamily = family("uniqueness",
	Technique{
		Name: "unique-rectangle", Title: "Unique rectangle", Rating: 4.5, Find: smallestOfEach(uniqueRectangles),
		Aliases: []string{"ur", "uniqueness test", "deadly pattern"},
	},
	Technique{
		Name: "avoidable-rectangle", Title: "Avoidable rectangle", Rating: 4.7, Find: smallestOfEach(avoidableRectangles),
		Aliases: []string{"ar"},
	},
	Technique{
		Name: "hidden-rectangle", Title: "Hidden rectangle", Rating: 6.9, Find: smallestOfEach(hiddenRectangles),
		Aliases: []string{"hr", "hur", "hidden unique rectangle"},
	},
)

// frame is four cells in two rows, two columns and two boxes.
type frame struct {
	corners [4]sudoku.Cell // in reading order, so corner i is opposite corner 3-i
	cells   sudoku.Cells
}

var frames = allFrames()

func allFrames() (all []frame) {
	for first := range sudoku.CellCount {
		for last := first + 1; last < sudoku.CellCount; last++ {
			if last.Row() == first.Row() || last.Col() <= first.Col() {
				continue
			}
			across, down := sudoku.CellAt(first.Row(), last.Col()), sudoku.CellAt(last.Row(), first.Col())
			if (first.Box() == across.Box()) != (first.Box() == down.Box()) {
				all = append(all, frame{[4]sudoku.Cell{first, across, down, last}, sudoku.CellsOf(first, across, down, last)})
			}
		}
	}
	return all
}

// rectangle is an empty frame in danger of ending as one pair of digits. A
// corner may already have lost one of the two: the argument does not need both.
type rectangle struct {
	frame
	board *Board
	pair  sudoku.Digits
	roof  sudoku.Cells // the corners that have other candidates too
}

// rectangles returns those with a corner that has just the pair.
func rectangles(b *Board) (all []rectangle) {
	if !b.Unique {
		return nil
	}
	var pairs sudoku.Cells
	for c := range b.empty.All() {
		if b.Candidates[c].Len() == 2 {
			pairs = pairs.With(c)
		}
	}
	for _, f := range frames {
		if !f.cells.Within(b.empty) || !f.cells.Meets(pairs) {
			continue
		}
		var tried [4]sudoku.Digits
		for i, c := range f.corners {
			pair := b.Candidates[c]
			if pair.Len() != 2 || slices.Contains(tried[:], pair) {
				continue
			}
			tried[i] = pair
			if !f.cells.Within(b.places[pair.First()].Or(b.places[pair.Without(pair.First()).First()])) {
				continue
			}
			r := rectangle{frame: f, board: b, pair: pair}
			for _, corner := range f.corners {
				if b.Candidates[corner]&^pair != 0 {
					r.roof = r.roof.With(corner)
				}
			}
			all = append(all, r)
		}
	}
	return all
}

// confines reports whether d can go nowhere in a house but on the corners.
func (r rectangle) confines(h sudoku.House, d sudoku.Digit) bool {
	places := r.board.placesIn(h, d)
	return !places.Empty() && places.Within(r.cells)
}

// explained finishes the evidence and the sentence that every type shares.
func (r rectangle) explained(e trace.Evidence, reason string, eliminated []sudoku.Mark) (trace.Evidence, string) {
	e.Groups = append([]trace.Group{{Role: trace.Pattern, Marks: r.board.marks(r.cells, r.pair)}}, e.Groups...)
	return e, fmt.Sprintf("If %s ended up with only %s, the two digits could swap and the puzzle would have two solutions. %s: %s.",
		prose.And(r.cells.All()), prose.And(r.pair.All()), reason, prose.Eliminated(eliminated))
}

// confinement draws the strong link between the two corners of each house.
func (r rectangle) confinement(variant string, d sudoku.Digit, houses ...sudoku.House) trace.Evidence {
	e := trace.Evidence{Variant: variant, Houses: houses}
	for _, h := range houses {
		if ends := r.board.placesIn(h, d).Marks(d); len(ends) == 2 {
			e.Links = append(e.Links, trace.Link{From: ends[:1], To: ends[1:], Strong: true})
		}
	}
	return e
}

// One corner has only the pair, and in the row and the column of the opposite
// corner x is confined to the rectangle. A y there would put x on both its
// neighbours, and so y on the first corner.
func hiddenRectangles(b *Board) (all findings) {
	for _, r := range once(b, rectangles) {
		for i, c := range r.corners {
			start := r.corners[3-i]
			if r.roof.Has(start) {
				continue
			}
			row, col := sudoku.Row(c.Row()), sudoku.Col(c.Col())
			for x := range r.pair.All() {
				y := r.pair.Without(x).First()
				if !b.Candidates[c].Has(y) || !r.confines(row, x) || !r.confines(col, x) {
					continue
				}
				all.add(finding{strikes: candidatesOf(y, sudoku.CellsOf(c)), explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
					e := r.confinement("", x, row, col)
					e.Groups = []trace.Group{b.group(trace.Pivot, sudoku.CellsOf(start))}
					return r.explained(e, fmt.Sprintf("In %s and %s, the digit %s can only go on these corners. If %s were %s, the two corners beside it would be %[3]s and %[6]s would be %[5]s, so all four would have only those two digits",
						row, col, x, c, y, start), eliminated)
				}})
			}
		}
	}
	return all
}

// Digits that were entered, not given, can swap just as candidates can. So the
// empty corners of a half-filled frame must not complete the crosswise pattern.
func avoidableRectangles(b *Board) (all findings) {
	if !b.Unique {
		return nil
	}
	var givens sudoku.Cells
	for c, d := range b.Givens {
		if d != 0 {
			givens = givens.With(sudoku.Cell(c))
		}
	}
	for _, f := range frames {
		open := f.cells.And(b.empty)
		if open.Empty() || open.Len() > 2 || f.cells.Meets(givens) {
			continue
		}
		// Opposite corners hold the same digit. A diagonal with both corners
		// still empty may take any digit that they share.
		for x := range b.diagonalDigits(f.corners[0], f.corners[3]).All() {
			for y := range b.diagonalDigits(f.corners[1], f.corners[2]).Without(x).All() {
				all.add(b.avoidable(f, [4]sudoku.Digit{x, y, y, x}))
			}
		}
	}
	return all
}

// diagonalDigits returns the digits that both cells hold or can hold.
func (b *Board) diagonalDigits(c, opposite sudoku.Cell) sudoku.Digits {
	return b.Candidates[c].With(b.Grid[c]) & b.Candidates[opposite].With(b.Grid[opposite])
}

// avoidable returns what keeps a frame's corners from ending as the deadly digits.
func (b *Board) avoidable(f frame, deadly [4]sudoku.Digit) finding {
	open := f.cells.And(b.empty)
	var extras sudoku.Digits
	var found finding
	for i, c := range f.corners {
		if open.Has(c) {
			extras |= b.Candidates[c].Without(deadly[i])
			found.strikes = candidatesOf(deadly[i], open)
		}
	}
	if open.Len() == 2 {
		if extras.Len() != 1 {
			return finding{}
		}
		found.size, found.strikes = 1, candidatesOf(extras.First(), b.seeingAll(open, extras.First()))
	}
	found.explain = func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		var pattern []sudoku.Mark
		var endings []string
		for i, c := range f.corners {
			pattern = append(pattern, c.Mark(deadly[i]))
			if open.Has(c) {
				endings = append(endings, fmt.Sprintf("%s were %s", c, deadly[i]))
			}
		}
		e := trace.Evidence{Variant: "type 1", Groups: []trace.Group{{Role: trace.Pattern, Marks: pattern}}}
		text := fmt.Sprintf("The digits in %s were worked out, not given. If %s, the %ss and %ss on these four corners could swap and the puzzle would have two solutions. So ",
			prose.And(f.cells.Minus(open).All()), prose.And(slices.Values(endings)), deadly[0], deadly[1])
		if open.Len() == 2 {
			e.Variant = "type 2"
			e.Groups = append(e.Groups, trace.Group{Role: trace.Pincer, Marks: b.marks(open, extras)})
			text += fmt.Sprintf("an empty corner must be %s, and a cell that sees each such %[1]s cannot be: ", extras)
		}
		return e, text + prose.Eliminated(eliminated) + "."
	}
	return found
}
