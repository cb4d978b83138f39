package search

import "github.com/pencilmark/pencilmark/solver/sudoku"

// Frame is one level of the call stack, and of the search tree.
type Frame struct {
	Square    sudoku.Mark   // the cell; for queens the row, with no column
	Tries     []Try         // every guess made here so far, oldest first
	Remaining sudoku.Digits // for the two list methods, what is left of the cell's list
}

// Try is a guess, with the subtree of the search that follows from it.
type Try struct {
	Guess           sudoku.Mark
	Step            int64 // the step that made the guess
	Undone          int64 // the step that took it back, or 0 if it stands
	SolutionsBefore int64 // how many solutions had been found before it
	Solutions       int64 // how many have been found in its subtree
}

// Stack returns the frames that have made a guess, outermost first. Each one's
// last try stands, except that of a frame which a backtrack has just returned to.
func (s *State) Stack() []Frame {
	stack := make([]Frame, s.entered())
	for depth := range stack {
		f := s.frames[depth]
		stack[depth] = Frame{Square: s.mark(f.place, 0), Tries: make([]Try, f.tried)}
		if s.hasLists {
			stack[depth].Remaining = sudoku.Digits(f.left)
		}
		// A try is taken back on the step before the next is made.
		undone, solutions := int64(0), s.counts.Solutions
		if depth == s.depth {
			undone = s.counts.Steps
			if s.ended {
				undone--
			}
		}
		for i := int(f.tried) - 1; i >= 0; i-- {
			t := s.tries[depth*s.width+i]
			stack[depth].Tries[i] = Try{s.mark(f.place, t.value), t.step, undone, t.solutionsBefore, solutions - t.solutionsBefore}
			undone, solutions = t.step-1, t.solutionsBefore
		}
	}
	return stack
}

// entered returns how many frames have made a guess.
func (s *State) entered() int {
	if s.depth < len(s.frames) && s.frames[s.depth].tried > 0 {
		return s.depth + 1
	}
	return s.depth
}
