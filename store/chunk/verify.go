package chunk

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

func (c *Cursor) finish(data []byte, profile *Profile) (Chunk, error) {
	summary, rest, err := replay(&c.state, profile, c.moves, chunkSteps)
	if err != nil {
		return Chunk{}, err
	}
	if len(rest) > 0 {
		return Chunk{}, damaged(fmt.Errorf("a chunk holds more than %d steps", chunkSteps))
	}
	summary.Data = data
	return summary, nil
}

// Chain verifies a whole trace from elsewhere, a chunk at a time.
type Chain struct {
	state   []byte // where the next chunk must begin
	profile *Profile
}

// NewChain expects the trace of a search, from its start.
func NewChain(s solver.Search) (*Chain, error) {
	state, err := s.Start()
	if err != nil {
		return nil, err
	}
	return &Chain{must(state.MarshalBinary()), new(Profile)}, nil
}

// Verify checks that a chunk begins exactly where the one before it ended, and
// returns it as Record would have.
func (ch *Chain) Verify(data []byte) (Chunk, error) {
	cursor, err := Open(data)
	if err != nil {
		return Chunk{}, err
	}
	if !bytes.Equal(must(cursor.state.MarshalBinary()), ch.state) {
		return Chunk{}, damaged(fmt.Errorf("a chunk does not carry on from step %d of this search", ch.profile.Steps))
	}
	if len(cursor.moves) == 0 && ch.profile.Steps > 0 {
		return Chunk{}, damaged(errors.New("a chunk holds no steps"))
	}
	profile := ch.profile.clone()
	c, err := cursor.finish(data, profile)
	if err == nil {
		ch.state, ch.profile = must(cursor.state.MarshalBinary()), profile
	}
	return c, err
}
