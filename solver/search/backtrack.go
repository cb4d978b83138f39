package search

import "github.com/pencilmark/pencilmark/solver/problem"

func backtrack(s *searcher) bool { return s.fill(s.empty) }

// fill tries each value that fits the first empty variable, and leaves the rest
// to a call of itself. It reports whether the search is to stop.
func (s *searcher) fill(empty []problem.Variable) bool {
	if len(empty) == 0 {
		s.out.Solution()
		return s.first
	}
	variable := empty[0]
	for value := range s.board.Fitting(variable).All() {
		s.board.Put(variable, value)
		s.out.Guess(value)
		if s.out.Stopped() || s.fill(empty[1:]) {
			return true
		}
		s.board.Lift(variable)
		s.out.Backtrack()
	}
	return false
}
