package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// A fault's text says what the board showed, and then asks the question that
// leads to the bug. It never gives the code.

const (
	cutText        = "The trace was cut off before the program had ended, so there is no verdict. The steps that arrived can be replayed."
	stoppedText    = "The program was stopped before it had ended, so there is no verdict. Its steps so far can be replayed. To have it judged, let it run to the time limit."
	noSolutionText = "This puzzle has no solution, and your program claimed none. Give it a puzzle that has one to see whether it is right."
)

// maxNamed keeps a sentence short: past it, squares are counted and not named.
const maxNamed = 3

// found returns a fault at the current step. The words follow "your program".
func (j *judge) found(kind FaultKind, at []problem.Option, format string, args ...any) *Fault {
	f := &Fault{Kind: kind, Step: j.step, Line: j.line}
	f.Text = opening(f.Step, f.Line) + fmt.Sprintf(format, args...)
	for _, o := range at {
		f.Cells = append(f.Cells, j.rules.Mark(o))
	}
	return f
}

func opening(step int64, line int) string {
	switch {
	case step > 0 && line > 0:
		return fmt.Sprintf("At step %d, line %d, your program ", step, line)
	case step > 0:
		return fmt.Sprintf("At step %d your program ", step)
	case line > 0:
		return fmt.Sprintf("At line %d, before its first move, your program ", line)
	}
	return "Before its first move, your program "
}

// name writes "the 7 in r1c6", or "the queen at r1c6".
func (j *judge) name(o problem.Option) string {
	if j.problem.IsQueens() {
		return fmt.Sprint("the queen at ", j.rules.Mark(o))
	}
	return fmt.Sprintf("the %d in %s", o.Value, j.rules.Mark(o))
}

func (j *judge) names(options []problem.Option) string {
	var names []string
	for _, o := range options[:min(len(options), maxNamed)] {
		names = append(names, j.name(o))
	}
	if more := len(options) - maxNamed; more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	return prose.And(slices.Values(names))
}

func (j *judge) builtOnClash(o problem.Option) *Fault {
	return j.clash(fmt.Sprintf("went on to %s while", j.rules.Mark(o)))
}

func (j *judge) endedOnClash() *Fault { return j.clash("ended while") }

// clash names the latest write that clashes, and each house in which it does.
func (j *judge) clash(doing string) *Fault {
	var culprit problem.Option
	var others []problem.Option
	for _, v := range slices.Backward(j.standing) {
		culprit = j.option(v)
		others = j.clashing(culprit)
		if others != nil {
			break
		}
	}
	var houses []sudoku.House
	var where, missed []string
	for _, other := range others {
		a, b := j.rules.Mark(culprit), j.rules.Mark(other)
		switch {
		case j.problem.IsSudoku():
			houses = append(houses, sharedHouses(j.problem.Puzzle().Shape(), a.Cell(), b.Cell())...)
		case a.Col == b.Col:
			where, missed = append(where, fmt.Sprint("in column ", a.Col)), append(missed, "the column")
		case (a.Row < b.Row) == (a.Col < b.Col):
			where, missed = append(where, "on a diagonal"), append(missed, "the diagonal that runs down to the right")
		default:
			where, missed = append(where, "on a diagonal"), append(missed, "the diagonal that runs down to the left")
		}
	}
	houses = slices.Compact(slices.Sorted(slices.Values(houses)))
	for _, house := range houses {
		where, missed = append(where, fmt.Sprint("in ", house)), append(missed, "the "+house.Shape())
	}
	question := fmt.Sprintf("Its test let that through: which squares does it look at for %s?", listOnce(missed))
	if j.fault != nil && j.fault.Kind == NoUndo && slices.Contains(j.fault.Cells, j.rules.Mark(others[0])) {
		question = fmt.Sprintf("It had left %s from the try before. What should happen to a guess that leads nowhere?", j.name(others[0]))
	}
	f := j.found(Clash, append(others, culprit), "%s %s clashed with %s, %s. %s", doing, j.name(culprit), j.names(others), listOnce(where), question)
	f.Houses = houses
	return f
}

func (j *judge) clashing(o problem.Option) (others []problem.Option) {
	for _, n := range j.rules.Neighbours[o.Variable] {
		if other := j.option(n.Variable); other.Value != 0 && n.Clashing(o.Value).Has(other.Value) {
			others = append(others, other)
		}
	}
	return others
}

func sharedHouses(shape sudoku.Shape, a, b sudoku.Cell) (shared []sudoku.House) {
	for _, house := range shape.HousesOf(a) {
		if shape.In(house).Has(b) {
			shared = append(shared, house)
		}
	}
	return shared
}

func listOnce(words []string) string {
	var once []string
	for _, word := range words {
		if !slices.Contains(once, word) {
			once = append(once, word)
		}
	}
	return prose.And(slices.Values(once))
}

func (j *judge) movedOn(o problem.Option, left []problem.Option) *Fault {
	return j.found(NoUndo, left, "moved on at %s but left %s, from the try before. What stays on the board blocks moves that would fit. What should happen to a guess that leads nowhere?",
		j.rules.Mark(o), j.names(left))
}

// brokeOff is the fault of a program that did not end by itself.
func (j *judge) brokeOff(ending Ending) *Fault {
	if ending.Line > 0 || ending.Kind == Failed {
		j.line = ending.Line
	}
	switch ending.Kind {
	case TimeLimit:
		return j.found(TooSlow, nil, "met the time limit. Is it going round without getting further, or does it only need more time? %s", ending.Message).trimmed()
	case StepLimit:
		return j.found(TooSlow, nil, "met the limit on steps. Is it going round without getting further, or does it only need a better order? %s", ending.Message).trimmed()
	case Unreadable:
		return j.found(Crashed, nil, "was stopped. %s", ending.Message)
	}
	return j.found(Crashed, nil, "failed: %s", ending.Message)
}

func (f *Fault) trimmed() *Fault {
	f.Text = strings.TrimSpace(f.Text)
	return f
}

func (j *judge) noMovesText() string {
	if j.problem.IsQueens() {
		return `Your program ended without a move, so it has no fault and no pass. It must report each queen: print "place ROW COL" and "erase ROW COL", counting from 1.`
	}
	return `Your program ended without a move, so it has no fault and no pass. If it works on copies of the board, it must report its moves, counting from 1: ` +
		`a function calls place(row, col, digit) and erase(row, col), and a command prints "place ROW COL DIGIT" and "erase ROW COL".`
}

func (j *judge) rightText(r Report) string {
	text := "Your program is right: it ends with a solution on the board."
	if j.problem.IsQueens() {
		text = "Your program is right: it reaches every solution, and builds on no clash."
	}
	if r.Matches != "" {
		return text + fmt.Sprintf(" Here it makes the same guesses, in the same order, as our method %s.", r.Matches)
	}
	return text + " Its guesses match none of our methods."
}

func (s *sudokuReferee) changedGiven(v problem.Variable, value problem.Value) *Fault {
	did := fmt.Sprintf("wrote %d over", value)
	if value == 0 {
		did = "erased"
	}
	given := s.option(v)
	return s.found(Given, []problem.Option{given}, "%s %s, which is a given. Givens must stay as they are. How does it tell the cells that it may change from the rest?", did, s.name(given))
}

func (s *sudokuReferee) undidSolution(v problem.Variable) *Fault {
	return s.found(UndidSolution, []problem.Option{s.option(v)},
		"had the solution on the board, and took back %s. When the board is full, how does the rest of the search learn that it should stop?", s.name(s.option(v)))
}

func (s *sudokuReferee) tookBackRight(v problem.Variable) *Fault {
	taken := s.option(v)
	if s.testsAfter && s.latest[v].placed == s.step-1 {
		return s.found(GaveUp, []problem.Option{taken},
			"refused %s, although it clashes with nothing and every digit on the board was right. What does its test compare that digit with?", s.name(taken))
	}
	missed := s.missedMove()
	return s.found(GaveUp, []problem.Option{missed}, "took back %s, although every digit on the board was right. %s", s.name(taken), s.neverWrote(missed))
}

func (s *sudokuReferee) neverWrote(missed problem.Option) string {
	text := fmt.Sprintf("From there it never wrote %d in %s, which fits and leads to a solution.", missed.Value, s.rules.Mark(missed))
	if s.rules.Values&^s.written == problem.Only(missed.Value) {
		return text + fmt.Sprintf(" It had written every digit but %d: does it try that one, and does its test allow it?", missed.Value)
	}
	return text + " Does it get as far as that digit, and does its test allow it?"
}

func (s *sudokuReferee) neverEmptied() *Fault {
	last := s.option(s.standing[len(s.standing)-1])
	return s.found(NoUndo, []problem.Option{last},
		"ended on a position that leads to no solution, with %s still there, and it never emptied a cell. What should happen to a guess that leads nowhere?", s.name(last))
}

func (s *sudokuReferee) stoppedEarly() *Fault {
	empty := len(s.board.Empty())
	stopped := fmt.Sprintf("stopped with %d %s still empty.", empty, prose.Plural(empty, "cell", "cells"))
	if !s.allRight {
		return s.found(Unfinished, nil, "%s The digits that stand lead to no solution, so it had more to take back. When does it decide that it has finished?", stopped)
	}
	missed := s.missedMove()
	return s.found(Unfinished, []problem.Option{missed}, "%s Nothing on the board is wrong. From there it never wrote %d in %s, which fits. Does it try that, and when does it decide that it has finished?",
		stopped, missed.Value, s.rules.Mark(missed))
}

func (q *queensReferee) passedBy(v problem.Variable, solution placement) *Fault {
	taken, tried := q.option(v), q.tried[len(q.standing)]
	if q.testsAfter && q.latest[v].placed == q.step-1 {
		return q.found(GaveUp, []problem.Option{taken},
			"refused %s, which no queen attacks, and so passed by the solution %s. Which queens does its test compare it with?", q.name(taken), q.columns(solution))
	}
	row := tried.row
	if tried.columns == 0 {
		row = q.board.Empty()[0]
	}
	missed := problem.Option{Variable: row, Value: solution[row]}
	return q.found(GaveUp, []problem.Option{missed},
		"took back %s, and so passed by the solution %s. From there it never placed a queen at %s, which is safe. Does it get as far as that square, and does its test allow it?",
		q.name(taken), q.columns(solution), q.rules.Mark(missed))
}

func (q *queensReferee) neverStarted(missed problem.Option) *Fault {
	return q.found(GaveUp, []problem.Option{missed}, "ended, having passed by the solution %s. It never started with a queen at %s. Which squares does it try first?",
		q.columns(q.missing), q.rules.Mark(missed))
}

func (q *queensReferee) stoppedEarly() *Fault {
	reached := len(q.reached)
	return q.found(Unfinished, nil, "stopped after %d %s, and never reached the solution %s. It must find them all. When does it decide that it has finished?",
		reached, prose.Plural(reached, "solution", "solutions"), q.columns(q.missing))
}

// columns writes "with columns 2 4 1 3".
func (q *queensReferee) columns(solution placement) string {
	return "with columns " + strings.Trim(fmt.Sprintf("%d", solution[:q.rules.Size]), "[]")
}
