package search

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Removal is one stop on the walk through what a step removes from domains.
type Removal struct {
	trace.Removal
	Eliminate []sudoku.Mark    // the same values, as marks
	Text      string           // the reason
	Evidence  trace.Evidence   // its picture
	Domains   []problem.Values // of every variable, after it

	// Queue is the variables that AC-3 has yet to look at after it, the next
	// first. It is nil for a method that keeps none.
	Queue []problem.Variable
}

// Walk returns the removals of the step that [State.Step] has just returned, in
// the order in which they were made. After Apply it returns none.
func (s *State) Walk() []Removal {
	step := &s.explained
	if step.N != s.Counts().Steps {
		return nil
	}
	domains := s.Domains()
	for _, r := range step.Removals {
		domains[r.Variable] |= r.Values
	}
	var queue []problem.Variable
	if step.Kind == trace.Deduction {
		queue = s.Board().Empty()
	}
	var walk []Removal
	for i, r := range step.Removals {
		domains = slices.Clone(domains)
		domains[r.Variable] &^= r.Values
		stop := Removal{Removal: r, Eliminate: s.Rules().Marks(r.Variable, r.Values), Domains: domains}
		s.giveReason(&stop)
		if s.info.Queue {
			queue = queueAfter(queue, step.Removals[:i+1])
			stop.Queue = queue
		}
		walk = append(walk, stop)
	}
	return walk
}

// queueAfter follows AC-3's queue through the last of some removals. The trace
// leaves out the variables that it popped to no effect, but they are just those
// that stood before the next to have one.
func queueAfter(queue []problem.Variable, removals []trace.Removal) []problem.Variable {
	r, previous := removals[len(removals)-1], removals[max(len(removals)-2, 0)]
	samePop := len(removals) > 1 && previous.Cause == r.Cause && previous.By == r.By
	switch {
	case r.Cause == trace.OnlyPlace: // singles wait for the queue to empty
		queue = nil
	case r.Cause == trace.NoSupport && !samePop:
		queue = queue[slices.Index(queue, problem.Variable(r.By))+1:]
	}
	if slices.Contains(queue, r.Variable) {
		return queue
	}
	return append(slices.Clone(queue), r.Variable)
}

// giveReason words a removal and draws it, from the domains as they then are.
func (s *State) giveReason(r *Removal) {
	rules, isQueens, by := s.Rules(), s.Problem().IsQueens(), problem.Variable(r.By)
	name := rules.Name(r.Variable)
	loses := fmt.Sprintf("%s loses %s", name, listed(isQueens, r.Values))
	var grounds []sudoku.Mark
	switch r.Cause {
	case trace.Clash:
		grounds = []sudoku.Mark{rules.Mark(problem.Option{Variable: by, Value: s.Board().Value(by)})}
		r.Text = fmt.Sprintf("The guess %s is %s, so %s.", placed(grounds[0]), sharedLine(grounds[0], r.Eliminate[0]), loses)
		if isQueens {
			r.Text = fmt.Sprintf("The queen at %s attacks %s, so %s.", grounds[0], prose.And(slices.Values(r.Eliminate)), loses)
		}
	case trace.NoSupport:
		grounds = rules.Marks(by, r.Domains[by])
		if len(grounds) == 0 { // a trace that our searches did not make
			r.Text = fmt.Sprintf("Nothing is left for %s, so %s.", rules.Name(by), loses)
			break
		}
		left := prose.Or(r.Domains[by].All())
		r.Text = fmt.Sprintf("%s can only be %s, and is %s, so %s.", rules.Name(by), left,
			sharedLine(grounds[0], r.Eliminate[0]), loses)
		if isQueens {
			r.Text = fmt.Sprintf("The queen of %s must stand in column %s, and there it attacks %s, so %s.",
				rules.Name(by), left, prose.And(slices.Values(r.Eliminate)), loses)
		}
	case trace.OnlyPlace:
		kept := listed(isQueens, r.Domains[r.Variable])
		r.Evidence.Groups = []trace.Group{{Role: trace.Pattern, Marks: rules.Marks(r.Variable, r.Domains[r.Variable])}}
		r.Text = fmt.Sprintf("Only %s can still put a queen in %s, so %s.", name, kept, loses)
		if house, ok := rules.SudokuHouse(int(r.By)); ok {
			r.Evidence.Houses = []sudoku.House{house}
			r.Text = fmt.Sprintf("In %s, only %s can still be %s, so %s.", house, name, kept, loses)
		}
	}
	for _, from := range grounds {
		for _, to := range r.Eliminate {
			r.Evidence.Sights = append(r.Evidence.Sights, trace.Sight{From: from, To: to})
		}
	}
	if r.Domains[r.Variable] == 0 {
		r.Text += " That empties its domain."
	}
}
