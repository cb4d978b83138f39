package chunk

import (
	"context"
	"iter"

	"github.com/pencilmark/pencilmark/solver"
)

// Record runs a search and yields its trace. It ends at the search's end, after
// exactly maxSteps, or with the moves in hand when ctx ends. A valid search
// always yields a chunk; one that Validate refuses yields none.
func Record(ctx context.Context, s solver.Search, maxSteps int64) iter.Seq[Chunk] {
	return func(yield func(Chunk) bool) {
		state, err := s.Start()
		if err != nil {
			return
		}
		packer := NewPacker(state, maxSteps)
		for moves := range s.Moves(ctx, Steps) {
			// No input can make a search write what is no move.
			for _, c := range must(packer.Pack(moves)) {
				if !yield(c) {
					return
				}
			}
			if packer.Full() {
				return
			}
		}
	}
}

// Packer makes chunks of moves from any source, such as a program's trace.Writer.
type Packer struct {
	state    *solver.SearchState
	profile  Profile
	maxSteps int64
}

// NewPacker returns a packer that takes a state from its start through at most maxSteps.
func NewPacker(start *solver.SearchState, maxSteps int64) *Packer {
	return &Packer{state: start, maxSteps: maxSteps}
}

// Full reports whether the trace has reached its limit of steps.
func (p *Packer) Full() bool { return p.state.Counts().Steps >= p.maxSteps }

// Pack returns a batch of whole steps as one chunk, or as more if it is large.
// Batches of [Steps] steps pack best. It drops the steps beyond the limit.
func (p *Packer) Pack(moves []byte) (chunks []Chunk, err error) {
	for len(chunks) == 0 || len(moves) > 0 && !p.Full() {
		before := must(p.state.MarshalBinary())
		c, rest, err := replay(p.state, &p.profile, moves, p.maxSteps-p.state.Counts().Steps, false)
		if err != nil {
			return chunks, err
		}
		c.Data = pack(before, moves[:len(moves)-len(rest)])
		chunks, moves = append(chunks, c), rest
	}
	return chunks, nil
}
