package chunk

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// finish checks and applies all of a chunk's moves, and returns it in the current version.
func (c *Cursor) finish(data []byte, profile *Profile) (Chunk, error) {
	if c.old {
		data = pack(must(c.state.MarshalBinary()), c.moves)
	}
	summary, rest, err := replay(c.state, profile, c.moves, Steps, true)
	if err != nil {
		return Chunk{}, err
	}
	if len(rest) > 0 {
		return Chunk{}, damaged(fmt.Errorf("a chunk holds more than %d steps, or %d KiB of moves", Steps, chunkBytes>>10))
	}
	summary.Data = data
	return summary, nil
}

// Upgrade returns a chunk of any version in the current one, with the same
// moves, given the count of choices before it. It has no Profile.
func Upgrade(data []byte, choices int64) (Chunk, error) {
	cursor, err := openAfter(data, choices)
	if err != nil {
		return Chunk{}, err
	}
	c, err := cursor.finish(data, new(Profile))
	c.Profile = nil
	return c, err
}

// Chain verifies a whole trace from elsewhere, a chunk at a time.
type Chain struct {
	state   []byte // where the next chunk must begin
	choices int64  // by then
	profile *Profile
}

// NewChain expects the trace of a search, from its start.
func NewChain(s solver.Search) (*Chain, error) {
	state, err := s.Start()
	if err != nil {
		return nil, err
	}
	return &Chain{state: must(state.MarshalBinary()), profile: new(Profile)}, nil
}

// Verify checks that a chunk begins exactly where the one before it ended, and
// that its method could make its moves. It returns it as Record would have.
func (ch *Chain) Verify(data []byte) (Chunk, error) {
	cursor, err := openAfter(data, ch.choices)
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
		ch.state, ch.choices, ch.profile = must(cursor.state.MarshalBinary()), c.Counts.Choices, profile
	}
	return c, err
}
