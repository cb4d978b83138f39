package search

import "github.com/pencilmark/pencilmark/solver/sudoku"

// sudokuSearch is the three Sudoku searches. Each reports whether it stopped
// before it had tried everything: at a solution, or because the tape did.
type sudokuSearch struct {
	sudokuBoard
	empty []sudoku.Cell // the cells that are not givens, in the method's order
	tape  *tape
}

// recursive tries each digit that fits the first empty cell, and leaves the
// rest of the puzzle to a call of itself.
func (s *sudokuSearch) recursive(empty []sudoku.Cell) bool {
	if len(empty) == 0 {
		s.tape.solution()
		return true
	}
	cell := empty[0]
	for digit := range s.candidates(cell).All() {
		s.place(cell, digit)
		s.tape.guess(uint8(digit))
		if s.tape.stopped || s.recursive(empty[1:]) {
			return true
		}
		s.remove(cell)
		s.tape.backtrack()
	}
	return false
}

// lists does the same without recursion: a stack holds each filled cell with
// what is left of its candidate list.
func (s *sudokuSearch) lists(choose func(depth int) sudoku.Cell) bool {
	type entry struct {
		cell sudoku.Cell
		list sudoku.Digits
	}
	var stack []entry
	for len(stack) < len(s.empty) && !s.tape.stopped {
		cell := choose(len(stack))
		list := s.candidates(cell)
		for list == 0 { // fly back
			top := len(stack) - 1
			if top < 0 {
				return false
			}
			cell, list, stack = stack[top].cell, stack[top].list, stack[:top]
			s.remove(cell)
			s.tape.backtrack()
		}
		digit := list.First()
		s.place(cell, digit)
		s.tape.guess(uint8(digit))
		stack = append(stack, entry{cell, list.Without(digit)})
	}
	s.tape.solution() // a stopped tape drops it
	return true
}

func (s *sudokuSearch) nextInOrder(depth int) sudoku.Cell { return s.empty[depth] }

func (s *sudokuSearch) fewestCandidates(depth int) sudoku.Cell {
	best, fewest := sudoku.Cell(0), 10
	for _, cell := range s.empty {
		if s.grid[cell] != 0 {
			continue
		}
		if n := s.candidates(cell).Len(); n < fewest {
			best, fewest = cell, n
		}
	}
	s.tape.enter(depth, best)
	return best
}
