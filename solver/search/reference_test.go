package search

import (
	"maps"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// reference is the workbench and exact cover, written slowly from their
// definitions. It shares no table or bit set with the searches.
type reference struct {
	Switches
	variables [][]sudoku.Mark // each one's options, in order
	houses    [][]sudoku.Mark // the options of each house with each value
	clash     func(a, b sudoku.Mark) bool
	first     bool
	limit     int
	steps     []referenceStep
}

type referenceStep struct {
	kind   trace.Kind
	mark   sudoku.Mark
	choice bool
	open   []sudoku.Mark // every domain after it; nil if a dead end leaves them part-way
}

// referenceDomains holds the domain of each empty variable.
type referenceDomains map[int][]sudoku.Mark

func referenceSteps(s Search, limit int) []referenceStep {
	r := &reference{first: s.N == 0 || s.First, limit: limit}
	r.Switches, _ = s.Method.Switches()
	var givens []sudoku.Mark
	if s.N > 0 {
		r.layOutQueens(s.N)
	} else {
		givens = r.layOutSudoku(s.Puzzle)
	}
	d := referenceDomains{}
	maps.Insert(d, slices.All(r.variables))
	for _, given := range givens {
		d = r.place(d, given)
	}
	before := len(d.all())
	alive := r.infer(d, givens)
	if len(d.all()) < before && !r.deadFromTheStart(givens) {
		r.note(trace.Deduction, sudoku.Mark{}, false, d, alive)
	}
	if !alive || !r.solve(d, givens, s.Method == ExactCover) {
		r.note(trace.Exhausted, sudoku.Mark{}, false, d, false)
	}
	return r.steps[:min(limit, len(r.steps))]
}

func (r *reference) deadFromTheStart(givens []sudoku.Mark) bool {
	return slices.ContainsFunc(r.variables, func(options []sudoku.Mark) bool {
		return !slices.ContainsFunc(options, func(m sudoku.Mark) bool {
			return !slices.ContainsFunc(givens, func(g sudoku.Mark) bool { return r.clash(m, g) })
		})
	})
}

func (r *reference) layOutQueens(n int) {
	r.variables, r.houses = make([][]sudoku.Mark, n), make([][]sudoku.Mark, n)
	for i := range n * n {
		m := sudoku.Mark{Row: i/n + 1, Col: i%n + 1}
		r.variables[i/n], r.houses[i%n] = append(r.variables[i/n], m), append(r.houses[i%n], m)
	}
	r.clash = func(a, b sudoku.Mark) bool { return a.Row != b.Row && rulesOut(a, b) }
}

func (r *reference) layOutSudoku(puzzle sudoku.Grid) (givens []sudoku.Mark) {
	shape := puzzle.Shape()
	n := shape.Size()
	box := func(m sudoku.Mark) int {
		return (m.Row-1)/shape.BoxRows()*shape.BoxRows() + (m.Col-1)/shape.BoxCols()
	}
	r.variables, r.houses = make([][]sudoku.Mark, n*n), make([][]sudoku.Mark, 3*n*n)
	for i := range n * n * n {
		m := sudoku.Mark{Row: i/n/n + 1, Col: i/n%n + 1, Digit: sudoku.Digit(i%n + 1)}
		r.variables[i/n] = append(r.variables[i/n], m)
		for _, house := range []int{m.Row - 1, n + m.Col - 1, 2*n + box(m)} {
			r.houses[house*n+i%n] = append(r.houses[house*n+i%n], m)
		}
		if puzzle[m.Cell()] == m.Digit {
			givens = append(givens, m)
		}
	}
	r.clash = func(a, b sudoku.Mark) bool {
		return a.Digit == b.Digit && a != b && (a.Row == b.Row || a.Col == b.Col || box(a) == box(b))
	}
	return givens
}

func (d referenceDomains) inOrder() []int { return slices.Sorted(maps.Keys(d)) }

func (d referenceDomains) all() (open []sudoku.Mark) {
	for _, v := range d.inOrder() {
		open = append(open, d[v]...)
	}
	return open
}

func (r *reference) variableOf(m sudoku.Mark) int {
	if m.Digit == 0 {
		return m.Row - 1
	}
	return (m.Row-1)*len(r.variables[0]) + m.Col - 1
}

func without(marks []sudoku.Mark, goes func(sudoku.Mark) bool) []sudoku.Mark {
	return slices.DeleteFunc(slices.Clone(marks), goes)
}

func (r *reference) place(d referenceDomains, m sudoku.Mark) referenceDomains {
	next := referenceDomains{}
	for v, domain := range d {
		next[v] = without(domain, func(other sudoku.Mark) bool { return r.clash(m, other) })
	}
	delete(next, r.variableOf(m))
	return next
}

// places returns the open options of each house and value that has no place yet.
func (r *reference) places(d referenceDomains, placed []sudoku.Mark) (all [][]sudoku.Mark) {
	for _, house := range r.houses {
		if !slices.ContainsFunc(house, func(m sudoku.Mark) bool { return slices.Contains(placed, m) }) {
			all = append(all, without(house, func(m sudoku.Mark) bool { return !slices.Contains(d[r.variableOf(m)], m) }))
		}
	}
	return all
}

// infer narrows the domains until nothing changes, and reports false at a dead end.
func (r *reference) infer(d referenceDomains, placed []sudoku.Mark) bool {
	for size := -1; r.Inference != "" && size != len(d.all()); {
		size = len(d.all())
		for _, domain := range d {
			if len(domain) == 0 {
				return false
			}
		}
		if r.Inference == Forward {
			return true
		}
		empty := d.inOrder()
		for _, v := range empty {
			d[v] = without(d[v], func(m sudoku.Mark) bool {
				return slices.ContainsFunc(empty, func(other int) bool {
					return other != v && !slices.ContainsFunc(d[other], func(support sudoku.Mark) bool { return !r.clash(m, support) })
				})
			})
		}
		if r.Inference != Singles || size != len(d.all()) {
			continue
		}
		for _, places := range r.places(d, placed) {
			if len(places) == 0 {
				return false
			}
			if v := r.variableOf(places[0]); len(places) == 1 && slices.Contains(d[v], places[0]) {
				d[v] = places
			}
		}
	}
	return true
}

func (r *reference) options(d referenceDomains, placed []sudoku.Mark, exactCover bool) []sudoku.Mark {
	var items [][]sudoku.Mark
	for _, v := range d.inOrder() {
		items = append(items, d[v])
	}
	if exactCover {
		items = append(items, r.places(d, placed)...)
	}
	options := slices.Clone(items[0])
	if exactCover || r.Variable == Fewest {
		options = slices.Clone(slices.MinFunc(items, func(a, b []sudoku.Mark) int { return len(a) - len(b) }))
	}
	if r.Value == LeastConstraining {
		slices.SortStableFunc(options, func(a, b sudoku.Mark) int { return len(r.place(d, b).all()) - len(r.place(d, a).all()) })
	}
	return options
}

func (r *reference) solve(d referenceDomains, placed []sudoku.Mark, exactCover bool) (stop bool) {
	if len(d) == 0 {
		r.note(trace.Solution, sudoku.Mark{}, false, d, true)
		return r.first
	}
	options := r.options(d, placed, exactCover)
	for _, m := range options {
		next, more := r.place(d, m), append(slices.Clone(placed), m)
		alive := r.infer(next, more)
		r.note(trace.Guess, m, len(options) > 1, next, alive)
		if len(r.steps) >= r.limit || alive && r.solve(next, more, exactCover) {
			return true
		}
		r.note(trace.Backtrack, m, false, d, true)
	}
	return false
}

func (r *reference) note(kind trace.Kind, m sudoku.Mark, choice bool, d referenceDomains, settled bool) {
	step := referenceStep{kind: kind, mark: m, choice: choice}
	if settled {
		step.open = append([]sudoku.Mark{}, d.all()...)
	}
	r.steps = append(r.steps, step)
}
