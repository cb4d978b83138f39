package coach

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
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
	if a := p.Advise(1); len(a.Mistakes) > 0 {
		t.Errorf("with a lone false mark: %v", a.Mistakes)
	}
	p.toggle(cell, 4)
	p.toggle(cell, 4)
	if got := p.Advise(3).Mistakes; !slices.Equal(got, []Claim{{cell.Mark(4), true, 3}}) {
		t.Errorf("with the true mark struck out: %v", got)
	}
	p.erase(cell)
	if a := p.Advise(4); len(a.Mistakes) > 0 {
		t.Errorf("with the cell unmarked again: %v", a.Mistakes)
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
		saved := newPlayer(t, easyPuzzle).move(Bookmark, func(m *Move, _ *Pencilling) { m.Ms = ms })
		if got := saved.Reasons.Available != nil; got != want {
			t.Errorf("after %d ms, a move is noted as available: %t", ms, got)
		}
	}
}

func TestMarkingOnlyPairsInABoxChangesNoHint(t *testing.T) {
	p := newPlayer(t, ".7.62...8...3.4..98....96..1.69..27...........94..68.1..81....73..2.7...9...45.2.")
	for step := p.Advise(0).Step; isSingle(step.Technique); step = p.Advise(p.Last()).Step {
		p.put(step.Place[0].Cell(), step.Place[0].Digit)
	}
	unmarked := p.Advise(p.Last())
	for c, candidates := range unmarked.Position.Candidates {
		for d := range candidates.All() {
			places := 0
			for _, other := range solver.Cell(c).Houses()[2].Cells() {
				if unmarked.Position.Candidates[other].Has(d) {
					places++
				}
			}
			if places == 2 {
				p.toggle(solver.Cell(c), d)
			}
		}
	}
	if p.board().Marks == (Pencilling{}) {
		t.Fatal("nothing was marked")
	}
	if got := p.Advise(p.Last()); len(got.Mistakes) > 0 || got.Position != unmarked.Position || got.Step.Text != unmarked.Step.Text {
		t.Errorf("with the marks, the mistakes are %v and the hint is: %s", got.Mistakes, got.Step.Text)
	}
}

func TestOnlyAMoveThatDoesWhatAHintSaidIsHinted(t *testing.T) {
	for grade, wantAfterAnother := range map[int]bool{WhichTechnique: false, WhereToLook: true, WholeStep: true} {
		p := newPlayer(t, easyPuzzle)
		hint := p.Advise(0).Step
		told := hint.Place[0]
		p.Hints = []Hint{StepHint(0, grade, hint)}
		if !p.put(told.Cell(), told.Digit).Hinted {
			t.Errorf("grade %d: the move that it told of is not hinted", grade)
		}
		p.rewind(0)
		p.fill()
		if p.toggle(at(1, 3), 1).Hinted || p.put(at(5, 5), 5).Hinted {
			t.Errorf("grade %d: an unrelated move is hinted", grade)
		}
		if move := p.put(told.Cell(), told.Digit); move.Hinted != wantAfterAnother || move.Step.Technique != hint.Technique {
			t.Errorf("grade %d: after another digit, its move is %s and hinted: %t", grade, move.Step.Technique, move.Hinted)
		}
	}
}

func TestADigitThatAMistakeGaveAwayIsHinted(t *testing.T) {
	p := newPlayer(t, easyPuzzle)
	p.fill()
	p.toggle(at(1, 3), 4)
	p.Hints = []Hint{MistakeHint(2, WholeStep, p.Mistakes(2)...)}
	if move := p.put(at(1, 3), 4); !move.Hinted || move.Step.Kind != Revealed {
		t.Errorf("labelled %s: %s", move.Step.Kind, move.Step.Text)
	}
}

func TestARightMoveWithNoReasonFoundIsNotCalledAGuess(t *testing.T) {
	p := newPlayer(t, hardestPuzzle)
	label := p.put(at(1, 2), p.solution[at(1, 2)]).Step
	if label.Kind != Unexplained || label.Text != "You put 1 in r1c2."+noReasonFound {
		t.Errorf("labelled %s: %s", label.Kind, label.Text)
	}
	if shown := p.Shown(solver.Step{N: 1, Kind: solver.KindGuess, Text: "A lucky guess."}); shown.Kind != label.Kind || shown.Text != label.Text {
		t.Errorf("a label of version 0.1 is shown as %s: %s", shown.Kind, shown.Text)
	}
}
