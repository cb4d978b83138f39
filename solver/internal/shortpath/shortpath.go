// Package shortpath looks for a solution with few key moves, which are the
// steps beyond singles. Singles cost nothing and are always made first.
package shortpath

import (
	"context"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// beamWidths are tried in turn while work remains, after the greedy path, whose width is 1.
var beamWidths = []int{3, 8, 20}

// Find returns the deductions of a short path to the solution, not yet numbered.
// None is rated above the hardest of the simplest-first path, and it has no more
// key moves than that has. The techniques must be in the order of [technique.All].
// It reports false if they do not solve the position without a guess.
func Find(ctx context.Context, start sudoku.Position, among []technique.Technique, unique bool) ([]trace.Step, bool) {
	solutions := fast.SolvePosition(start)
	if solutions.Count != 1 {
		return nil, false
	}
	s := &search{ctx: ctx, unique: unique, solution: solutions.First, limit: firstWork}
	simplest, ok := s.simplestFirst(start, among)
	if !ok {
		return nil, false
	}
	s.allow(among, hardest(simplest))
	root := s.settled(start)
	plain := s.adopt(root, simplest)
	best := better(s.pruned(root, s.beam(root, 1, len(plain))), plain)
	best = better(best, s.pruned(root, plain))
	s.limit = extraWork
	for _, width := range beamWidths {
		if best.cost() > 1 {
			best = better(best, s.pruned(root, s.beam(root, width, min(len(plain), int(best.cost())))))
		}
	}
	s.limit = s.work + extraWork
	best = s.eased(root, best)
	return s.worded(start, best), ctx.Err() == nil
}

// simplestFirst returns the unworded steps of the path that defines the rating.
func (s *search) simplestFirst(start sudoku.Position, among []technique.Technique) ([]trace.Step, bool) {
	var steps []trace.Step
	for r := (trace.Replay{Position: start}); !r.Position.Grid.Full(); {
		step, ok := technique.Simplest(s.board(r.Position), among, technique.Technique.UnwordedStep)
		if !ok || s.ctx.Err() != nil {
			return nil, false
		}
		r.Apply(step)
		steps = append(steps, step)
	}
	return steps, true
}

func hardest(steps []trace.Step) (rating float64) {
	for _, step := range steps {
		rating = max(rating, step.Rating)
	}
	return rating
}

// worded tells a path in full, with the singles before and after each key move.
func (s *search) worded(start sudoku.Position, keyMoves path) (steps []trace.Step) {
	for r := (trace.Replay{Position: start}); !r.Position.Grid.Full(); {
		step, ok := technique.Simplest(s.board(r.Position), s.singles, technique.Technique.Step)
		if !ok {
			step, keyMoves = s.word(r.Position, keyMoves[0]), keyMoves[1:]
		}
		r.Apply(step)
		steps = append(steps, step)
	}
	return steps
}

// word finds a move again in its position, to put it into words.
func (s *search) word(p sudoku.Position, m *move) trace.Step {
	b, t := s.board(p), s.keyTechniques[m.technique]
	defer b.Release()
	for found := range t.Instances(b) {
		if found.Rating == m.rating && slices.Equal(found.Place, m.place) && slices.Equal(found.Eliminate, m.eliminate) && found.Size == m.size {
			return t.Step(found)
		}
	}
	panic("shortpath: a move is no instance in its own position")
}
