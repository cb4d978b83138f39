package search

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// State is a search after some number of steps. Get one from [Search.Start] or
// UnmarshalBinary. It is not safe for concurrent use.
type State struct {
	search   Search
	isQueens bool
	hasLists bool
	width    int // how many values a frame has to try: 9, or n

	counts   trace.Counts
	sudoku   sudokuBoard
	queens   queensBoard
	rewrites []int64

	// There is a frame for each empty cell, or each row. Those below depth hold
	// a standing guess; the one at depth is open, and makes the next move.
	frames []frame
	tries  []try // width for each frame
	depth  int
	solved bool // the latest step was a solution
	ended  bool

	lastKind             uint8 // an index into kinds
	lastPlace, lastValue uint8
}

// frame is one call of the search. In a set of values, bit v-1 stands for v.
type frame struct {
	place uint8  // the cell, or the row from 0
	value uint8  // the latest guess; 0 until the frame has made one
	tried uint8  // how many guesses it has made
	left  uint32 // the values that fit and are yet to be guessed
}

type try struct {
	step, solutionsBefore int64
	value                 uint8
}

var kinds = [...]trace.Kind{"", trace.Guess, trace.Backtrack, trace.Solution, trace.Exhausted}

const (
	didGuess = iota + 1
	didBacktrack
	didSolve
	didExhaust
)

// Start returns the state before the first step, or the error of Validate.
func (s Search) Start() (*State, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	var state State
	if s.Method == trace.Queens {
		s.Puzzle = sudoku.Grid{}
		state = State{isQueens: true, width: s.N, queens: queensBoard{n: s.N}}
		for row := range s.N {
			state.frames = append(state.frames, frame{place: uint8(row)})
		}
	} else {
		s.N, s.First = 0, false
		state = State{hasLists: s.Method != trace.Recursive, width: 9, sudoku: newSudokuBoard(s.Puzzle)}
		for _, c := range s.emptyCells() {
			state.frames = append(state.frames, frame{place: uint8(c)})
		}
	}
	state.search = s
	state.tries = make([]try, len(state.frames)*state.width)
	state.rewrites = make([]int64, state.width*state.width)
	return &state, nil
}

// Apply makes the first step of moves, and returns how many bytes that took.
// It refuses a move that breaks the rules, or that skips a value which fits.
func (s *State) Apply(moves []byte) (used int, err error) {
	if len(moves) > 1 && moves[0] >= moveCell {
		if !s.choose(sudoku.Cell(moves[0] - moveCell)) {
			return 0, s.refusal()
		}
		moves, used = moves[1:], 1
	}
	if len(moves) == 0 || s.ended {
		return 0, s.refusal()
	}
	move := moves[0]
	if s.depth == len(s.frames) {
		return used + 1, s.applyToFullBoard(move)
	}

	f := &s.frames[s.depth]
	if f.value == 0 {
		if !s.isQueens && s.sudoku.grid[f.place] != 0 {
			return 0, s.refusal()
		}
		f.left = s.fitting(f.place)
	}
	next := uint8(s.width + 1)
	switch {
	case f.left != 0 && move == lowest(f.left):
		next = move
	case f.left != 0, move != s.retreat():
		return 0, s.refusal()
	}
	if !s.hasLists {
		s.counts.Eliminations += int64(next - f.value - 1)
	} else if f.value == 0 {
		s.counts.Eliminations += int64(9 - bits.OnesCount32(f.left))
	}

	s.counts.Steps++
	switch move {
	case moveBacktrack:
		f.value, f.tried = 0, 0
		s.backtrack()
	case moveExhausted:
		s.lastKind, s.ended = didExhaust, true
	default:
		s.tries[s.depth*s.width+int(f.tried)] = try{s.counts.Steps, s.counts.Solutions, move}
		f.value, f.tried, f.left = move, f.tried+1, f.left&(f.left-1)
		s.rewrites[s.put(f)]++
		s.counts.Guesses++
		s.lastKind, s.lastPlace, s.lastValue = didGuess, f.place, move
	}
	return used + 1, nil
}

// retreat returns the only move of an open frame that has nothing left.
func (s *State) retreat() byte {
	if s.depth == 0 {
		return moveExhausted
	}
	return moveBacktrack
}

func (s *State) applyToFullBoard(move byte) error {
	switch {
	case move == moveSolution && !s.solved:
		s.counts.Solutions++
		s.lastKind, s.solved, s.ended = didSolve, true, s.stopsAtSolution()
	case move == moveBacktrack && s.solved:
		s.solved = false
		s.backtrack()
	default:
		return s.refusal()
	}
	s.counts.Steps++
	return nil
}

func (s *State) stopsAtSolution() bool { return !s.isQueens || s.search.First }

// choose sets the cell of the open frame, if the method and the moment allow.
func (s *State) choose(c sudoku.Cell) bool {
	if s.search.Method != trace.BacktrackFewest || s.depth == len(s.frames) || s.frames[s.depth].value != 0 ||
		c >= sudoku.CellCount || s.sudoku.grid[c] != 0 {
		return false
	}
	s.frames[s.depth].place = uint8(c)
	return true
}

func (s *State) refusal() error {
	return fmt.Errorf("step %d is not a move that %s could make", s.counts.Steps+1, s.search.Method)
}

// fitting returns the values that nothing on the board rules out of a cell or row.
func (s *State) fitting(place uint8) uint32 {
	if s.isQueens {
		return s.queens.safe(int(place))
	}
	return uint32(s.sudoku.candidates(sudoku.Cell(place)))
}

// put writes the open frame's guess on the board and opens the next frame. It
// returns the square's place in reading order.
func (s *State) put(f *frame) int {
	s.depth++
	if s.isQueens {
		s.queens.place(int(f.place), f.value)
		return int(f.place)*s.width + int(f.value) - 1
	}
	s.sudoku.place(sudoku.Cell(f.place), sudoku.Digit(f.value))
	return int(f.place)
}

func (s *State) backtrack() {
	s.depth--
	f := &s.frames[s.depth]
	if s.isQueens {
		s.queens.remove(int(f.place))
	} else {
		s.sudoku.remove(sudoku.Cell(f.place))
	}
	s.counts.Backtracks++
	s.lastKind, s.lastPlace, s.lastValue = didBacktrack, f.place, f.value
}

// mark returns a value in a cell or row; the value 0 marks the cell or row alone.
func (s *State) mark(place, value uint8) sudoku.Mark {
	if s.isQueens {
		return sudoku.Mark{Row: int(place) + 1, Col: int(value)}
	}
	return sudoku.Cell(place).Mark(sudoku.Digit(value))
}

// Search returns the search that this is a state of.
func (s *State) Search() Search { return s.search }

// Counts returns the totals so far.
func (s *State) Counts() trace.Counts { return s.counts }

// Depth returns how many guesses are standing.
func (s *State) Depth() int { return s.depth }

// Ended reports whether the search has made its last step.
func (s *State) Ended() bool { return s.ended }

// Grid returns the Sudoku board, with its givens. For queens it is empty.
func (s *State) Grid() sudoku.Grid { return s.sudoku.grid }

// Queens returns the column, from 1, of the queen in each filled row. For
// Sudoku it is nil.
func (s *State) Queens() []int {
	if !s.isQueens {
		return nil
	}
	cols := make([]int, s.depth)
	for row := range cols {
		cols[row] = int(s.queens.cols[row])
	}
	return cols
}

// Rewrites returns how many guesses each square has had, in reading order.
func (s *State) Rewrites() []int64 { return slices.Clone(s.rewrites) }

// Last returns the kind of the latest step that was applied to this value,
// or "" if none was, with the digit or queen that it placed or removed, if any.
func (s *State) Last() (trace.Kind, sudoku.Mark) {
	if s.lastKind == didGuess || s.lastKind == didBacktrack {
		return kinds[s.lastKind], s.mark(s.lastPlace, s.lastValue)
	}
	return kinds[s.lastKind], sudoku.Mark{}
}
