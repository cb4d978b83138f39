package chunk

import (
	"math"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
)

// Chunk is a stretch of a trace, with a summary by which a jump can tell,
// without opening it, whether its target lies inside.
type Chunk struct {
	Start              int64         // how many steps come before it
	Counts             solver.Counts // the totals at its end
	MinDepth, MaxDepth int           // over the positions after each of its steps
	Touched            [2]int64      // the variables that it changes: see [Bit]
	Ended              bool          // the search finished here
	Grid               solver.Grid   // the board at its end; empty for queens
	Profile            *Profile      // of the whole run up to its end
	Data               []byte
}

// Bit returns a variable's bit of Chunk.Touched. A word holds 63, so that
// neither is ever negative.
func Bit(v problem.Variable) [2]int64 {
	var mask [2]int64
	mask[v/63] = 1 << (v % 63)
	return mask
}

// replay applies as many moves as one chunk holds, up to a limit of steps, and
// adds their depths to the profile. It returns their summary, without Data, and
// the moves that are left. If told to, it checks each move first.
func replay(state *solver.SearchState, profile *Profile, moves []byte, steps int64, check bool) (Chunk, []byte, error) {
	c := Chunk{Start: state.Counts().Steps, MinDepth: math.MaxInt}
	board, rewrites := *state.Board(), state.Rewrites()
	beyond := max(len(moves)-chunkBytes, 0) // no step starts in so many last bytes
	for steps = min(steps, Steps); steps > 0 && len(moves) > beyond; {
		low, high := math.MaxInt, 0
		done, room := int64(0), min(steps, profile.room())
		for ; done < room && len(moves) > beyond; done++ {
			if check {
				if err := state.Check(moves); err != nil {
					return Chunk{}, nil, damaged(err)
				}
			}
			used, err := state.Apply(moves)
			if err != nil {
				return Chunk{}, nil, damaged(err)
			}
			moves = moves[used:]
			low, high = min(low, state.Depth()), max(high, state.Depth())
		}
		profile.add(done, Depths{uint8(low), uint8(high)})
		c.MinDepth, c.MaxDepth = min(c.MinDepth, low), max(c.MaxDepth, high)
		steps -= done
	}
	c.Counts, c.Ended, c.Grid, c.Profile = state.Counts(), state.Ended(), state.Grid(), profile.clone()
	if c.Counts.Steps == c.Start {
		c.MinDepth, c.MaxDepth = state.Depth(), state.Depth()
	}
	c.Touched = touched(state, &board, rewrites)
	return c, moves, nil
}

// touched returns the variables that have been written in, or have lost their
// value, since a state had an earlier board and counts of rewrites.
func touched(state *solver.SearchState, board *problem.Board, rewrites []int64) (mask [2]int64) {
	squaresEach := len(rewrites) / state.Rules().Variables
	for square, n := range state.Rewrites() {
		v := problem.Variable(square / squaresEach)
		if n != rewrites[square] || board.Value(v) != state.Board().Value(v) {
			bit := Bit(v)
			mask = [2]int64{mask[0] | bit[0], mask[1] | bit[1]}
		}
	}
	return mask
}
