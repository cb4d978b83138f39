package coach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// The kinds of a judged move, beside a deduction, a [Choice] and a digit [Revealed].
// A move that claims nothing has its action as its kind.
const (
	Mistake     solver.Kind = "mistake"     // it leaves no solution
	Unexplained solver.Kind = "unexplained" // it is right, and no reason for it was found
)

const noReasonFound = " That is right, though Pencilmark found no reason for it on this board."

// LongPause is the time, in milliseconds, from which the review shows what was available before a move.
const LongPause = 30_000

// label judges move n by what was rightly known before it, so one mistake does not spoil the labels after it.
func (l *Log) label(n int64) LabelledMove {
	before, move := l.Moves[n-1], l.Moves[n]
	saved := LabelledMove{Move: move, Step: describe(before, move), After: solver.NewPosition(move.Grid)}
	saved.After.Givens = l.givens
	var old, fresh []Claim
	for _, c := range l.claims(n) {
		if c.Struck {
			c.apply(&saved.After)
		}
		if c.Move < n {
			old = append(old, c)
			continue
		}
		fresh = append(fresh, c)
		if c.Struck {
			saved.Step.Eliminate = append(saved.Step.Eliminate, c.Mark)
		}
	}
	if l.solutions.Count == 0 {
		if len(fresh) > 0 {
			saved.Step.Text += " The puzzle has no solution, so no move in it is right or wrong."
		}
		return saved
	}
	if len(fresh) > 0 {
		l.judge(&saved, old, fresh)
	}
	if kind := saved.Step.Kind; move.Ms-before.Ms >= LongPause || kind == Mistake || kind == Unexplained {
		if step := l.AdviseDespiteMistakes(n - 1).Step; step.Kind == solver.KindDeduction {
			saved.Reasons.Available = &step
		}
	}
	if Complete(move.Grid) {
		saved.Step.Text += " That solves the puzzle."
	}
	return saved
}

// Shown returns a saved label as the review shows it. Version 0.1 saved
// an [Unexplained] move as a guess, which nobody can know that it was.
func (l *Log) Shown(label solver.Step) solver.Step {
	if label.Kind == solver.KindGuess {
		label.Kind = Unexplained
		label.Text = describe(l.Moves[label.N-1], l.Moves[label.N]).Text + noReasonFound
	}
	return label
}

// judge labels a move by its fresh claims, given the old ones that still stand.
func (l *Log) judge(saved *LabelledMove, old, fresh []Claim) {
	known, wrongBefore := l.sift(old)
	step, from := &saved.Step, known.Position
	if mistakes := known.admit(fresh); len(mistakes) > 0 {
		rest := sound{from, known.witness}
		rest.admit(fresh[:slices.Index(fresh, mistakes[0])])
		r := refute(rest.Position, mistakes[0])
		step.Kind, step.Evidence = Mistake, r.Evidence
		step.Text = fmt.Sprintf("You %s, which is wrong. %s", mistakes[0].Words(), r.Text)
		saved.Reasons.setSteps(r.From, r.Steps...)
		return
	}
	if hint, ok := l.hintBehind(saved, from); ok {
		saved.Hinted = true
		l.creditHint(saved, from, hint)
		return
	}
	right := slices.DeleteFunc(old, func(c Claim) bool { return slices.Contains(wrongBefore, c) })
	switch {
	case l.explain(saved, from, right):
	case hasRival(from, fresh[0]):
		step.Kind = Choice
		step.Text += " The puzzle has several solutions, and this chooses among them."
	default:
		step.Kind = Unexplained
		step.Text += noReasonFound
	}
}

// explain names the technique behind a right move, if it finds one. The likeliest
// reasons come first: a few plain steps, then the solver's way, then a few steps of any rating.
func (l *Log) explain(saved *LabelledMove, from solver.Position, earlier []Claim) bool {
	step := &saved.Step
	briefly := func(rating float64) bool {
		reasons, ok := justify(from, *step, rating)
		if len(reasons) > 0 { // with none, it strikes again what was already known to be out
			credit(step, reasons)
			saved.Reasons.setSteps(from, reasons...)
		}
		return ok
	}
	if briefly(basicRating) {
		return true
	}
	f, found := longWay(l.givens, earlier, goalOf(from, *step))
	if !found {
		return briefly(anyRating)
	}
	if f.step.Rating > basicRating && briefly(f.step.Rating) {
		return true
	}
	step.Kind, step.Technique, step.Rating, step.Evidence = solver.KindDeduction, f.step.Technique, f.step.Rating, f.step.Evidence
	step.Text += " A longer line of reasoning leads to it, and this is one of its steps. " + f.step.Text
	saved.Reasons.setSteps(f.in, f.step)
	saved.longWay = true
	return true
}

// hasRival reports whether the opposite of a claim also leaves a solution.
func hasRival(p solver.Position, c Claim) bool {
	c.Struck = !c.Struck
	c.apply(&p)
	return solver.SolvePosition(p).Count > 0
}

// credit names a move after the hardest of the steps that lead to it.
func credit(step *solver.Step, reasons []solver.Step) {
	hardest := slices.MaxFunc(reasons, func(a, b solver.Step) int {
		if aSingle := isSingle(a.Technique); aSingle != isSingle(b.Technique) { // a pattern that leads straight to a single can be rated below it
			if aSingle {
				return -1
			}
			return 1
		}
		return cmp.Compare(a.Rating, b.Rating)
	})
	step.Kind, step.Technique, step.Rating, step.Evidence = solver.KindDeduction, hardest.Technique, hardest.Rating, hardest.Evidence
	switch {
	case len(reasons) > 1:
		step.Text += fmt.Sprintf(" It follows in %d steps, of which this is the hardest. %s", len(reasons), hardest.Text)
	case len(step.Place) > 0:
		step.Text = hardest.Text
	default:
		step.Text += " " + hardest.Text
	}
}
