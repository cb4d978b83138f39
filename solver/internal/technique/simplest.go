package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Steps yields every instance of the technique as a step, not yet numbered.
// It yields nothing on a board that the technique does not suit.
func (t Technique) Steps(b *Board) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		if !t.Suits(b.shape) {
			return
		}
		for found := range t.Find(b) {
			if t.Direct != 0 {
				if h, d, ok := b.singleLeftBy(found); ok {
					found.Rating = t.Direct
					found.Text += fmt.Sprintf(" That leaves one place for %d in %s.", d, h)
				}
			}
			if !yield(t.Step(found)) {
				return
			}
		}
	}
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
			if h.SameKind(found.Evidence.Houses[0]) && b.placesIn(h, m.Digit).Minus(lost[m.Digit]).Len() == 1 {
				return h, m.Digit, true
			}
		}
	}
	return 0, 0, false
}

// Simplest returns the lowest-rated instance of any of the techniques, which
// must be in the order of [All]. A single comes before anything else. It frees the
// board's indexes, so it must not be called while a finder is at work on that board.
func Simplest(b *Board, among []Technique) (best trace.Step, ok bool) {
	defer b.release()
	for _, t := range among {
		if ok && t.LowestRating() >= best.Rating {
			continue
		}
		for step := range t.Steps(b) {
			if t.Family == Singles {
				return step, true
			}
			if !ok || step.Rating < best.Rating {
				best, ok = step, true
			}
			if t.Direct == 0 || step.Rating == t.Direct {
				break
			}
		}
	}
	return best, ok
}
