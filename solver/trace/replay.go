package trace

import "github.com/pencilmark/pencilmark/solver/sudoku"

// Replay follows the steps of a reasoned trace and keeps the position that
// they lead to. It only applies steps; it never solves. Set its Position to the
// start, and Apply each step in turn.
type Replay struct {
	Position sudoku.Position
	standing []standingGuess
}

type standingGuess struct {
	guess  sudoku.Mark
	before sudoku.Position
}

// Apply makes a step's move. A backtrack returns to the position before the
// latest guess, and only then makes its eliminations.
func (r *Replay) Apply(s Step) {
	switch last := len(r.standing) - 1; {
	case s.Kind == Guess && len(s.Place) > 0:
		r.standing = append(r.standing, standingGuess{s.Place[0], r.Position})
	case s.Kind == Backtrack && last >= 0:
		r.Position = r.standing[last].before
		r.standing = r.standing[:last]
	}
	for _, m := range s.Eliminate {
		r.Position.Eliminate(m.Cell(), m.Digit)
	}
	for _, m := range s.Place {
		r.Position.Place(m.Cell(), m.Digit)
	}
}

// Guesses returns the guesses still standing, oldest first.
func (r *Replay) Guesses() []sudoku.Mark {
	guesses := make([]sudoku.Mark, len(r.standing))
	for i, s := range r.standing {
		guesses[i] = s.guess
	}
	return guesses
}
