package search

import "github.com/pencilmark/pencilmark/solver/problem"

// domains is the values that each variable can still take. That of a filled
// variable is its value. A guess works on a copy, so there is nothing to undo.
type domains [problem.MaxVariables]problem.Values

// workbenchSearch is one recursive search, in which each switch decides one call.
type workbenchSearch struct {
	*searcher
	Switches
	queue queue
}

func workbench(s *searcher, switches Switches) bool {
	w := &workbenchSearch{searcher: s, Switches: switches}
	var d domains
	for v := range problem.Variable(s.rules.Variables) {
		d[v] = s.board.Fitting(v)
		if given := s.board.Value(v); given != 0 {
			d[v] = problem.Only(given)
		}
	}
	return w.inferAtStart(&d) && w.solve(&d)
}

// solve reports whether the search is to stop.
func (w *workbenchSearch) solve(d *domains) bool {
	variable, found := w.chooseVariable(d)
	if !found {
		w.out.Solution()
		return w.first
	}
	w.out.Turn(problem.Item(variable))
	for left := d[variable]; left != 0; {
		value := w.chooseValue(d, variable, left)
		left &^= problem.Only(value)

		w.board.Put(variable, value)
		w.out.Guess(value)
		next := *d
		if w.out.Stopped() || w.infer(&next, variable, value) && w.solve(&next) {
			return true
		}
		w.board.Lift(variable)
		w.out.Backtrack()
	}
	return false
}

// chooseVariable returns the first empty variable or, with [Fewest], the first
// of those with the smallest domain.
func (w *workbenchSearch) chooseVariable(d *domains) (best problem.Variable, found bool) {
	for _, v := range w.empty {
		switch {
		case w.board.Value(v) != 0:
		case w.Variable != Fewest:
			return v, true
		case !found || d[v].Len() < d[best].Len():
			best, found = v, true
		}
	}
	return best, found
}

// chooseValue returns the lowest value left or, with [LeastConstraining], the
// lowest of those that rule out the fewest others.
func (w *workbenchSearch) chooseValue(d *domains, variable problem.Variable, left problem.Values) problem.Value {
	best := left.First()
	if w.Value != LeastConstraining || left.Len() == 1 {
		return best
	}
	fewest := len(d) * w.rules.Size
	for value := range left.All() {
		ruledOut := 0
		for _, n := range w.rules.Neighbours[variable] {
			ruledOut += (d[n.Variable] & n.Clashing(value)).Len()
		}
		if ruledOut < fewest {
			best, fewest = value, ruledOut
		}
	}
	return best
}
