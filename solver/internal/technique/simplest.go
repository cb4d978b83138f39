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

func (t Technique) rated(b *Board, found Deduction) Deduction {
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
	var best Deduction
	var by, t *Technique
	consider := func(found Deduction) (more bool) {
		found = t.rated(b, found)
		if by == nil || found.Rating < best.Rating || t.Family == Singles {
			best, by = found, t
		}
		return t.Direct != 0 && found.Rating != t.Direct
	}
	for i := range among {
		t = &among[i]
		if !t.Suits(b.shape) || by != nil && t.LowestRating() >= best.Rating {
			continue
		}
		t.Find(b)(consider)
		if by != nil && by.Family == Singles {
			break
		}
	}
	if by == nil {
		return trace.Step{}, false
	}
	return word(*by, best), true
}
