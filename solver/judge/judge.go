package judge

import (
	"context"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// judge follows a program's moves, and remembers the earliest that would be a
// fault if the program turned out wrong.
type judge struct {
	problem problem.Problem
	rules   *problem.Rules
	referee referee

	board    problem.Board
	standing []problem.Variable // what the program has written and not taken back, oldest first
	latest   [problem.MaxVariables]write

	step int64
	line int

	testsAfter bool // it has taken back a write that clashed, so it writes first and tests afterwards
	guesses    guessLog
	fault      *Fault
}

// write is a value that the program put in a variable, with the steps between which it stood.
type write struct {
	value          problem.Value
	placed, lifted int64
	clashed        bool
}

// referee is the part of judging in which Sudoku and queens differ.
type referee interface {
	// changing is told, before anything moves, that a variable is to get a value, or 0 for none.
	changing(v problem.Variable, value problem.Value)
	// lifting is told that a variable's value is about to leave the board.
	lifting(v problem.Variable)
	// changed is told that the move is made. It reports a solution that is a step of its own.
	changed(v problem.Variable) (newSolution bool)
	// right reports whether the program has done its job.
	right(ctx context.Context, ending EndingKind) bool
	// conclude notes the faults of a wrong program that only its end shows.
	conclude(ending EndingKind)
}

func newJudge(p problem.Problem) *judge {
	j := &judge{problem: p, rules: p.Rules(), board: p.Board()}
	if p.IsQueens() {
		j.referee = newQueensReferee(j)
	} else {
		j.referee = newSudokuReferee(j)
	}
	return j
}

// place makes the next step a write. It takes back what the variable held, and
// for queens all that were placed after that one.
func (j *judge) place(o problem.Option) (newSolution bool) {
	j.step++
	v, held := o.Variable, j.board.Value(o.Variable)
	if held == o.Value && j.problem.IsSudoku() {
		return false // as when a whole board is copied over itself
	}
	j.referee.changing(v, o.Value)
	for j.problem.IsQueens() && j.board.Value(v) != 0 {
		j.lift(j.standing[len(j.standing)-1])
	}
	j.lift(v)
	if j.open() {
		j.checkGround(o, held != 0)
	}

	fits := j.board.Fitting(v).Has(o.Value)
	if fits {
		j.guesses.add(o)
	}
	j.board.Put(v, o.Value)
	j.standing = append(j.standing, v)
	j.latest[v] = write{value: o.Value, placed: j.step, clashed: !fits}
	return j.referee.changed(v)
}

// erase makes the next step the emptying of a variable.
func (j *judge) erase(v problem.Variable) {
	j.step++
	if j.board.Value(v) != 0 {
		j.referee.changing(v, 0)
		j.lift(v)
		j.referee.changed(v)
	}
}

func (j *judge) lift(v problem.Variable) {
	if j.board.Value(v) == 0 {
		return
	}
	j.referee.lifting(v)
	j.board.Lift(v)
	last := &j.latest[v]
	last.lifted = j.step
	j.testsAfter = j.testsAfter || last.clashed && last.placed == j.step-1
	if i := slices.Index(j.standing, v); i >= 0 { // a given is not among them
		j.standing = slices.Delete(j.standing, i, i+1)
	}
}

// checkGround looks at the board that a write is about to build on.
func (j *judge) checkGround(o problem.Option, overwrites bool) {
	left := j.leftBehind(o)
	// A program that tests after writing has seen the clash that it retreats
	// from. Its fault is to leave that digit there.
	retreats := overwrites && j.testsAfter && len(left) > 0
	if j.board.HasClash() && !retreats {
		j.note(j.builtOnClash(o))
	}
	if len(left) > 0 {
		j.note(j.movedOn(o, left))
	}
}

// leftBehind returns what was written under a variable's previous value, and
// still stands as it moves on to another.
func (j *judge) leftBehind(o problem.Option) (left []problem.Option) {
	before := j.latest[o.Variable]
	if before.value == 0 || before.value == o.Value {
		return nil
	}
	for _, v := range slices.Backward(j.standing) {
		placed := j.latest[v].placed
		if placed < before.placed {
			break
		}
		if placed < before.lifted {
			left = append(left, j.option(v))
		}
	}
	slices.Reverse(left)
	return left
}

// option returns a variable with the value that it holds.
func (j *judge) option(v problem.Variable) problem.Option {
	return problem.Option{Variable: v, Value: j.board.Value(v)}
}

// open reports whether a fault at this step could still be the earliest.
func (j *judge) open() bool { return j.fault == nil || j.fault.Step == j.step }

// note keeps the earlier of two faults.
func (j *judge) note(f *Fault) {
	rank := func(f *Fault) int { return slices.Index(FaultKinds, f.Kind) }
	if j.fault == nil || f.Step < j.fault.Step || f.Step == j.fault.Step && rank(f) < rank(j.fault) {
		j.fault = f
	}
}

// report gives the verdict once the moves have ended.
func (j *judge) report(ctx context.Context, ending Ending) Report {
	r := Report{Ending: ending}
	switch {
	case ending.Kind == Cut:
		r.Verdict, r.Text = Unknown, cutText
	case ending.Kind == Stopped:
		r.Verdict, r.Text = Unknown, stoppedText
	case j.step == 0 && ending.Kind == Returned && !j.board.Solved():
		r.Verdict, r.Text = NoMoves, j.noMovesText()
	case ending.Kind != Unreadable && j.referee.right(ctx, ending.Kind):
		r.Matches, r.Compared = j.guesses.match(ctx, j.problem), efforts(ctx, j.problem)
		r.Verdict, r.Text = Right, j.rightText(r)
	default:
		j.referee.conclude(ending.Kind)
		if j.fault == nil && ending.Kind != Returned {
			j.note(j.brokeOff(ending))
		}
		if j.fault == nil {
			r.Verdict, r.Text = NoSolution, noSolutionText
			break
		}
		r.Verdict, r.Text, r.Fault = Wrong, j.fault.Text, j.fault
	}
	if ctx.Err() != nil { // the checks may not have finished
		return Report{Verdict: Unknown, Text: cutText, Ending: Ending{Kind: Cut}}
	}
	return r
}
