package coach

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

func TestAMoveIsLabelledByWhatJustifiesIt(t *testing.T) {
	for _, test := range []struct {
		cell            solver.Cell
		digit           solver.Digit
		kind            solver.Kind
		technique, text string
	}{
		{at(1, 6), 8, solver.KindDeduction, "hidden-single", "r1c6"},
		{at(5, 5), 5, solver.KindDeduction, "naked-single", "r5c5"},
		{at(9, 1), 3, solver.KindDeduction, "pointing", "It follows in 3 steps"},
		{at(1, 9), 2, solver.KindGuess, "", "lucky guess"},
		{at(1, 3), 5, Mistake, "", "There is already a 5 in row 1, at r1c1."},
		{at(1, 3), 8, Mistake, "", "There is already an 8 in column 3, at r3c3."},
		{at(1, 3), 1, Mistake, "", "You put 1 in r1c3, which is wrong."},
	} {
		step := newPlayer(t, easyPuzzle).put(test.cell, test.digit).Step
		if step.Kind != test.kind || step.Technique != test.technique || !strings.Contains(step.Text, test.text) {
			t.Errorf("%d in %s is labelled %s %s: %s", test.digit, test.cell, step.Kind, step.Technique, step.Text)
		}
	}
}

func TestARightMoveKeepsItsReasonAfterAMistake(t *testing.T) {
	p := newPlayer(t, easyPuzzle)
	p.put(at(1, 3), 1)
	if step := p.put(at(5, 5), 5).Step; step.Technique != "naked-single" {
		t.Errorf("labelled %s %s", step.Kind, step.Technique)
	}
}

func TestAMarkNeverWrittenIsNoMistakeButOneStruckOutIs(t *testing.T) {
	p, cell := newPlayer(t, easyPuzzle), at(1, 3) // which is 4
	p.toggle(cell, 1)
	if a := p.Advise(1); len(a.Mistakes) > 0 || !slices.Equal(a.Partial, []solver.Cell{cell}) {
		t.Errorf("with a lone false mark: mistakes %v, partial %v", a.Mistakes, a.Partial)
	}
	p.toggle(cell, 4)
	p.toggle(cell, 4)
	if got := p.Advise(3).Mistakes; !slices.Equal(got, []Claim{{cell.Mark(4), true, 3}}) {
		t.Errorf("with the true mark struck out: %v", got)
	}
	p.erase(cell)
	if a := p.Advise(4); len(a.Mistakes)+len(a.Partial) > 0 {
		t.Errorf("with the cell unmarked again: mistakes %v, partial %v", a.Mistakes, a.Partial)
	}
}

func TestEitherOfTwoSolutionsMayBePlayedButNotBoth(t *testing.T) {
	for _, d := range []solver.Digit{1, 3} {
		p := newPlayer(t, twoWayPuzzle)
		if hint, label := p.Advise(0).Step, p.put(at(4, 6), d).Step; hint.Kind != Choice || label.Kind != Choice {
			t.Errorf("%d: the hint is %s and the label %s", d, hint.Kind, label.Kind)
		}
		if label := p.put(at(5, 9), 4-d).Step; label.Kind != Mistake {
			t.Errorf("%d, and then the other solution's digit: %s", d, label.Kind)
		}
	}
}

func TestALongPauseKeepsWhatWasAvailable(t *testing.T) {
	for ms, want := range map[int64]bool{LongPause - 1: false, LongPause: true} {
		saved := newPlayer(t, easyPuzzle).move(Bookmark, func(m *store.Move, _ *[solver.CellCount]solver.Digits) { m.Ms = ms })
		if got := saved.Reasons.Available != nil; got != want {
			t.Errorf("after %d ms, a move is noted as available: %t", ms, got)
		}
	}
}
