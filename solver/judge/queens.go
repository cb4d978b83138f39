package judge

import (
	"context"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// These bound the memory and the time that one trace can ask for.
const (
	maxSolutions = 500_000 // 14 queens have fewer, and 15 are past any limit on steps
	maxPassed    = 1000
	firstBudget  = 1 << 18 // positions that may be looked at for solutions passed by
	stepBudget   = 8       // and so many more for each step
)

// placement is each row's column.
type placement [problem.MaxQueens]problem.Value

// queensReferee keeps the solutions that the program has reached, and those that
// it has passed by. Whenever a queen is taken back, it looks for a solution among
// the next moves that were not tried; those that were have been looked at in turn.
type queensReferee struct {
	*judge
	reached map[placement]bool
	passed  map[placement]*Fault // until the program comes back for them
	missing placement            // once the moves have ended, a solution that it never reached
	tried   [problem.MaxQueens + 1]tries
	budget  int
	clashed bool // it has built on a clash
}

// tries are the queens that have been tried in one row from a position.
type tries struct {
	row     problem.Variable
	columns problem.Values
}

func newQueensReferee(j *judge) *queensReferee {
	return &queensReferee{judge: j, reached: map[placement]bool{}, passed: map[placement]*Fault{}, budget: firstBudget}
}

func (q *queensReferee) changing(problem.Variable, problem.Value) { q.budget += stepBudget }

func (q *queensReferee) lifting(v problem.Variable) {
	depth := len(q.standing)
	if q.fault == nil && !q.board.HasClash() && len(q.passed) < maxPassed {
		solution, found := q.untried(q.tried[depth])
		if found && q.passed[solution] == nil {
			q.passed[solution] = q.passedBy(v, solution)
		}
	}
	clear(q.tried[slices.Index(q.standing, v)+1 : depth+1])
}

func (q *queensReferee) changed(v problem.Variable) bool {
	column, depth := q.board.Value(v), len(q.standing)
	if column == 0 {
		return false
	}
	if q.board.HasClash() && !q.clashed {
		below := q.board
		below.Lift(v)
		q.clashed = below.HasClash()
	}
	from := &q.tried[depth-1]
	if from.row != v {
		*from = tries{row: v}
	}
	from.columns |= problem.Only(column)

	if depth < q.rules.Size || q.board.HasClash() {
		return false
	}
	solution := q.placementOf(&q.board)
	isNew := !q.reached[solution]
	q.reached[solution] = true
	delete(q.passed, solution)
	return isNew
}

func (q *queensReferee) placementOf(board *problem.Board) (p placement) {
	for row := range problem.Variable(q.rules.Size) {
		p[row] = board.Value(row)
	}
	return p
}

// untried finds a solution not yet reached that goes on from the board by none of the tries.
func (q *queensReferee) untried(t tries) (placement, bool) {
	board := q.board
	if t.columns == 0 {
		return q.unreached(context.Background(), &board)
	}
	return q.unreachedBy(context.Background(), &board, t.row, board.Fitting(t.row)&^t.columns)
}

// unreached finds a solution not yet reached that has all of a board's queens,
// by the row with the fewest safe squares first. It gives up when the budget is spent.
func (q *queensReferee) unreached(ctx context.Context, board *problem.Board) (placement, bool) {
	if q.budget <= 0 || ctx.Err() != nil {
		return placement{}, false
	}
	q.budget--
	best, fewest := problem.Variable(0), math.MaxInt
	for row := range problem.Variable(q.rules.Size) {
		if safe := board.Fitting(row).Len(); board.Value(row) == 0 && safe < fewest {
			best, fewest = row, safe
		}
	}
	if fewest == math.MaxInt {
		solution := q.placementOf(board)
		return solution, !q.reached[solution]
	}
	return q.unreachedBy(ctx, board, best, board.Fitting(best))
}

func (q *queensReferee) unreachedBy(ctx context.Context, board *problem.Board, row problem.Variable, columns problem.Values) (placement, bool) {
	for column := range columns.All() {
		board.Put(row, column)
		solution, found := q.unreached(ctx, board)
		board.Lift(row)
		if found {
			return solution, true
		}
	}
	return placement{}, false
}

func (q *queensReferee) right(ctx context.Context, ending EndingKind) bool {
	// This needs no budget: it ends at the first solution that is not among those reached.
	q.budget = math.MaxInt
	empty := q.problem.Board()
	missing, found := q.unreached(ctx, &empty)
	if found {
		q.missing = missing
	}
	return !found && !q.clashed && (ending == Returned || len(q.reached) > 0)
}

func (q *queensReferee) conclude(ending EndingKind) {
	var first placement
	for solution, fault := range q.passed {
		if kept := q.passed[first]; kept == nil || fault.Step < kept.Step || fault.Step == kept.Step && slices.Compare(solution[:], first[:]) < 0 {
			first = solution
		}
	}
	if fault := q.passed[first]; fault != nil {
		q.note(fault)
	}
	if ending != Returned || !q.open() {
		return
	}
	// The first row has no queen under it whose taking back would show a column that was left out.
	top := q.tried[0]
	column := q.missing[top.row]
	switch {
	case q.board.HasClash() && !q.testsAfter:
		q.note(q.endedOnClash())
	case column != 0 && !top.columns.Has(column) && (len(q.standing) == 0 || column < top.columns.Last()):
		q.note(q.neverStarted(problem.Option{Variable: top.row, Value: column}))
	default:
		q.note(q.stoppedEarly())
	}
}
