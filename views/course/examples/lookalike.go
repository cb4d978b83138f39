package main

import (
	"cmp"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// lookAlike is a position in which one candidate spoils the pattern.
type lookAlike struct {
	position solver.Position
	spoiler  solver.Mark
	tempting solver.Step   // what would follow without the spoiler
	ruins    []solver.Mark // the true digits that it would wrongly rule out
}

// The intuitive techniques do not read candidates, so their look-alikes are
// those of the candidate technique with the same pattern.
var samePattern = map[string]string{
	"basic-elimination":       "hidden-single",
	"block-elimination":       "pointing",
	"unit-elimination":        "claiming",
	"residual-solution":       "naked-single",
	"rectangular-elimination": "x-wing",
}

// lookAlikes returns up to two, from different puzzles. It starts with the
// last examples, which are the least likely to be in the lesson.
func lookAlikes(examples []example, technique string) []lookAlike {
	var found []lookAlike
	deadline := time.Now().Add(10 * time.Second)
	for _, e := range slices.Backward(examples) {
		var own []lookAlike
		for _, p := range slices.Backward(append(e.earlier, e.position)) {
			if len(own) > 0 && len(own[len(own)-1].ruins) > 0 || time.Now().After(deadline) {
				break
			}
			own = append(own, spoiled(p, cmp.Or(samePattern[technique], technique))...)
			slices.SortStableFunc(own, func(a, b lookAlike) int { return -byClarity(a, b) })
		}
		if len(own) > 0 {
			best := own[len(own)-1]
			if notebook.MethodOf(technique) == solver.Intuitive {
				best.tempting.Technique = technique
			}
			found = append(found, best)
		}
	}
	slices.SortStableFunc(found, byClarity)
	return found[:min(len(found), 2)]
}

// byClarity puts first a look-alike whose conclusion is false, not just unproved.
func byClarity(a, b lookAlike) int {
	return cmp.Or(-cmp.Compare(min(len(a.ruins), 1), min(len(b.ruins), 1)), cmp.Compare(len(a.tempting.Text), len(b.tempting.Text)))
}

// spoiled overlooks each candidate in turn, and keeps the instances that then
// appear and conclude only what the technique did not conclude before.
func spoiled(p solver.Position, technique string) []lookAlike {
	solution := solver.Solve(p.Givens).First
	instances, _ := solver.Find(p, technique)
	var known []solver.Mark
	for _, s := range instances {
		known = slices.Concat(known, s.Place, s.Eliminate)
	}
	var found []lookAlike
	for c := range solver.CellCount {
		for d := range p.Candidates[c].All() {
			without := p
			without.Eliminate(c, d)
			if without.Candidates[c] == 0 {
				continue
			}
			steps, _ := solver.Find(without, technique)
			for _, s := range steps {
				if !slices.ContainsFunc(slices.Concat(s.Place, s.Eliminate), func(m solver.Mark) bool { return slices.Contains(known, m) }) {
					found = append(found, lookAlike{p, c.Mark(d), s, ruins(s, solution)})
				}
			}
		}
	}
	return found
}

func ruins(s solver.Step, solution solver.Grid) (truths []solver.Mark) {
	for _, m := range s.Eliminate {
		if solution[m.Cell()] == m.Digit {
			truths = append(truths, m)
		}
	}
	for _, m := range s.Place {
		if truth := solution[m.Cell()]; truth != m.Digit {
			truths = append(truths, m.Cell().Mark(truth))
		}
	}
	return truths
}
