package practice

import (
	"cmp"
	"slices"
)

// Learner is what a day's practice is chosen from.
type Learner struct {
	Met     []string // the techniques that they have read about, skipped or found, in the order of the course
	Mastery map[string]Mastery
}

// Weakest returns the techniques that have been met: those missed, then those least
// mastered, and of equals the latest in the course.
func (l Learner) Weakest() []string {
	strength := func(technique string) int {
		if m := l.Mastery[technique]; !m.Missed {
			return m.Level
		}
		return -1
	}
	techniques := slices.Clone(l.Met)
	slices.Reverse(techniques)
	slices.SortStableFunc(techniques, func(a, b string) int { return cmp.Compare(strength(a), strength(b)) })
	return techniques
}

// Due returns the techniques whose rest is over: those missed, then the longest overdue, then those never tried.
func (l Learner) Due(today Day) []string {
	urgency := func(technique string) Day {
		switch m := l.Mastery[technique]; {
		case m.Missed:
			return 0
		case m.Tries > 0:
			return m.Due
		}
		return today + 1
	}
	due := slices.DeleteFunc(l.Weakest(), func(technique string) bool { return l.Mastery[technique].Due > today })
	slices.SortStableFunc(due, func(a, b string) int { return cmp.Compare(urgency(a), urgency(b)) })
	return due
}
