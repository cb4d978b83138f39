package search

import "github.com/pencilmark/pencilmark/solver/problem"

func listsInOrder(s *searcher) bool {
	return s.lists(func(depth int) problem.Variable { return s.empty[depth] })
}

func listsFewestFirst(s *searcher) bool {
	return s.lists(func(int) problem.Variable { return s.fewestCandidates() })
}

// lists backtracks without recursion: a stack holds each filled cell with what
// is left of its candidate list. It stops at the first solution.
func (s *searcher) lists(choose func(depth int) problem.Variable) bool {
	type entry struct {
		cell problem.Variable
		list problem.Values
	}
	var stack []entry
	for len(stack) < len(s.empty) && !s.out.Stopped() {
		cell := choose(len(stack))
		s.out.Turn(problem.Item(cell))
		list := s.board.Fitting(cell)
		for list == 0 { // fly back
			top := len(stack) - 1
			if top < 0 {
				return false
			}
			cell, list, stack = stack[top].cell, stack[top].list, stack[:top]
			s.board.Lift(cell)
			s.out.Backtrack()
		}
		digit := list.First()
		s.board.Put(cell, digit)
		s.out.Guess(digit)
		stack = append(stack, entry{cell, list &^ problem.Only(digit)})
	}
	s.out.Solution() // a stopped writer drops it
	return true
}

func (s *searcher) fewestCandidates() (best problem.Variable) {
	fewest := s.rules.Size + 1
	for _, cell := range s.empty {
		if s.board.Value(cell) != 0 {
			continue
		}
		if n := s.board.Fitting(cell).Len(); n < fewest {
			best, fewest = cell, n
		}
	}
	return best
}
