package technique

import "github.com/pencilmark/pencilmark/solver/sudoku"

// Whatever an argument about one digit rules out is in none of that digit's
// templates. So where every place of a digit is in some template, no fish, no
// skyscraper and no colouring of it need be looked for.

// templateVerdict remembers whether some places of a digit were all in templates.
type templateVerdict struct {
	shape  sudoku.Shape
	places sudoku.Cells
	loose  bool
}

// looseDigits returns the digits that an argument about one digit may rule out somewhere.
func (b *Board) looseDigits() (loose sudoku.Digits) {
	verdicts := &b.space().templateVerdicts
	for d := range b.shape.Digits().All() {
		if v := &verdicts[d]; v.places != b.places[d] || v.shape != b.shape {
			*v = templateVerdict{b.shape, b.places[d], !allInTemplates(b.shape, b.places[d])}
		}
		if verdicts[d].loose {
			loose = loose.With(d)
		}
	}
	return loose
}

func allInTemplates(shape sudoku.Shape, places sudoku.Cells) bool {
	boxes := make([]sudoku.Cells, 0, sudoku.MaxSize)
	for _, box := range shape.Boxes() {
		if inBox := places.And(shape.In(box)); !inBox.Empty() {
			boxes = append(boxes, inBox)
		}
	}
	lines := 0
	for _, line := range shape.Lines() {
		if places.Meets(shape.In(line)) {
			lines++
		}
	}
	if lines != 2*len(boxes) {
		return false // a broken position, in which a template would not fill every house
	}
	for unproved := places; !unproved.Empty(); {
		c := unproved.First()
		template, ok := someTemplate(shape, boxes, places.Minus(shape.Peers(c)))
		if !ok {
			return false
		}
		unproved = unproved.Minus(template)
	}
	return true
}

// someTemplate picks one of the free cells in each box, so that none sees another.
func someTemplate(shape sudoku.Shape, boxes []sudoku.Cells, free sudoku.Cells) (sudoku.Cells, bool) {
	if len(boxes) == 0 {
		return sudoku.Cells{}, true
	}
	for _, box := range boxes[1:] {
		if !free.Meets(box) {
			return sudoku.Cells{}, false
		}
	}
	for c := range free.And(boxes[0]).All() {
		if rest, ok := someTemplate(shape, boxes[1:], free.Minus(shape.Peers(c))); ok {
			return rest.With(c), true
		}
	}
	return sudoku.Cells{}, false
}
