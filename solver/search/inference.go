package search

import (
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Each function here reports false at a dead end, having turned to the item that shows it.

// inferAtStart runs the inference once before the first guess.
func (w *workbenchSearch) inferAtStart(d *domains) bool {
	for _, v := range w.empty {
		if w.Inference != "" && d[v] == 0 {
			return w.deadEnd(problem.Item(v))
		}
		w.queue.push(v)
	}
	return w.propagate(d)
}

// infer narrows the domains after a guess.
func (w *workbenchSearch) infer(d *domains, variable problem.Variable, value problem.Value) bool {
	w.queue = queue{}
	d[variable] = problem.Only(value)
	for _, n := range w.rules.Neighbours[variable] {
		if clashing := d[n.Variable] & n.Clashing(value); clashing != 0 {
			d[n.Variable] &^= clashing
			if w.Inference != "" && d[n.Variable] == 0 {
				return w.deadEnd(problem.Item(n.Variable)) // this is forward checking
			}
			w.queue.push(n.Variable)
		}
	}
	return w.propagate(d)
}

func (w *workbenchSearch) propagate(d *domains) bool {
	switch w.Inference {
	case Arc:
		return w.arcConsistency(d)
	case Singles:
		return w.arcConsistency(d) && w.singles(d)
	}
	return true
}

// arcConsistency is AC-3. The queue holds the variables whose domains have
// shrunk, each standing for the arcs from all of its neighbours.
func (w *workbenchSearch) arcConsistency(d *domains) bool {
	for w.queue.length > 0 {
		changed := w.queue.pop()
		if d[changed].Len() > w.rules.MostClashing {
			continue // every value of every neighbour has a support here
		}
		for _, n := range w.rules.Neighbours[changed] {
			unsupported := d[n.Variable] & n.Unsupported(d[changed])
			if unsupported == 0 {
				continue
			}
			w.remove(d, trace.Removal{Variable: n.Variable, Values: unsupported, Cause: trace.NoSupport, By: uint8(changed)})
			if d[n.Variable] == 0 {
				return w.deadEnd(problem.Item(n.Variable))
			}
		}
	}
	return true
}

// singles makes a value with one place left in a house the whole domain of that
// place, and restores arc consistency, until no house has such a value.
func (w *workbenchSearch) singles(d *domains) bool {
	for house, quiet := 0, 0; quiet < len(w.rules.Houses); house = (house + 1) % len(w.rules.Houses) {
		quiet++
		var once, twice problem.Values
		for _, v := range w.rules.Houses[house] {
			twice |= once & d[v]
			once |= d[v]
		}
		if nowhere := w.rules.Values &^ once; nowhere != 0 {
			return w.deadEnd(w.rules.HouseItem(house, nowhere.First()))
		}
		for _, v := range w.rules.Houses[house] {
			if single := d[v] &^ twice; single != 0 && d[v].Len() > 1 {
				others := d[v] &^ problem.Only(single.First())
				w.remove(d, trace.Removal{Variable: v, Values: others, Cause: trace.OnlyPlace, By: uint8(house)})
				if !w.arcConsistency(d) {
					return false
				}
				quiet = 0
				break
			}
		}
	}
	return true
}

func (w *workbenchSearch) remove(d *domains, r trace.Removal) {
	d[r.Variable] &^= r.Values
	w.queue.push(r.Variable)
	w.out.RuleOut(r)
}

func (w *workbenchSearch) deadEnd(item problem.Item) bool {
	w.out.Turn(item)
	return false
}

// queue is variables, first in, first out, each at most once.
type queue struct {
	ring         [128]problem.Variable
	head, length uint8
	holds        [problem.MaxVariables]bool
}

func (q *queue) push(v problem.Variable) {
	if !q.holds[v] {
		q.ring[(q.head+q.length)%128], q.holds[v] = v, true
		q.length++
	}
}

func (q *queue) pop() problem.Variable {
	v := q.ring[q.head%128]
	q.holds[v] = false
	q.head++
	q.length--
	return v
}
