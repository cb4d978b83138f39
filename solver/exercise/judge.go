package exercise

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Verdict is the answer to a move.
type Verdict struct {
	Right bool
	True  bool // a wrong answer that is nevertheless a true statement about the puzzle
	Text  string
	Step  solver.Step    // if right, the instance that makes the move
	Clash []solver.Sight // what stands in the move's way
}

// Judge says whether a move on the board answers the question, and why.
func (q Question) Judge(m Move) Verdict {
	if m.Action == TakeBack {
		m.Digit = 0
	}
	if step, ok := making(q.Answers, m); ok {
		return Verdict{Right: true, Text: step.Text, Step: step}
	}
	if q.Method != "" {
		return q.whyNotNext(m)
	}
	if v, ok := q.illegal(m); ok {
		return v
	}
	if v, ok := q.proving(q.Answers, m); ok {
		return v
	}
	if q.Technique == "" { // any move that can be proved was asked for
		for found := range q.plainSteps() {
			if v, ok := q.proving(found, m); ok {
				return v
			}
		}
	}
	return q.whyNotProved(m)
}

// Check refuses a move that cannot be made on the board, and so is surely a slip of the finger.
func (s Scene) Check(m Move) error {
	if shape := s.Position.Shape(); !s.IsQueens() && !shape.HasMark(m.Mark) {
		return fmt.Errorf("the rows, columns and digits of a %s board run from 1 to %d", shape, shape.Size())
	}
	filled := m.Row <= len(s.Columns) && s.Columns[m.Row-1] == m.Col
	if !s.IsQueens() {
		filled = s.Position.Grid[m.Cell()] != 0
	}
	switch {
	case !s.IsQueens() && s.Position.Givens[m.Cell()] != 0:
		return fmt.Errorf("%s is a given, which never changes: choose another cell", m.Mark)
	case m.Action == TakeBack && !filled:
		return fmt.Errorf("%s is empty, so there is nothing to take back from it", m.Mark)
	case m.Action != TakeBack && filled:
		return fmt.Errorf("%s is already filled: choose an empty cell", m.Mark)
	}
	return nil
}

// proving accepts a move that one of some steps makes, or a candidate struck out that a step's
// placed digit clears. Whoever strikes it has seen the same instance, and concluded less.
func (q Question) proving(steps []solver.Step, m Move) (Verdict, bool) {
	if step, ok := making(steps, m); ok {
		return Verdict{Right: true, Text: step.Text, Step: step}, true
	}
	for _, step := range steps {
		for _, placed := range step.Place {
			after := q.Position
			after.Place(placed.Cell(), placed.Digit)
			if m.Action == Strike && placed != m.Mark && !after.Candidates[m.Cell()].Has(m.Digit) {
				return Verdict{Right: true, Text: fmt.Sprintf("%s That rules out %d in %s.", step.Text, m.Digit, m.Mark), Step: step}, true
			}
		}
	}
	return Verdict{}, false
}

func making(steps []solver.Step, m Move) (solver.Step, bool) {
	for _, step := range steps {
		if slices.Contains(MovesOf(step), m) {
			return step, true
		}
	}
	return solver.Step{}, false
}

func wrong(format string, args ...any) Verdict { return Verdict{Text: fmt.Sprintf(format, args...)} }

// illegal explains a move that the board itself forbids.
func (q Question) illegal(m Move) (Verdict, bool) {
	c, p := m.Cell(), &q.Position
	if p.Grid[c] != 0 {
		return wrong("%s already holds %d. Choose an empty cell.", c, p.Grid[c]), true
	}
	if m.Action == Strike {
		return wrong("%s has no candidate %d to strike out.", c, m.Digit), !p.Candidates[c].Has(m.Digit)
	}
	if other, h, ok := sudoku.Clash(&p.Grid, c, m.Digit); ok {
		which := "the"
		if p.Givens[other] != 0 {
			which = "the given"
		}
		v := wrong("%s cannot be %d: that clashes with %s %[2]d at %[4]s, in the same %s.", c, m.Digit, which, other, h.Shape())
		v.Clash = []solver.Sight{{From: other.Mark(m.Digit), To: m.Mark}}
		return v, true
	}
	return wrong("%d has already been ruled out of %s: it is not among the cell's candidates.", m.Digit, c), q.Marks && !p.Candidates[c].Has(m.Digit)
}

// whyNotProved explains a legal move by what the position's solutions say of it.
func (q Question) whyNotProved(m Move) Verdict {
	with, without := q.Position, q.Position
	with.Place(m.Cell(), m.Digit)
	without.Eliminate(m.Cell(), m.Digit)
	canBe, canBeOther := solver.SolvePosition(with).Count > 0, solver.SolvePosition(without).Count > 0
	switch {
	case canBe && canBeOther:
		return wrong("Nothing can prove that. This position has several solutions, and %s is %d in some of them but not in all.", m.Mark, m.Digit)
	case !canBe && !canBeOther: // under a wrong guess, or in an impossible puzzle
		return q.provedOtherwise(m, "")
	case m.Action == Place && canBe:
		return q.provedOtherwise(m, fmt.Sprintf("%s is indeed %d", m.Mark, m.Digit))
	case m.Action == Strike && canBeOther:
		return q.provedOtherwise(m, fmt.Sprintf("%s is indeed not %d", m.Mark, m.Digit))
	case m.Action == Strike:
		return wrong("That candidate must stay: %s is %d in the solution, so no sound step can strike it out.", m.Mark, m.Digit)
	}
	return wrong("%d clashes with nothing in %s yet, but fitting is not proof%s. With %[1]d there, the puzzle cannot be finished.", m.Digit, m.Mark, q.rivals(m))
}

// rivals names the other digits that fit the move's cell.
func (q Question) rivals(m Move) string {
	others := q.Position.Candidates[m.Cell()].Without(m.Digit)
	if others == 0 {
		return ""
	}
	return ": " + prose.Or(others.All()) + " would fit too"
}

// provedOtherwise explains a move that is not an answer, but not false either.
func (q Question) provedOtherwise(m Move, fact string) Verdict {
	asked := title(q.Technique)
	switch {
	case q.Technique == "" && fact == "":
		return wrong("No simple technique proves that in one step here.")
	case q.Technique == "":
		return Verdict{True: true, Text: fact + ", but no simple technique proves that in one step here."}
	case fact == "":
		return wrong("That does not follow from %s here.", asked)
	}
	v := wrong("%s, but that does not follow from %s here. Look for a move that you can prove with it.", fact, asked)
	for found := range q.plainSteps() {
		if step, ok := making(found, m); ok {
			v = wrong("%s, but by another technique, %s. %s Now find a move by %s.", fact, title(step.Technique), step.Text, asked)
			break
		}
	}
	v.True = true
	return v
}

// plainSteps yields the instances of each technique up to plainRating, the simplest first.
func (q Question) plainSteps() iter.Seq[[]solver.Step] {
	return func(yield func([]solver.Step) bool) {
		for _, t := range techniquesOf(q.Marks) {
			if t.Rating > plainRating || !t.Suits(q.Position.Shape()) {
				continue
			}
			found, _ := solver.Find(q.Position, t.Name) // the position has been searched before
			if !yield(found) {
				return
			}
		}
	}
}

// plainRating bounds the techniques that are credited or named without being asked
// for: long chains prove nearly every true move, so luck would pass for skill.
const plainRating = 6.6
