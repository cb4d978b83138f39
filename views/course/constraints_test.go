package course

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// As backtracking_test.go does, for what the lessons on constraints say of domains.

// after returns a cell's search, by some method, after a number of steps.
func (s searchText) after(cell int, method solver.Method, steps int64) *solver.SearchState {
	search := run{s.cells[cell], method, s.cells[cell].N}.search()
	state, err := search.Start()
	for moves := range search.Moves(s.Context(), 1<<12) {
		for len(moves) > 0 && err == nil {
			if state.Counts().Steps == steps {
				return state
			}
			var used int
			_, used, err = state.Step(moves)
			moves = moves[used:]
		}
	}
	s.Fatalf("%s does not go on from step %d: %v", method, steps, err)
	return nil
}

// shown returns the search as an exercise shows it, or as a replay ends.
func (s searchText) shown(cell int) *solver.SearchState {
	c := s.cells[cell]
	return s.after(cell, c.Methods[0], c.Step+c.To)
}

func domainSizes(state *solver.SearchState) (sizes []int) {
	for _, v := range state.Board().Empty() {
		sizes = append(sizes, state.Domain(v).Len())
	}
	return sizes
}

func emptyRules(shape solver.Shape) *problem.Rules { return problem.Sudoku(shape.EmptyGrid()).Rules() }

func TestVariablesAndConstraintsIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "variables-and-constraints")
	for shape, words := range map[solver.Shape]string{sudoku.Shape4: "4×4 has %d neighbours, which makes %d", sudoku.Shape9: "9×9 has %d, which makes %d"} {
		rules := emptyRules(shape)
		s.says(true, words, len(rules.Neighbours[0]), len(rules.Neighbours[0])*rules.Variables/2)
	}
	s.says(domainSizes(s.after(1, solver.Workbench, 2))[0] == 0, "leaves the next cell an empty domain")
	s.says(s.steps(2)[4].Place[0].Cell() == s.steps(2)[2].Place[0].Cell(), "tried the other value of that cell")
}

func TestForwardCheckingIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "forward-checking")
	s.says(s.after(0, solver.Workbench, 1).Domain(4) == 0, "r2c1 could only be %s", s.cells[0].Position.Candidates[solver.CellAt(2, 1)])
	s.says(!slices.ContainsFunc(s.steps(0)[1:9], func(step solver.Step) bool { return slices.Concat(step.Place, step.Remove)[0].Row != 1 }), "works along row 1")
	sizes := domainSizes(s.shown(2))
	s.says(len(sizes) == 4 && sizes[0] > 0 && s.answer(2).Kind == solver.KindBacktrack, "Four queens are placed, and the next row still has safe squares")
	lost := s.shown(4)
	s.says(lost.Domain(2) == problem.Only(2) && lost.Domain(3) == problem.Only(3) && s.answer(4).Kind == solver.KindGuess,
		"rows 3 and 4 have one square each, and those squares attack each other")
}

func TestVariableAndValueIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "variable-and-value")
	three := s.after(0, "search:fewest", 3)
	s.says(three.Domain(3).Len() == 3 && three.Domain(5).Len() == 1, "row 4 has three safe squares and row 6 has one")
	checking := run{s.cells[0], "search:fewest:forward", 8}.steps(t)
	s.says(slices.EqualFunc(s.steps(0)[1:], slices.Collect(checking), func(a, b solver.Step) bool { return slices.Equal(a.Place, b.Place) }),
		"Adding forward checking to it changes no guess")
	first := s.after(2, solver.Workbench, 1)
	var costs []int
	for value := range first.Domain(1).All() {
		cost := 0
		for _, n := range first.Rules().Neighbours[1] {
			cost += (first.Domain(n.Variable) & n.Clashing(value)).Len()
		}
		costs = append(costs, cost)
	}
	s.says(true, "In row 2, columns %s would remove %s safe squares", prose.And(first.Domain(1).All()), prose.And(slices.Values(costs)))
	s.says(s.shown(3).Domain(2).Len() == 2, "Row 3 then has two safe squares")
}

func TestArcConsistencyIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "arc-consistency")
	walk := s.after(0, "search:arc", 1).Walk()
	fourth, last := walk[3], walk[len(walk)-1]
	s.says(walk[2].Cause == trace.Clash && fourth.Cause == trace.NoSupport, "The first three removals are those of forward checking")
	s.says(fourth.By == 1, "row 2 must stand in column %s, and from either she attacks %s", prose.Or(fourth.Domains[1].All()), fourth.Eliminate[0])
	s.says(last.By == 2 && last.Values.Len() == 2 && last.Domains[3] == 0, "row 3 only r3c%d, which attacks both squares that row 4 has left", fourth.Domains[2].First())
	corner := s.after(0, "search:forward", 8)
	s.says(corner.Depth() == 0 && corner.Counts().Guesses == 1+3, "needs three more guesses")
	s.says(slices.Max(domainSizes(s.shown(1))) == 1, "every cell here is down to one digit")
	s.says(len(s.shown(2).Inferred(s.shown(2).Domains())) > 0, "A ring marks a square that inference has removed")
	s.says(!s.answer(4).Forced && s.answer(4).Kind == solver.KindGuess, "So the search must still guess")
}

func TestPropagationIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "propagation")
	arc := s.after(1, "search:arc", 1)
	s.says(arc.Domain(6).Len() == 3, "each of them has support in every neighbour")
	s.says(true, "alone removes %d values from this board. With singles, inference removes %d.", arc.Counts().Eliminations, s.shown(1).Counts().Eliminations)
	beyondSingles := func(cell int) (others []string) {
		for step := range (run{s.cells[cell], solver.Candidates, 0}).steps(t) {
			if !slices.Contains([]string{"", "full-house", "hidden-single", "naked-single"}, step.Technique) {
				others = append(others, step.Technique)
			}
		}
		return others
	}
	s.says(beyondSingles(3) == nil, "finish by singles alone")
	s.says(slices.Equal(beyondSingles(4), []string{"pointing"}), "one step of pointing")
}

func TestExactCoverIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "exact-cover")
	s.says(problem.Queens(4).Rules().Items() == 4+4, "the 4 rows and the 4 columns, and the options are the %d squares", len(s.after(0, solver.ExactCover, 0).Cover().Options))
	s.says(s.after(0, solver.ExactCover, 2).Domain(2) == 0, "leaves row 3 with no option")
	s.says(slices.Min(domainSizes(s.shown(1))) > 0 && s.answer(1).Kind == solver.KindBacktrack, "Every empty row here still has a safe square")
	nine := emptyRules(sudoku.Shape9)
	s.says(true, "has %d options and %d items", nine.Variables*nine.Size, nine.Items())
	stack := s.after(3, solver.ExactCover, 3).Stack()
	s.says(stack[0].Name == "r2c5" && s.steps(2)[1].Forced, "the item for that cell has one option")
	s.says(s.steps(2)[2].Forced, "the item %q has one option", stack[1].Name)
	s.says(slices.Min(domainSizes(s.shown(3))) > 1 && stack[2].Name == "6 in column 4", "No cell is down to one digit now. Look at the places for 6 in each column")
}
