package chunk

import (
	"context"
	"iter"

	"github.com/pencilmark/pencilmark/solver"
)

// Record runs a search and yields its trace. It ends at the search's end, after
// exactly maxSteps, or with the chunk in hand when ctx ends. A valid search
// always yields a chunk; one that Validate refuses yields none.
func Record(ctx context.Context, s solver.Search, maxSteps int64) iter.Seq[Chunk] {
	return func(yield func(Chunk) bool) {
		state, err := s.Start()
		if err != nil {
			return
		}
		var profile Profile
		for moves := range s.Moves(ctx, chunkSteps) {
			before := must(state.MarshalBinary())
			c, rest, err := replay(state, &profile, moves, maxSteps-state.Counts().Steps)
			if err != nil {
				panic(err) // the search and its state disagree, whatever the input
			}
			c.Data = pack(before, moves[:len(moves)-len(rest)])
			if !yield(c) || c.Counts.Steps >= maxSteps {
				return
			}
		}
	}
}

// Summarise runs the same search as Record and keeps only how it stands at the
// end: its totals, its board, and whether it finished.
func Summarise(ctx context.Context, s solver.Search, maxSteps int64) (counts solver.Counts, grid solver.Grid, ended bool) {
	state, err := s.Start()
	if err != nil {
		return counts, grid, false
	}
	left := maxSteps
	for moves := range s.Moves(ctx, chunkSteps) {
		for ; left > 0 && len(moves) > 0; left-- {
			moves = moves[must(state.Apply(moves)):]
		}
		if left <= 0 {
			break
		}
	}
	return state.Counts(), state.Grid(), state.Ended()
}
