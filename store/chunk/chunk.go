package chunk

import (
	"math"

	"github.com/pencilmark/pencilmark/solver"
)

// Chunk is a stretch of a trace, with a summary by which a jump can tell,
// without opening it, whether its target lies inside.
type Chunk struct {
	Start              int64         // how many steps come before it
	Counts             solver.Counts // the totals at its end
	MinDepth, MaxDepth int           // over the positions after each of its steps
	Touched            [2]int64      // the cells, or queens' rows, that it changes: see [Bit]
	Ended              bool          // the search finished here
	Grid               solver.Grid   // the board at its end; empty for queens
	Profile            *Profile      // of the whole run up to its end
	Data               []byte
}

// Bit returns the bit of Chunk.Touched for a cell, 0 to 80, or for a row of
// queens, from 0. A word holds 63, so that neither is ever negative.
func Bit(place int) [2]int64 {
	var mask [2]int64
	mask[place/63] = 1 << (place % 63)
	return mask
}

// replay applies moves, up to a limit of steps, and adds their depths to the
// profile. It returns their summary, without Data, and the moves that are left.
func replay(state *solver.SearchState, profile *Profile, moves []byte, steps int64) (Chunk, []byte, error) {
	c := Chunk{Start: state.Counts().Steps, MinDepth: math.MaxInt}
	stack, rewrites := state.Stack()[:state.Depth()], state.Rewrites()
	startDepth := state.Depth()
	for steps > 0 && len(moves) > 0 {
		low, high := math.MaxInt, 0
		done, room := int64(0), min(steps, profile.room())
		for ; done < room && len(moves) > 0; done++ {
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
		c.MinDepth, c.MaxDepth = startDepth, startDepth
	}

	// A square changed if it had a guess, or lost the one that stood there at the start.
	search := state.Search()
	touch := func(place int) {
		bit := Bit(place)
		c.Touched = [2]int64{c.Touched[0] | bit[0], c.Touched[1] | bit[1]}
	}
	for square, n := range state.Rewrites() {
		if n != rewrites[square] {
			touch(square / max(search.N, 1))
		}
	}
	for _, frame := range stack[min(c.MinDepth, startDepth):] {
		touch(placeOf(search, frame.Square))
	}
	return c, moves, nil
}

// placeOf returns a mark's cell or, for queens, its row from 0.
func placeOf(search solver.Search, m solver.Mark) int {
	if search.Method == solver.Queens {
		return m.Row - 1
	}
	return int(m.Cell())
}
