package exercise

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/prose"
)

// MaxChain is the most candidates that a drawn chain may pass through.
const MaxChain = 40

// DrawnChain is what can be said of a chain that a person drew.
type DrawnChain struct {
	Step  solver.Step // its good links, and what they prove
	Fault string      // why the link after those fails; empty if none does
	Text  string      // what it proves, or what it needs next
}

// CheckChain reads some candidates as a chain whose links are strong and weak in
// turn, starting with a strong one. It looks at the candidates alone, and never at the solution.
func CheckChain(p solver.Position, nodes []solver.Mark) (DrawnChain, error) {
	if len(nodes) == 0 || len(nodes) > MaxChain {
		return DrawnChain{}, fmt.Errorf("a chain passes through 1 to %d candidates", MaxChain)
	}
	for _, m := range nodes {
		if !p.Shape().HasMark(m) || !p.Candidates[m.Cell()].Has(m.Digit) {
			return DrawnChain{}, fmt.Errorf("%d is not a candidate of %s", m.Digit, m)
		}
	}
	var chain DrawnChain
	links := &chain.Step.Evidence.Links
	for i := 1; i < len(nodes); i++ {
		from, to, strong := nodes[i-1], nodes[i], i%2 == 1
		reason, ok := weakLink(p.Shape(), from, to)
		claim := "If %s is %d, %s is not %d: %s."
		if strong {
			reason, ok = strongLink(&p, from, to)
			claim = "If %s is not %d, %s is %d: %s."
		}
		if !ok {
			chain.Fault = prose.Capital(reason) + "."
			return chain, nil
		}
		text := fmt.Sprintf(claim, from, from.Digit, to, to.Digit, reason)
		*links = append(*links, solver.Link{From: []solver.Mark{from}, To: []solver.Mark{to}, Strong: strong, Text: text})
	}
	chain.conclude(&p, nodes)
	return chain, nil
}

// weakLink says why two candidates cannot both be true, or else why they can.
func weakLink(shape solver.Shape, a, b solver.Mark) (reason string, ok bool) {
	switch {
	case a == b:
		return "a link joins two different candidates", false
	case a.Cell() == b.Cell():
		return "a cell holds only one digit", true
	case a.Digit != b.Digit:
		return "a link keeps its digit or stays in its cell, and this one changes both", false
	}
	if h, shared := shape.SharedHouse(a.Cell(), b.Cell()); shared {
		return fmt.Sprintf("%s holds only one %d", h, a.Digit), true
	}
	return fmt.Sprintf("no row, column or box holds both %s and %s, so one's %d says nothing of the other's", a, b, a.Digit), false
}

// strongLink says why two candidates cannot both be false, or else what the third choice is.
func strongLink(p *solver.Position, a, b solver.Mark) (reason string, ok bool) {
	shape := p.Shape()
	if reason, ok := weakLink(shape, a, b); !ok {
		return reason, false
	}
	const onlyWeak = "this link must be strong, and it is only weak: "
	if a.Cell() == b.Cell() {
		others := p.Candidates[a.Cell()].Without(a.Digit).Without(b.Digit)
		if others != 0 {
			return fmt.Sprintf(onlyWeak+"%s can also be %s", a, prose.Or(others.All())), false
		}
		return "the cell has no other candidate", true
	}
	var escapes []string
	for _, h := range shape.HousesOf(a.Cell()) {
		if !shape.In(h).Has(b.Cell()) {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(shape.CellsOf(h)), func(c solver.Cell) bool {
			return c == a.Cell() || c == b.Cell() || !p.Candidates[c].Has(a.Digit)
		})
		if len(others) == 0 {
			return h.String() + " has no other place for it", true
		}
		escapes = append(escapes, fmt.Sprintf("%s can also have its %d in %s", h, a.Digit, prose.Or(slices.Values(others))))
	}
	return onlyWeak + prose.And(slices.Values(escapes)), false
}

// conclude says what a chain of good links proves.
func (chain *DrawnChain) conclude(p *solver.Position, nodes []solver.Mark) {
	step, first, last := &chain.Step, nodes[0], nodes[len(nodes)-1]
	endsStrong := len(nodes)%2 == 0
	switch {
	case len(nodes) == 1:
		chain.Text = fmt.Sprintf("Suppose that %s is not %d. Choose a candidate that must then be true.", first, first.Digit)
		return
	case endsStrong && first == last:
		step.Place = []solver.Mark{first}
		chain.Text = fmt.Sprintf("Supposing that %s is not %d shows that it is.", first, first.Digit)
	case endsStrong:
		step.Eliminate = clashingWithBoth(p, first, last)
		chain.Text = fmt.Sprintf("Either %s is %d, or %s is %d.", first, first.Digit, last, last.Digit)
	case first == last:
		for i := 1; i < len(nodes); i += 2 {
			for _, m := range clashingWithBoth(p, nodes[i], nodes[i+1]) {
				if !slices.Contains(step.Eliminate, m) {
					step.Eliminate = append(step.Eliminate, m)
				}
			}
		}
		chain.Text = "That closes a loop, so each weak link has a true end."
	default:
		chain.Text = fmt.Sprintf("A chain ends on a strong link. Choose a candidate that must be true if %s is not %d.", last, last.Digit)
		return
	}
	switch {
	case len(step.Place)+len(step.Eliminate) > 0:
		chain.Text += " " + step.Conclusion()
		step.Evidence.Eureka = step.Eureka()
	case endsStrong:
		chain.Text += fmt.Sprintf(" No candidate clashes with both, so go on: choose one that is false if %s is %d.", last, last.Digit)
	default:
		chain.Text += " But no candidate clashes with both ends of one."
	}
}

// clashingWithBoth returns the candidates that are false if either of two is true.
func clashingWithBoth(p *solver.Position, a, b solver.Mark) (marks []solver.Mark) {
	shape := p.Shape()
	clash := func(x, y solver.Mark) bool {
		return x != y && (x.Cell() == y.Cell() || x.Digit == y.Digit && shape.Sees(x.Cell(), y.Cell()))
	}
	for _, c := range shape.Cells() {
		for d := range p.Candidates[c].All() {
			if m := c.Mark(d); clash(m, a) && clash(m, b) {
				marks = append(marks, m)
			}
		}
	}
	return marks
}
