package exercise

import (
	"cmp"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Aim is what a teacher points at, to say which instance of a technique the hints should lead to.
type Aim struct {
	Cells  []solver.Cell
	Houses []solver.House
	Digits solver.Digits
}

// AimedAt returns the question with the answer that fits an aim best in first place, where the hints lead.
func (q Question) AimedAt(aim Aim) Question {
	q.Answers = slices.Clone(q.Answers)
	slices.SortStableFunc(q.Answers, func(a, b solver.Step) int { return cmp.Compare(aim.fit(b), aim.fit(a)) })
	return q
}

// fit counts the aim's cells, houses and digits that have a part in a step.
func (aim Aim) fit(step solver.Step) int {
	count := (aim.Digits & digitsOf(step)).Len()
	marks := slices.Concat(patternMarks(step), step.Place)
	for _, c := range aim.Cells {
		if slices.ContainsFunc(marks, func(m solver.Mark) bool { return m.Cell() == c }) {
			count++
		}
	}
	for _, h := range aim.Houses {
		if slices.Contains(step.Evidence.Houses, h) || slices.Contains(step.Evidence.Covers, h) {
			count++
		}
	}
	return count
}
