package coach

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// A hint's grades, each of which tells more.
const (
	WhichTechnique = 1 + iota
	WhereToLook
	WholeStep
)

// Hint is the record of a hint that a player was given. Later moves are matched against it.
type Hint struct {
	Move      int64 // whose board it was about
	Grade     int
	Kind      solver.Kind // a deduction, a [Choice], a digit [Revealed], or a [Mistake]
	Technique string
	Text      string     // as it was shown
	Place     Pencilling // the digits that it points to
	Eliminate Pencilling // the candidates that it points to as false
}

// StepHint is the record of telling of a step on the board of move n.
func StepHint(n int64, grade int, step solver.Step) Hint {
	return Hint{Move: n, Grade: grade, Kind: step.Kind, Technique: step.Technique, Place: pencilled(step.Place), Eliminate: pencilled(step.Eliminate)}
}

func pencilled(marks []solver.Mark) (p Pencilling) {
	for _, m := range marks {
		p[m.Cell()] = p[m.Cell()].With(m.Digit)
	}
	return p
}

// MistakeHint is the record of telling of mistakes on the board of move n.
// To point one out is to say that its opposite is true.
func MistakeHint(n int64, grade int, mistakes ...Claim) Hint {
	hint := Hint{Move: n, Grade: grade, Kind: Mistake}
	if grade == WhichTechnique { // it only counts them
		return hint
	}
	for _, c := range mistakes {
		if c.Struck {
			hint.Place[c.Cell()] = hint.Place[c.Cell()].With(c.Digit)
		} else {
			hint.Eliminate[c.Cell()] = hint.Eliminate[c.Cell()].With(c.Digit)
		}
	}
	return hint
}

// hintBehind returns the latest hint that a right move follows. The move was made in the position from.
func (l *Log) hintBehind(move *LabelledMove, from solver.Position) (Hint, bool) {
	for _, hint := range slices.Backward(l.Hints) {
		if hint.Move >= move.N {
			continue
		}
		// The first grade names no place, so it says nothing of a board with other digits.
		if hint.Grade == WhichTechnique && l.Moves[hint.Move].Grid != l.Moves[move.N-1].Grid {
			continue
		}
		if hint.leadsTo(move.Step, from) {
			return hint, true
		}
	}
	return Hint{}, false
}

// leadsTo reports whether a move does some of what the hint said, or places a single that its eliminations leave.
func (h Hint) leadsTo(move solver.Step, from solver.Position) bool {
	if len(move.Place) == 0 {
		return slices.ContainsFunc(move.Eliminate, func(m solver.Mark) bool { return h.Eliminate[m.Cell()].Has(m.Digit) })
	}
	m, after := move.Place[0], from
	for c, out := range h.Eliminate {
		after.Candidates[c] &^= out
	}
	return h.Place[m.Cell()].Has(m.Digit) || !forced(&from, m) && forced(&after, m)
}

// creditHint labels a move by the hint that it follows.
func (l *Log) creditHint(move *LabelledMove, from solver.Position, hint Hint) {
	step := &move.Step
	step.Kind, step.Technique = hint.Kind, hint.Technique
	if hint.Kind == Mistake {
		step.Kind = Revealed
		step.Text += " A hint about a mistake had pointed to it."
		return
	}
	step.Text += " A hint had pointed to it."
	restOn := func(p solver.Position, reason solver.Step) {
		step.Rating, step.Evidence = reason.Rating, reason.Evidence
		step.Text += " " + reason.Text
		move.Reasons.setSteps(p, reason)
	}
	if len(step.Place) > 0 {
		if single, ok := singleFor(from, step.Place[0]); ok && single.Technique == hint.Technique {
			restOn(from, single)
			return
		}
	}
	// The record has no evidence, so that is found again. Another version of the solver may find another step.
	advice := l.AdviseDespiteMistakes(hint.Move)
	found := []solver.Step{advice.Step}
	if hint.Technique != "" && !hint.tellsOf(advice.Step) { // it was of a key move
		found = find(advice.Position, hint.Technique)
	}
	if i := slices.IndexFunc(found, hint.tellsOf); i >= 0 {
		restOn(advice.Position, found[i])
	}
}

func (h Hint) tellsOf(step solver.Step) bool {
	return step.Technique == h.Technique && pencilled(step.Place) == h.Place && pencilled(step.Eliminate) == h.Eliminate
}
