package exercise

// Try is one thing that a reader did at a question: a move, or reading a hint.
type Try struct {
	Answered bool // false for a hint
	Move     Move // zero for a hint, and where the move was not kept
	Right    bool
	Hints    int // the highest grade on show
}

// Score sums up a reader's tries at a question, as far as the first right move.
// Whatever follows that move is done knowing the answer.
type Score struct {
	Finished bool // a right move was made, perhaps after being shown
	Wrong    int  // how many wrong moves were made
	Hints    int  // the highest grade read
}

// After returns the score with one more try.
func (s Score) After(t Try) Score {
	if s.Finished {
		return s
	}
	s.Finished, s.Hints = t.Right, max(s.Hints, t.Hints)
	if t.Answered && !t.Right {
		s.Wrong++
	}
	return s
}

// Shown reports whether the reader was given the answer, which is the last hint.
func (s Score) Shown() bool { return s.Hints == Grades }

// Right reports whether the reader found an answer.
func (s Score) Right() bool { return s.Finished && !s.Shown() }

// Missed reports whether the reader made a wrong move, or was given the answer.
func (s Score) Missed() bool { return s.Wrong > 0 || s.Shown() }

// Tried reports whether the reader did anything.
func (s Score) Tried() bool { return s != Score{} }
