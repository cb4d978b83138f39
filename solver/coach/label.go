package coach

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// Mistake is the kind of a move that leaves no solution. A move that a technique
// justifies is a deduction, and a right one that none does is a guess. One that
// claims nothing has its action as its kind.
const Mistake solver.Kind = "mistake"

// LongPause is the time, in milliseconds, from which the review shows what was available before a move.
const LongPause = 30_000

// label judges move n by what was rightly known before it, so one mistake does not spoil the labels after it.
func (l *Log) label(n int64) store.SavedMove {
	before, move := l.Moves[n-1], l.Moves[n]
	saved := store.SavedMove{Move: move, Step: describe(before, move), After: solver.NewPosition(move.Grid)}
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
		if fresh = append(fresh, c); c.Struck {
			saved.Step.Eliminate = append(saved.Step.Eliminate, c.Mark)
		}
	}
	if l.solutions.Count == 0 {
		if len(fresh) > 0 {
			saved.Step.Text += " The puzzle has no solution, so no move in it is right or wrong."
		}
		return saved
	}
	advice := sync.OnceValue(func() Advice { return l.AdviseDespiteMistakes(n - 1) })
	if len(fresh) > 0 {
		known, _ := l.sift(old)
		l.judge(&saved, known, fresh, advice)
	}
	if kind := saved.Step.Kind; move.Ms-before.Ms >= LongPause || kind == Mistake || kind == solver.KindGuess {
		if step := advice().Step; step.Kind == solver.KindDeduction {
			saved.Reasons.Available = &step
		}
	}
	if Complete(move.Grid) {
		saved.Step.Text += " That solves the puzzle."
	}
	return saved
}

// judge labels a move by its claims. The advice is what a hint said before it.
func (l *Log) judge(saved *store.SavedMove, known sound, claims []Claim, advice func() Advice) {
	step, from := &saved.Step, known.Position
	if mistakes := known.admit(claims); len(mistakes) > 0 {
		rest := sound{from, known.witness}
		rest.admit(claims[:slices.Index(claims, mistakes[0])])
		r := refute(rest.Position, mistakes[0])
		step.Kind, step.Evidence = Mistake, r.Evidence
		step.Text = fmt.Sprintf("You %s, which is wrong. %s", mistakes[0].Words(), r.Text)
		saved.Reasons.Rest(r.From, r.Steps)
		return
	}
	hinted := saved.Hinted || saved.Action == Hinted
	if hinted && follows(step, advice().Step, saved.Action == Hinted) {
		hint := advice().Step
		step.Kind, step.Technique, step.Rating, step.Text, step.Evidence = hint.Kind, hint.Technique, hint.Rating, hint.Text, hint.Evidence
		saved.Reasons.Rest(advice().Position, []solver.Step{hint})
		return
	}
	var reasons []solver.Step
	var ok bool
	if len(step.Place) > 0 {
		reasons, ok = justifyDigit(from, step.Place[0], min(max(l.rating, basicRating), chainRating))
	} else {
		reasons, ok = justifyStrikes(from, step.Eliminate, max(l.rating, chainRating))
	}
	switch {
	case ok && len(reasons) == 0: // it strikes again what was already known to be out
	case ok:
		credit(step, reasons)
		saved.Reasons.Rest(from, reasons)
	case hasRival(from, claims[0]):
		step.Kind = Choice
		step.Text += " The puzzle has several solutions, and this chooses among them."
	default:
		step.Kind = solver.KindGuess
		step.Text += " That is right, but no short line of reasoning leads to it from this board, so it counts as a lucky guess."
	}
}

// follows reports whether a move does what a hint said, or a part of it.
func follows(move *solver.Step, hint solver.Step, whole bool) bool {
	if len(move.Place) > 0 {
		return overlap(move.Place, hint.Place)
	}
	return overlap(move.Eliminate, hint.Eliminate) &&
		(whole || !slices.ContainsFunc(move.Eliminate, func(m solver.Mark) bool { return !slices.Contains(hint.Eliminate, m) }))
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
		step.Text += fmt.Sprintf(" It follows in %s, of which this is the hardest. %s", views.Count(len(reasons), "step", "steps"), hardest.Text)
	case len(step.Place) > 0:
		step.Text = hardest.Text
	default:
		step.Text += " " + hardest.Text
	}
}
