package coach

import (
	"context"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/reason"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Refutation shows why a claim cannot be right.
type Refutation struct {
	Text     string
	Evidence solver.Evidence // to draw with the text, where no step comes between the claim and the contradiction
	From     solver.Position // with the claim made
	Steps    []solver.Step   // from there to the contradiction, which is the last; none if it is at once, or too deep
}

// refute follows a wrong claim, made in a sound position, to a contradiction.
func refute(p solver.Position, c Claim) Refutation {
	r := Refutation{From: p}
	c.apply(&r.From)
	if other, h, ok := sudoku.Clash(&p.Grid, c.Cell(), c.Digit); ok && !c.Struck {
		article := "a"
		if c.Digit == 8 {
			article = "an"
		}
		r.Text = fmt.Sprintf("There is already %s %d in %s, at %s.", article, c.Digit, h, other)
		r.Evidence = solver.Evidence{Houses: []solver.House{h}, Sights: []solver.Sight{{From: other.Mark(c.Digit), To: c.Mark}}}
		return r
	}
	if !c.Struck && !p.Candidates[c.Cell()].Has(c.Digit) {
		r.Text = fmt.Sprintf("%d had already been struck from that cell, and rightly. ", c.Digit)
	}
	steps, ok := toContradiction(r.From)
	if !ok {
		r.Text += "No short argument shows it, but a search of every way to fill the other cells finds none that works."
		return r
	}
	end := steps[len(steps)-1]
	if len(steps) == 1 {
		r.Text, r.Evidence = r.Text+"Then "+end.Text+".", end.Evidence
		return r
	}
	r.Text += fmt.Sprintf("That forces %s, and then %s.", forcedWords(steps[:len(steps)-1]), end.Text)
	steps[len(steps)-1].Text = fmt.Sprintf("Now %s. So the move that led here cannot be right.", end.Text)
	r.Steps = steps
	return r
}

// Contradiction is the kind of a refutation's last step.
const Contradiction solver.Kind = "contradiction"

// toContradiction reasons on from a position that has no solution, without
// guessing. The text of its last step is a clause: "r1c3 has no candidate left".
func toContradiction(p solver.Position) ([]solver.Step, bool) {
	var options solver.Options
	for _, t := range candidateTechniques() {
		if t.Rating <= chainRating {
			options.Techniques = append(options.Techniques, t.Name)
		}
	}
	run, err := solver.Explain(context.Background(), p, options)
	if err != nil {
		return nil, false
	}
	var steps []solver.Step
	for step := range run {
		if step.Kind != solver.KindDeduction {
			break
		}
		steps = append(steps, step)
	}
	broken := func(p *solver.Position) bool {
		_, found := p.Contradiction()
		return found
	}
	if end := After(p, steps...); !broken(&end) {
		return nil, false
	}
	steps = argument{from: p, reached: broken, steps: steps}.pruned()
	end := After(p, steps...)
	fault, _ := end.Contradiction()
	last := solver.Step{Kind: Contradiction, Text: fault.String(), Evidence: reason.ContradictionEvidence(&end.Grid, fault)}
	return append(steps, last), true
}

// Slip is the first of the mistakes that stand on a board.
type Slip struct {
	Claim
	Refutation
	Before solver.Position // what was rightly known when it was made
	Back   int64           // the latest move before it whose board has no mistake; -1 if there is none
	Next   bool            // Back's board is the one that the slip was made on
}

// FirstSlip finds where the board of move n went wrong, if it has.
func (l *Log) FirstSlip(n int64) (Slip, bool) {
	if l.solutions.Count == 0 {
		return Slip{}, false
	}
	claims := l.claims(n)
	_, mistakes := l.sift(claims)
	if len(mistakes) == 0 {
		return Slip{}, false
	}
	first := mistakes[0]
	then := l.claims(first.Move)
	known, _ := l.sift(slices.DeleteFunc(then, func(c Claim) bool { return c == first }))
	if trial := known; trial.admit([]Claim{first}) == nil {
		// With several solutions, a claim can turn wrong when an earlier one is withdrawn.
		known, _ = l.sift(claims[:slices.Index(claims, first)])
	}
	slip := Slip{Claim: first, Refutation: refute(known.Position, first), Before: known.Position, Back: -1}
	for n, claims := range l.claimsAlong(first.Move) {
		if n == first.Move {
			break
		}
		_, wrong := l.sift(claims)
		slip.Next = len(wrong) == 0
		if slip.Next {
			slip.Back = n
		}
	}
	return slip, true
}
