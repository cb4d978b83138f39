package course

import (
	"iter"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// scene is a live cell with all that prose can claim about it.
type scene struct {
	*reviewer
	cell      notebook.Cell
	lookAlike bool
	solution  solver.Grid
	before    solver.Position   // the cell's position; for an example, the one before its step
	after     []solver.Position // of an example: after its step, and after that step's eliminations alone
	step      solver.Step       // of an example: step number to=

	facts, verdicts int           // how many claims of each kind were checked
	described       []solver.Cell // the cells that those facts name
}

func (r *reviewer) stage(c notebook.Cell, heading string) *scene {
	s := &scene{reviewer: r, cell: c, before: c.Position, lookAlike: c.Kind == notebook.Board && lookAlikeHeading.MatchString(heading)}
	if c.N == 0 && c.Kind != notebook.Experiment {
		solutions := solver.SolvePosition(c.Position)
		s.solution = solutions.First
		r.expect(solutions.Count == 1 && solver.Solve(c.Position.Givens).Count == 1, "the puzzle needs one solution, which its digits and candidates keep")
	}
	if c.Kind == notebook.Program { // its figures are those of the plain search
		s.cell.Methods = []solver.Method{solver.Backtrack}
		if c.N > 0 {
			s.cell.Methods[0] = solver.Queens
		}
	}
	if c.Technique != "" {
		r.expect(len(s.instances()) > 0, "the exercise has no instance of %s", c.Technique)
	}
	if c.Kind == notebook.Sudoku && c.Methods[0] == solver.Candidates { // the reader can open the whole run
		counts, _ := run{c, solver.Candidates, 0}.play(r.t, 0)
		r.expect(counts.Guesses == 0, "the run goes on by guessing: drop techniques=, or allow enough to finish")
	}
	last := c.To
	if c.Kind == notebook.Exercise && c.Technique == "" {
		last = c.Step + 1
	}
	if last == 0 {
		return s
	}
	replay := solver.Replay{Position: c.Position}
	for step := range (run{c, c.Methods[0], c.N}).steps(r.t) {
		before, made := replay.Position, step
		if c.Methods[0].IsSearch() {
			made.Eliminate = nil // a rejected try is not a lost candidate
		}
		if c.N == 0 {
			replay.Apply(made)
		}
		if step.N < last {
			continue
		}
		s.before = before
		if c.To != 0 {
			s.step, s.after = step, []solver.Position{replay.Position}
		}
		if s.step.Kind == solver.KindDeduction && len(step.Eliminate) > 0 {
			unplaced := solver.Replay{Position: before}
			unplaced.Apply(solver.Step{Eliminate: step.Eliminate})
			s.after = append(s.after, unplaced.Position)
		}
		return s
	}
	r.expect(false, "the run ends before step %d", last)
	return s
}

// instances returns those of the exercise's technique, or else of the lesson's.
func (s *scene) instances() []solver.Step {
	technique := s.cell.Technique
	if technique == "" {
		technique = s.technique
	}
	if technique == "" {
		return nil
	}
	steps, err := solver.Find(s.before, technique)
	s.expect(err == nil, "%v", err)
	return steps
}

func (s *scene) concludes(v verdict) bool {
	return slices.ContainsFunc(s.instances(), func(step solver.Step) bool { return v.concludedBy(s.before.Shape(), step) })
}

// run is one method on a cell's puzzle, or on n queens.
type run struct {
	cell   notebook.Cell
	method solver.Method
	n      int
}

func (r run) search() solver.Search {
	if r.n > 0 {
		return solver.Search{Method: r.method, N: r.n, First: r.cell.First}
	}
	return solver.Search{Method: r.method, Puzzle: r.cell.Position.Grid}
}

func (r run) steps(t *testing.T) iter.Seq[solver.Step] {
	t.Helper()
	if r.method.IsSearch() {
		return r.search().Steps(t.Context())
	}
	steps, err := solver.Explain(t.Context(), r.cell.Position, solver.Options{Method: r.method, Techniques: r.cell.Techniques})
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

// play returns the counts and the step at step number until, or for 0 at the end.
func (r run) play(t *testing.T, until int64) (counts solver.Counts, last solver.Step) {
	t.Helper()
	for last = range r.steps(t) {
		counts.Add(last)
		if last.N == until {
			break
		}
	}
	return counts, last
}
