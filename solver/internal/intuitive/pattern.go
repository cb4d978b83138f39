package intuitive

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// A frame is where a pattern can stand: one or two base houses, and as many
// cover houses. When all of a digit's places in the base lie in the cover, the
// base supplies the cover's copies of the digit, which rules out the rest of
// the cover. Blocks, units and rectangles differ only in their frames.
type frame struct {
	base, cover     []sudoku.House
	inBase, inCover sudoku.Cells
}

// kind is a sort of pattern, and every frame where it can stand.
type kind struct {
	technique string
	frames    map[sudoku.Shape][]frame
}

var (
	blockInBox  = newKind(blockElimination, 1, axes{sudoku.Shape.Boxes, sudoku.Shape.Lines})
	blockOnLine = newKind(blockElimination, 1, axes{sudoku.Shape.Lines, sudoku.Shape.Boxes})
	unit        = newKind(unitElimination, 2, axes{sudoku.Shape.Boxes, sudoku.Shape.Lines})
	rectangle   = newKind(rectangularElimination, 2,
		axes{sudoku.Shape.Rows, sudoku.Shape.Cols}, axes{sudoku.Shape.Cols, sudoku.Shape.Rows})
)

// axes says which of a board's houses a frame takes its bases and its covers from.
type axes struct {
	bases, covers func(sudoku.Shape) []sudoku.House
}

func newKind(technique string, n int, ways ...axes) *kind {
	k := &kind{technique, map[sudoku.Shape][]frame{}}
	for _, shape := range sudoku.Shapes() {
		for _, way := range ways {
			k.frames[shape] = append(k.frames[shape], frames(shape, n, way)...)
		}
	}
	return k
}

// frames pairs n parallel bases with n parallel covers that each cross them all.
func frames(shape sudoku.Shape, n int, way axes) []frame {
	var all []frame
	coverChoices := parallel(n, way.covers(shape))
	for _, base := range parallel(n, way.bases(shape)) {
		for _, cover := range coverChoices {
			if cross(shape, base, cover) {
				all = append(all, frame{base, cover, cellsOf(shape, base), cellsOf(shape, cover)})
			}
		}
	}
	return all
}

// parallel returns every choice of one, or of two, houses of the same kind.
func parallel(n int, houses []sudoku.House) [][]sudoku.House {
	var choices [][]sudoku.House
	for i, h := range houses {
		if n == 1 {
			choices = append(choices, []sudoku.House{h})
			continue
		}
		for _, other := range houses[i+1:] {
			if other.SameKind(h) {
				choices = append(choices, []sudoku.House{h, other})
			}
		}
	}
	return choices
}

func cross(shape sudoku.Shape, base, cover []sudoku.House) bool {
	for _, b := range base {
		for _, c := range cover {
			if !shape.In(b).Meets(shape.In(c)) {
				return false
			}
		}
	}
	return true
}

func cellsOf(shape sudoku.Shape, houses []sudoku.House) sudoku.Cells {
	var cells sudoku.Cells
	for _, h := range houses {
		cells = cells.Or(shape.In(h))
	}
	return cells
}

// pattern is a frame that holds, for one digit.
type pattern struct {
	*frame
	kind   *kind
	places sudoku.Cells // the digit's places in the base
	losers sudoku.Cells // the places that it rules out
}

// patterns returns the frames that hold and rule out some of a digit's open places.
func (k *kind) patterns(shape sudoku.Shape, open sudoku.Cells) []pattern {
	var found []pattern
	noChoice := func(h sudoku.House) bool { return open.And(shape.In(h)).Len() < 2 }
	frames := k.frames[shape]
	for i := range frames {
		f := &frames[i]
		places, losers := open.And(f.inBase), open.And(f.inCover).Minus(f.inBase)
		if !places.Within(f.inCover) || losers.Empty() || slices.ContainsFunc(f.base, noChoice) {
			continue
		}
		if !slices.ContainsFunc(f.cover, func(h sudoku.House) bool { return !places.Meets(shape.In(h)) }) {
			found = append(found, pattern{f, k, places, losers})
		}
	}
	return found
}

// needs returns the cells that must be filled or ruled out for the pattern's sentence to be true.
func (p pattern) needs() sudoku.Cells {
	if p.kind == unit {
		return p.inBase.Minus(p.inCover)
	}
	return p.inBase.Minus(p.places)
}

func (p pattern) sentence(d sudoku.Digit) string {
	if len(p.base) == 2 {
		return fmt.Sprintf("In %s, the digit %d can only go in %s, one in each, which rules out the rest of those %ss.", name(p.base), d, name(p.cover), p.cover[0].Shape())
	}
	return fmt.Sprintf("In %s, the digit %d can only go in %s, which rules out the rest of %s.", p.base[0], d, prose.Or(p.places.All()), p.cover[0])
}

// name writes "boxes 1 and 2" or "rows 4 and 7".
func name(houses []sudoku.House) string {
	plural := houses[0].Shape() + "s"
	if houses[0].IsBox() {
		plural = "boxes"
	}
	return fmt.Sprintf("%s %d and %d", plural, houses[0].Number(), houses[1].Number())
}
