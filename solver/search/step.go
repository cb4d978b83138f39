package search

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// scene is the open frame as a move found it: what the move's sentence is about.
type scene struct {
	*trace.Step
	square    sudoku.Mark // the frame's cell or row
	previous  sudoku.Mark // its latest guess, if it is resumed
	resumed   bool        // the frame had made a guess before
	fitting   uint32      // the values that the board allowed it
	remaining uint32      // those still to be guessed after this move
	solutions int64
}

// Step is Apply for a reader: it also returns the step, with its evidence and
// its sentence. The evidence is about the board as it was before the step.
func (s *State) Step(moves []byte) (step trace.Step, used int, err error) {
	depth, grid := s.depth, s.sudoku.grid
	var before frame
	if depth < len(s.frames) {
		before = s.frames[depth]
	}
	queens := s.Queens()
	if used, err = s.Apply(moves); err != nil {
		return trace.Step{}, 0, err
	}

	kind, changed := s.Last()
	step = trace.Step{N: s.counts.Steps, Kind: kind}
	switch kind {
	case trace.Guess:
		step.Place = []sudoku.Mark{changed}
	case trace.Backtrack:
		step.Remove = []sudoku.Mark{changed}
	}
	if depth == len(s.frames) {
		step.Text = s.fullBoardText(step)
		return step, used, nil
	}

	f := s.frames[depth]
	sc := scene{
		Step: &step, square: s.mark(f.place, 0), previous: s.mark(f.place, before.value),
		resumed: before.value != 0, remaining: f.left, solutions: s.counts.Solutions,
	}
	// One try at a time rejects those up to the guess; a list, all at once.
	from, to := int(before.value)+1, s.width
	if s.hasLists && sc.resumed {
		to = 0
	} else if !s.hasLists && kind == trace.Guess {
		to = int(f.value)
	}
	for value := from; value <= to; value++ {
		tried := s.mark(f.place, uint8(value))
		var by sudoku.Mark
		var rejected bool
		if s.isQueens {
			by, rejected = attacker(queens, tried)
		} else {
			by, rejected = clash(&grid, tried)
		}
		if rejected {
			step.Eliminate = append(step.Eliminate, tried)
			step.Evidence.Sights = append(step.Evidence.Sights, trace.Sight{From: by, To: tried})
		} else {
			sc.fitting |= 1 << (value - 1)
		}
	}
	if kind != trace.Guess && (kind == trace.Backtrack || sc.solutions == 0) {
		step.Evidence.Groups = []trace.Group{{Role: trace.Contradiction, Marks: s.squares(f.place)}}
	}
	if s.isQueens {
		step.Text = sc.queensText(s.width)
		return step, used, nil
	}
	var passed []sudoku.Mark
	if kind == trace.Backtrack && s.search.Method == trace.BacktrackLists {
		if passed = givensBetween(&grid, sc.square.Cell(), changed.Cell()); passed != nil {
			step.Evidence.Groups = append(step.Evidence.Groups, trace.Group{Role: trace.Pattern, Marks: passed})
		}
	}
	step.Text = sc.sudokuText(s.search.Method, passed)
	return step, used, nil
}

// squares returns a frame's cell, or every square of its row.
func (s *State) squares(place uint8) []sudoku.Mark {
	if !s.isQueens {
		return []sudoku.Mark{s.mark(place, 0)}
	}
	row := make([]sudoku.Mark, s.width)
	for i := range row {
		row[i] = s.mark(place, uint8(i+1))
	}
	return row
}

// clash finds the same digit in the try's row, else its column, else its box.
func clash(grid *sudoku.Grid, tried sudoku.Mark) (sudoku.Mark, bool) {
	for _, h := range tried.Cell().Houses() {
		if c, ok := sudoku.Holder(grid, h, tried.Digit); ok {
			return c.Mark(tried.Digit), true
		}
	}
	return sudoku.Mark{}, false
}

// attacker finds the topmost queen that shares a column or diagonal with a square below.
func attacker(queens []int, square sudoku.Mark) (sudoku.Mark, bool) {
	for i, col := range queens {
		if down, across := square.Row-(i+1), square.Col-col; across == 0 || across == down || across == -down {
			return sudoku.Mark{Row: i + 1, Col: col}, true
		}
	}
	return sudoku.Mark{}, false
}

// givensBetween returns what a fly-back passes on its way up the columns.
func givensBetween(grid *sudoku.Grid, from, to sudoku.Cell) []sudoku.Mark {
	var passed []sudoku.Mark
	for i := transposed(from) - 1; i > transposed(to); i-- {
		c := transposed(i)
		passed = append(passed, c.Mark(grid[c]))
	}
	return passed
}
