package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
)

// sudokuReferee knows at each step whether all that stands is right: whether
// some solution has every digit that is on the board.
type sudokuReferee struct {
	*judge
	givens    problem.Board
	solutions int           // of the puzzle: 0, 1, or 2 for several
	solution  problem.Board // while allRight, one that agrees with the board
	allRight  bool
	doomed    [problem.MaxVariables]bool // while not allRight, some cells that no solution has together

	frontier problem.Option // its latest wrong try from the right position that it last built
	written  problem.Values // the digits that it has ever written
	emptied  bool           // it has erased a digit
}

func newSudokuReferee(j *judge) *sudokuReferee {
	found := solver.Solve(j.problem.Puzzle())
	s := &sudokuReferee{judge: j, givens: j.board, solutions: found.Count, allRight: found.Count > 0}
	if s.allRight {
		s.solution = problem.Sudoku(found.First).Board()
	}
	return s
}

func (s *sudokuReferee) changing(v problem.Variable, value problem.Value) {
	s.emptied = s.emptied || value == 0
	switch {
	case s.fault != nil || s.board.Value(v) == 0:
	case s.givens.Value(v) != 0:
		s.note(s.changedGiven(v, value))
	case s.allRight && s.board.Solved():
		s.note(s.undidSolution(v))
	case s.allRight:
		s.note(s.tookBackRight(v))
	}
}

func (s *sudokuReferee) lifting(problem.Variable) {}

func (s *sudokuReferee) changed(v problem.Variable) bool {
	if s.fault != nil || s.solutions == 0 {
		return false
	}
	value, fromRight := s.board.Value(v), s.allRight
	if value != 0 {
		s.written |= problem.Only(value)
	}
	if !s.allRight && !s.doomed[v] {
		return false
	}
	s.allRight = s.findSolution()
	if !s.allRight {
		for cell := range s.rules.Variables {
			s.doomed[cell] = s.board.Value(problem.Variable(cell)) != 0
		}
	}
	switch {
	case s.allRight && value != 0:
		s.frontier = problem.Option{}
	case !s.allRight && fromRight:
		s.frontier = s.option(v)
	}
	return false
}

// findSolution reports whether some solution agrees with the board, and keeps it.
func (s *sudokuReferee) findSolution() bool {
	differs := func(v problem.Variable) bool { return s.board.Value(v) != s.solution.Value(v) }
	if !slices.ContainsFunc(s.standing, differs) {
		return s.solutions > 0
	}
	if s.solutions < 2 || s.board.HasClash() {
		return false
	}
	found := solver.Solve(s.board.Grid())
	if found.Count > 0 {
		s.solution = problem.Sudoku(found.First).Board()
	}
	return found.Count > 0
}

func (s *sudokuReferee) right(_ context.Context, ending EndingKind) bool {
	for v := range problem.Variable(s.rules.Variables) {
		if given := s.givens.Value(v); given != 0 && given != s.board.Value(v) {
			return false
		}
	}
	return s.board.Solved() && (ending == Returned || ending == Failed)
}

func (s *sudokuReferee) conclude(ending EndingKind) {
	switch {
	case ending != Returned || !s.open(): // one that was interrupted did not choose where to end
	case s.board.HasClash():
		s.note(s.endedOnClash())
	case !s.emptied && len(s.standing) > 0 && s.solutions > 0 && !s.findSolution():
		s.note(s.neverEmptied())
	case s.solutions > 0 && s.fault == nil:
		s.note(s.stoppedEarly())
	}
}

// missedMove returns the right move that the program did not make from a right
// position. If it wrote nothing there, the cell is the one that its order so far
// points to, and failing that one of those with the fewest digits.
func (s *sudokuReferee) missedMove() problem.Option {
	answer := func(v problem.Variable) problem.Option {
		return problem.Option{Variable: v, Value: s.solution.Value(v)}
	}
	if s.frontier.Value != 0 {
		return answer(s.frontier.Variable)
	}
	byRows := s.givens.Empty()
	byColumns := slices.SortedStableFunc(slices.Values(byRows), func(a, b problem.Variable) int {
		return cmp.Compare(int(a)%s.rules.Size, int(b)%s.rules.Size)
	})
	for _, order := range [][]problem.Variable{byRows, byColumns} {
		if slices.Equal(order[:len(s.standing)], s.standing) {
			return answer(order[len(s.standing)])
		}
	}
	// Of those, the likeliest needs a digit that it has never written, and a range most often lacks its last.
	rank := func(v problem.Variable) []int {
		digit := s.solution.Value(v)
		return []int{s.board.Fitting(v).Len(), (s.written & problem.Only(digit)).Len(), -int(digit)}
	}
	return answer(slices.MinFunc(s.board.Empty(), func(a, b problem.Variable) int { return slices.Compare(rank(a), rank(b)) }))
}
