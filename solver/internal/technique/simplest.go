package technique

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Instances yields every instance of the technique, with its rating. It yields
// nothing on a board that the technique does not suit.
func (t Technique) Instances(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		if !t.Suits(b.shape) {
			return
		}
		for found := range t.Find(b) {
			if !yield(t.rated(b, found)) {
				return
			}
		}
	}
}

// Steps yields the technique's instances as steps, not yet numbered.
func (t Technique) Steps(b *Board) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		for found := range t.Instances(b) {
			if !yield(t.Step(found)) {
				return
			}
		}
	}
}

func (t *Technique) rated(b *Board, found Deduction) Deduction {
	found.Rating = cmp.Or(found.Rating, t.Rating)
	if t.Direct == 0 {
		return found
	}
	if h, d, ok := b.singleLeftBy(found); ok {
		explain := found.explain
		found.Rating = t.Direct
		found.explain = func() (trace.Evidence, string) {
			evidence, text := explain()
			return evidence, fmt.Sprintf("%s That leaves one place for %d in %s.", text, d, h)
		}
	}
	return found
}

// singleLeftBy finds a hidden single that a deduction uncovers. Like Sudoku
// Explainer, it looks only in houses of the kind that held the pattern.
func (b *Board) singleLeftBy(found Deduction) (sudoku.House, sudoku.Digit, bool) {
	var lost [digitSlots]sudoku.Cells
	for _, m := range found.Eliminate {
		lost[m.Digit] = lost[m.Digit].With(m.Cell())
	}
	for _, m := range found.Eliminate {
		for _, h := range b.shape.HousesOf(m.Cell()) {
			if h.SameKind(found.base) && b.placesIn(h, m.Digit).Minus(lost[m.Digit]).Len() == 1 {
				return h, m.Digit, true
			}
		}
	}
	return 0, 0, false
}

// Wording makes a step of an instance: [Technique.Step] or [Technique.UnwordedStep].
type Wording func(Technique, Deduction) trace.Step

// Simplest returns the lowest-rated instance of any of the techniques, which
// must be in the order of [All]. A single comes before anything else. It releases
// the board, so it must not be called while a finder is at work on that board.
func Simplest(b *Board, among []Technique, word Wording) (trace.Step, bool) {
	defer b.Release()
	c := contest{board: b, among: among, winner: -1}
	var waiting []int // the techniques whose large instances have not been looked for
	for i := range among {
		t := &among[i]
		if c.winner >= 0 && among[c.winner].Family == Singles {
			break
		}
		for len(waiting) > 0 && among[waiting[0]].largeFrom < t.Rating {
			c.enterLarge(waiting[0])
			waiting = waiting[1:]
		}
		switch {
		case !t.Suits(b.shape) || !c.wouldWin(i, t.LowestRating()):
		case t.findSmall != nil:
			c.enter(i, t.findSmall)
			waiting = append(waiting, i)
		default:
			c.enter(i, t.Find)
		}
	}
	for _, i := range waiting {
		c.enterLarge(i)
	}
	if c.winner < 0 {
		return trace.Step{}, false
	}
	return word(among[c.winner], c.best), true
}

// contest keeps the simplest instance so far.
type contest struct {
	board  *Board
	among  []Technique
	winner int // the best instance's technique; -1 before there is one
	best   Deduction
}

// wouldWin reports whether an instance of technique i with a rating would be the simplest.
func (c *contest) wouldWin(i int, rating float64) bool {
	return c.winner < 0 || rating < c.best.Rating || rating == c.best.Rating && i < c.winner
}

// enter offers the easiest instance that a finder of technique i has.
func (c *contest) enter(i int, find func(*Board) iter.Seq[Deduction]) {
	t := &c.among[i]
	for found := range find(c.board) {
		found = t.rated(c.board, found)
		if t.findSmall != nil && found.Rating >= t.largeFrom {
			return
		}
		if c.wouldWin(i, found.Rating) || t.Family == Singles {
			c.winner, c.best = i, found
		}
		if t.Direct == 0 || found.Rating == t.Direct {
			return
		}
	}
}

// enterLarge offers what the findSmall of technique i left out.
func (c *contest) enterLarge(i int) {
	if !c.wouldWin(i, c.among[i].largeFrom) {
		return
	}
	for found := range c.among[i].Instances(c.board) {
		if c.wouldWin(i, found.Rating) {
			c.winner, c.best = i, found
		}
		return
	}
}
