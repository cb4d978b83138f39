package search

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// storedMethods numbers the methods for storage.
var storedMethods = []trace.Method{trace.Recursive, trace.BacktrackLists, trace.BacktrackFewest, trace.Queens}

// maxCount is beyond any real run, and leaves room to add counts together.
const maxCount = 1 << 50

// MarshalBinary writes the state as unsigned varints, in this order:
//
//   - the method: 0 backtrack, 1 backtrack-lists, 2 backtrack-fewest, 3 queens;
//   - for queens n and first (0 or 1), otherwise the puzzle's 81 digits;
//   - for backtrack-fewest, the cell last entered at each depth;
//   - steps, eliminations, solutions, depth, then 1 if the latest step was a
//     solution, 2 if it was exhausted, and otherwise 0;
//   - each square's rewrites;
//   - for each frame up to the open one, its number of tries, and for each try
//     its step and the solutions before it, both less those of the try before.
//
// The rest follows from these: a frame guesses the values that fit, in order.
func (s *State) MarshalBinary() ([]byte, error) {
	data := make([]byte, 0, 1024)
	put := func(numbers ...int64) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	put(int64(slices.Index(storedMethods, s.search.Method)))
	if s.isQueens {
		put(int64(s.search.N), flag(s.search.First))
	} else {
		for _, d := range s.search.Puzzle {
			put(int64(d))
		}
	}
	if s.search.Method == trace.BacktrackFewest {
		for _, f := range s.frames {
			put(int64(f.place))
		}
	}
	put(s.counts.Steps, s.counts.Eliminations, s.counts.Solutions, int64(s.depth), flag(s.solved)+2*flag(s.ended && !s.solved))
	put(s.rewrites...)
	var before try
	for depth, f := range s.frames[:min(s.depth+1, len(s.frames))] {
		put(int64(f.tried))
		for _, t := range s.tries[depth*s.width:][:f.tried] {
			put(t.step-before.step, t.solutionsBefore-before.solutionsBefore)
			before = t
		}
	}
	return data, nil
}

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

// UnmarshalBinary reads what MarshalBinary writes. It is safe on any bytes, and
// leaves the state as it was if they are not a state.
func (s *State) UnmarshalBinary(data []byte) error {
	in := &numbers{data: data}
	state, err := readSearch(in).Start()
	if err != nil {
		return fmt.Errorf("the state's search is not valid: %w", err)
	}
	if !state.readProgress(in) || in.bad || len(in.data) > 0 {
		return errors.New("the state is not one that a search could reach")
	}
	*s = *state
	return nil
}

// numbers reads varints. Past a fault it gives 0, so one check at the end serves.
type numbers struct {
	data []byte
	bad  bool
}

func (in *numbers) upTo(limit int64) int64 {
	n, size := binary.Uvarint(in.data)
	if in.bad = in.bad || size <= 0 || n > uint64(limit); in.bad {
		return 0
	}
	in.data = in.data[size:]
	return int64(n)
}

func readSearch(in *numbers) Search {
	s := Search{Method: storedMethods[in.upTo(int64(len(storedMethods)-1))]}
	if s.Method == trace.Queens {
		s.N, s.First = int(in.upTo(MaxN)), in.upTo(1) == 1
		return s
	}
	for c := range s.Puzzle {
		s.Puzzle[c] = sudoku.Digit(in.upTo(9))
	}
	return s
}

// readProgress moves a state from its start to where the numbers say, and
// reports whether they agree with the rules and with each other.
func (s *State) readProgress(in *numbers) bool {
	if s.search.Method == trace.BacktrackFewest {
		for i := range s.frames {
			s.frames[i].place = uint8(in.upTo(int64(sudoku.CellCount - 1)))
		}
	}
	c := &s.counts
	c.Steps, c.Eliminations, c.Solutions = in.upTo(maxCount), in.upTo(maxCount), in.upTo(maxCount)
	depth, latest := int(in.upTo(int64(len(s.frames)))), in.upTo(2)
	s.solved = latest == 1
	exhausted := latest == 2
	s.ended = exhausted || s.solved && s.stopsAtSolution()
	for i := range s.rewrites {
		s.rewrites[i] = in.upTo(maxCount)
		c.Guesses += s.rewrites[i]
	}
	c.Backtracks = c.Guesses - int64(depth)

	var before try
	for d := range min(depth+1, len(s.frames)) {
		f := &s.frames[d]
		f.left = s.fitting(f.place)
		f.tried = uint8(in.upTo(int64(bits.OnesCount32(f.left))))
		if d < depth && f.tried == 0 || f.tried > 0 && s.sudoku.grid[f.place] != 0 {
			return false
		}
		for i := range int(f.tried) {
			f.value, f.left = lowest(f.left), f.left&(f.left-1)
			t := try{before.step + in.upTo(c.Steps-before.step), before.solutionsBefore + in.upTo(c.Solutions-before.solutionsBefore), f.value}
			if t.step == before.step {
				return false
			}
			s.tries[d*s.width+i], before = t, t
		}
		if d < depth {
			s.put(f)
		}
	}
	full := depth == len(s.frames)
	switch {
	case s.solved && (!full || c.Solutions == 0),
		exhausted && (full || depth > 0 || s.frames[0].left != 0),
		s.stopsAtSolution() && c.Solutions != flag(s.solved):
		return false
	}
	return c.Backtracks >= 0 && c.Steps == c.Guesses+c.Backtracks+c.Solutions+flag(exhausted)
}
