package technique

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// inCell stands for the house of a consequence that comes from one cell's own
// candidates, not from a digit's places in a house.
const inCell = sudoku.HouseCount

// noLimit is more cells than any proof passes through.
const noLimit = int(sudoku.CellCount) + 1

// consequence says that a digit is in one of some cells, usually just one, as
// every other choice in a house or a cell is ruled out. With no cells left at
// all, it is a contradiction.
type consequence struct {
	cells sudoku.Cells
	proof sudoku.Cells // the cells of this and of all the consequences that it rests on
	size  int          // of proof
	next  int          // the next that waits with a proof of this size; 0 is none
	digit sudoku.Digit
	house sudoku.House
	cell  sudoku.Cell // when house is inCell
}

// outcome is how a trial ends.
type outcome int

const (
	harmless     outcome = iota // everything was followed, and nothing broke
	contradicted                // the assumption is false
	tooLong                     // no contradiction within the limit
)

// trial follows one assumption at a time. It takes the consequence with the
// shortest proof next, so the contradiction that it ends on is a short one.
type trial struct {
	board   *Board
	allowed inference

	candidates [sudoku.CellCount]sudoku.Digits
	places     [digitSlots]sudoku.Cells
	filled     [digitSlots]sudoku.Cells
	cause      [sudoku.CellCount][digitSlots]int32 // which of known ruled out a candidate
	known      []consequence                       // known[0] is the assumption
	waiting    [noLimit]int                        // by size of proof, the head of a list in known
	clash      consequence                         // the shortest contradiction so far
}

// suppose assumes that c is d, and looks for a contradiction whose proof passes
// through fewer than limit cells.
func (t *trial) suppose(c sudoku.Cell, d sudoku.Digit, limit int) outcome {
	t.candidates, t.places = t.board.Candidates, t.board.places
	t.filled, t.waiting = [digitSlots]sudoku.Cells{}, [noLimit]int{}
	t.clash = consequence{size: noLimit}
	t.known = append(t.known[:0], consequence{cells: sudoku.CellsOf(c), proof: sudoku.CellsOf(c), size: 1, digit: d})
	t.follow(0)
	for size, followed := 1, 1; size < t.clash.size && followed < len(t.known); {
		i := t.waiting[size]
		switch {
		case size >= limit:
			return tooLong
		case i == 0:
			size++
		default:
			t.waiting[size] = t.known[i].next
			t.follow(i)
			followed++
		}
	}
	switch {
	case t.clash.size < limit:
		return contradicted
	case t.clash.size == noLimit:
		return harmless
	}
	return tooLong
}

// follow rules out whatever a consequence excludes.
func (t *trial) follow(i int) {
	cells, d := t.known[i].cells, t.known[i].digit
	if !cells.Within(t.places[d]) || cells.Meets(t.filled[d]) {
		return // overtaken while it waited
	}
	if cells.Len() == 1 {
		c := cells.First()
		t.filled[d] = t.filled[d].With(c)
		for other := range t.candidates[c].Without(d).All() {
			t.ruleOut(c, other, i)
		}
	}
	for c := range sudoku.Shape9.CommonPeers(cells).And(t.places[d]).All() {
		t.ruleOut(c, d, i)
	}
}

func (t *trial) ruleOut(c sudoku.Cell, d sudoku.Digit, cause int) {
	b := t.board
	t.cause[c][d] = int32(cause)
	t.places[d] = t.places[d].Without(c)
	t.candidates[c] = t.candidates[c].Without(d)

	switch left := t.candidates[c]; {
	case left == 0:
		t.note(consequence{house: inCell, cell: c})
	case left.Len() == 1 && !t.filled[left.First()].Has(c) && (t.allowed > chainInference || b.Candidates[c].Len() == 2):
		t.note(consequence{cells: sudoku.CellsOf(c), digit: left.First(), house: inCell, cell: c})
	}
	for _, h := range c.Houses() {
		left := t.places[d].And(sudoku.Shape9.In(h))
		n := left.Len()
		if n > 3 || left.Meets(t.filled[d]) {
			continue
		}
		if n == 0 ||
			n == 1 && (t.allowed > chainInference || b.placesIn(h, d).Len() == 2) ||
			n > 1 && t.allowed == lockedInference && sudoku.Shape9.CommonPeers(left).Minus(sudoku.Shape9.In(h)).Meets(t.places[d]) {
			t.note(consequence{cells: left, digit: d, house: h})
		}
	}
}

// note works out a consequence's proof, and sets it waiting.
func (t *trial) note(k consequence) {
	k.proof = k.cells
	t.eachPremise(&k, func(c sudoku.Cell, d sudoku.Digit) { k.proof = k.proof.Or(t.known[t.cause[c][d]].proof) })
	k.size = k.proof.Len()
	switch {
	case k.size >= t.clash.size:
	case k.cells.Empty():
		t.clash = k
	default:
		k.next, t.waiting[k.size] = t.waiting[k.size], len(t.known)
		t.known = append(t.known, k)
	}
}

// eachPremise visits the ruled-out candidates from which a consequence follows.
func (t *trial) eachPremise(k *consequence, visit func(sudoku.Cell, sudoku.Digit)) {
	if k.house == inCell {
		for d := range t.board.Candidates[k.cell].Without(k.digit).All() {
			visit(k.cell, d)
		}
		return
	}
	for c := range t.board.placesIn(k.house, k.digit).Minus(k.cells).All() {
		visit(c, k.digit)
	}
}
