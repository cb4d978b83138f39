package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// Goal is a kind of step to jump to in a search. Beside the test of a single
// step it has one of a chunk's summary, so a jump opens only the chunk that it
// starts in and the one that it lands in.
type Goal struct {
	met     chunk.Condition
	summary string // SQL that is true of each chunk that may hold such a step
	args    []any
}

// DepthBelow is a step after which fewer than depth guesses stand.
func DepthBelow(depth int) Goal { return Goal{chunk.DepthBelow(depth), `min_depth < ?`, []any{depth}} }

// AnyBacktrack is a backtrack, of which every full chunk has thousands.
func AnyBacktrack() Goal { return Goal{chunk.OfKind(solver.KindBacktrack), `TRUE`, nil} }

// NthSolution is the step that finds the run's nth solution.
func NthSolution(n int64) Goal {
	return Goal{func(s *solver.SearchState) bool { return s.Counts().Solutions >= n }, `solutions >= ?`, []any{n}}
}

// ChangeOf is a step that fills or clears a cell, or a row of queens.
func ChangeOf(v problem.Variable) Goal {
	bit := chunk.Bit(v)
	return Goal{chunk.Changes(v), `(touched_lo & ? OR touched_hi & ?)`, []any{bit[0], bit[1]}}
}

// NextStep returns the first step after n that meets a goal, or 0 if none has been saved.
func (s *Store) NextStep(ctx context.Context, run Run, n int64, goal Goal) (int64, error) {
	if n >= run.Steps {
		return 0, nil
	}
	cursor, err := s.cursorAt(ctx, run, n)
	if err == nil {
		cursor, err = s.advance(ctx, run, cursor, goal)
	}
	if cursor == nil {
		return 0, s.explain(err)
	}
	return cursor.State().Counts().Steps, nil
}

// advance returns a cursor just after the next step that meets a goal, or nil.
func (s *Store) advance(ctx context.Context, run Run, cursor *chunk.Cursor, goal Goal) (*chunk.Cursor, error) {
	for !cursor.Until(goal.met) {
		passed := cursor.State().Counts().Steps
		if cursor.Err() != nil {
			return nil, damaged(passed + 1)
		}
		var start int64
		err := s.readers.QueryRowContext(ctx, `SELECT start FROM chunks WHERE run_seq = ? AND start >= ? AND start < ? AND `+goal.summary+` ORDER BY start LIMIT 1`,
			append([]any{run.seq, passed, run.Steps}, goal.args...)...).Scan(&start)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		if cursor, err = s.cursorAt(ctx, run, start); err != nil {
			return nil, err
		}
	}
	return cursor, nil
}

// Placement is one solution of N-Queens.
type Placement struct {
	Number  int64 // which solution it is, from 1
	Step    int64 // the step that found it
	Columns []int
}

// Placements returns a queens run's solutions from the first given, at most count of them.
func (s *Store) Placements(ctx context.Context, run Run, first, count int64) ([]Placement, error) {
	var found []Placement
	if first > run.Solutions {
		return nil, nil
	}
	cursor, err := s.cursorAt(ctx, run, 0)
	for n := first; err == nil && n < first+count; n++ {
		cursor, err = s.advance(ctx, run, cursor, NthSolution(n))
		if cursor == nil {
			break
		}
		found = append(found, Placement{n, cursor.State().Counts().Steps, cursor.State().Queens()})
	}
	return found, s.explain(err)
}
