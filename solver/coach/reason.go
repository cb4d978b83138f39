package coach

import (
	"math"
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver"
)

// A person does a few steps in their head. Given any number of steps of any
// technique, every right move would have a reason.
const (
	stepsInHead = 3
	basicRating = 3.4 // up to hidden pairs: these may build one upon another
	chainRating = 6.9 // up to short chains
	anyRating   = math.MaxFloat64
)

var candidateTechniques = sync.OnceValue(func() []solver.Technique {
	return slices.DeleteFunc(solver.Techniques(), func(t solver.Technique) bool { return t.Method() == solver.Intuitive })
})

func isSingle(technique string) bool {
	return technique == "full-house" || technique == "hidden-single" || technique == "naked-single"
}

// find is [solver.Find] for a position whose digits do not clash. A
// technique that does not suit the board finds nothing.
func find(p solver.Position, technique string) []solver.Step {
	steps, _ := solver.Find(p, technique)
	return steps
}

// After returns the position that some deductions lead to.
func After(p solver.Position, steps ...solver.Step) solver.Position {
	replay := solver.Replay{Position: p}
	for _, step := range steps {
		replay.Apply(step)
	}
	return replay.Position
}

// forced reports whether a candidate is the last of its cell, or of its digit in a house.
func forced(p *solver.Position, m solver.Mark) bool {
	c := m.Cell()
	if !p.Candidates[c].Has(m.Digit) {
		return false
	}
	shape := p.Shape()
	rival := func(other solver.Cell) bool { return other != c && p.Candidates[other].Has(m.Digit) }
	for _, h := range shape.HousesOf(c) {
		if !slices.ContainsFunc(shape.CellsOf(h), rival) {
			return true
		}
	}
	return p.Candidates[c].Len() == 1
}

// singleFor returns the simplest single that places a mark.
func singleFor(p solver.Position, m solver.Mark) (solver.Step, bool) {
	for _, t := range candidateTechniques() {
		if isSingle(t.Name) {
			for _, step := range find(p, t.Name) {
				if step.Place[0] == m {
					return step, true
				}
			}
		}
	}
	return solver.Step{}, false
}

func overlap(a, b []solver.Mark) bool {
	return slices.ContainsFunc(a, func(m solver.Mark) bool { return slices.Contains(b, m) })
}

// argument is some deductions that lead from a position to a goal.
type argument struct {
	from    solver.Position
	reached func(*solver.Position) bool
	steps   []solver.Step
	direct  int // so many of the first steps hold in from itself, and need no other
}

// follow reports whether each step still holds when its turn comes, and the goal
// is reached. It rewrites the steps that eliminate as they are found then.
func (a *argument) follow() bool {
	if end := After(a.from, a.steps...); !a.reached(&end) {
		return false
	}
	p := a.from
	for i, step := range a.steps {
		switch {
		case i < a.direct:
		case isSingle(step.Technique):
			if !forced(&p, step.Place[0]) {
				return false
			}
		default:
			found := find(p, step.Technique)
			j := slices.IndexFunc(found, func(s solver.Step) bool { return overlap(s.Eliminate, step.Eliminate) || overlap(s.Place, step.Place) })
			if j < 0 {
				return false
			}
			a.steps[i] = found[j]
		}
		p = After(p, a.steps[i])
	}
	return a.reached(&p)
}

// pruned returns the steps without those that the goal does not need. Later, and so harder, ones go first.
func (a argument) pruned() []solver.Step {
	// There can be hundreds of steps, so two slices take turns to hold them.
	a.steps = slices.Clone(a.steps)
	spare := make([]solver.Step, 0, len(a.steps))
	for i := len(a.steps) - 1; i >= 0; i-- {
		shorter := a
		shorter.steps = append(append(spare[:0], a.steps[:i]...), a.steps[i+1:]...)
		if i < a.direct {
			shorter.direct--
		}
		if shorter.follow() {
			a, spare = shorter, a.steps
		}
	}
	// A single's sentence names what was on the board, which may have been a step that is gone.
	steps, p := slices.Clone(a.steps), a.from
	for i, step := range steps {
		if isSingle(step.Technique) {
			if single, ok := singleFor(p, step.Place[0]); ok {
				steps[i] = single
			}
		}
		p = After(p, steps[i])
	}
	return steps
}

// search looks for at most so many steps that reach the goal, simplest
// techniques first. Only the basic ones may build on each other.
func (a argument) search(most int, allowed func(solver.Technique) bool) ([]solver.Step, bool) {
	gather := func(a *argument, from solver.Position, basic bool) ([]solver.Step, bool) {
		for _, t := range candidateTechniques() {
			if !allowed(t) || basic != (t.Rating <= basicRating) {
				continue
			}
			found := find(from, t.Name)
			a.steps = append(a.steps, found...)
			if from == a.from {
				a.direct = len(a.steps)
			}
			if end := After(a.from, a.steps...); len(found) > 0 && a.reached(&end) {
				if steps := a.pruned(); len(steps) <= most {
					return steps, true
				}
			}
		}
		return nil, false
	}
	if steps, ok := gather(&a, a.from, true); ok {
		return steps, true
	}
	if twice := a; len(a.steps) > 0 {
		twice.steps = slices.Clone(a.steps)
		if steps, ok := gather(&twice, After(a.from, a.steps...), true); ok {
			return steps, true
		}
	}
	return gather(&a, a.from, false)
}

// placeable is the goal of a digit: it is placed, or is a single.
func placeable(m solver.Mark) func(*solver.Position) bool {
	return func(p *solver.Position) bool { return p.Grid[m.Cell()] == m.Digit || forced(p, m) }
}

// goalOf returns an argument with no steps yet, for a move's digit or else for its strikes.
func goalOf(from solver.Position, move solver.Step) argument {
	if len(move.Place) > 0 {
		return argument{from: from, reached: placeable(move.Place[0])}
	}
	return argument{from: from, reached: func(p *solver.Position) bool {
		return !slices.ContainsFunc(move.Eliminate, func(m solver.Mark) bool { return p.Candidates[m.Cell()].Has(m.Digit) })
	}}
}

// justify returns a few steps, of techniques up to a rating, that lead to a move.
// For a digit they are the eliminations that make it a single, if it needs any, and then that single.
func justify(p solver.Position, move solver.Step, rating float64) (steps []solver.Step, ok bool) {
	a := goalOf(p, move)
	if len(move.Place) == 0 {
		if a.reached(&p) {
			return nil, true
		}
		return a.search(stepsInHead+len(move.Eliminate)-1, func(t solver.Technique) bool { return t.Rating <= rating })
	}
	if !a.reached(&p) {
		steps, ok = a.search(stepsInHead, func(t solver.Technique) bool { return t.Rating <= rating && !isSingle(t.Name) })
		if !ok {
			return nil, false
		}
	}
	if single, ok := singleFor(After(p, steps...), move.Place[0]); ok {
		steps = append(steps, single)
	}
	return steps, len(steps) > 0
}
