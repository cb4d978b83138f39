package chunk

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Cursor moves forward through one chunk. It is not safe for concurrent use.
type Cursor struct {
	state *solver.SearchState
	moves []byte // those not yet applied
	old   bool   // the chunk is of version 1
	err   error
}

// Open returns a cursor at the position before a chunk's first step. It is safe
// on any bytes; a move that makes no sense is reported when the cursor gets there.
func Open(data []byte) (*Cursor, error) { return openAfter(data, 0) }

// openAfter is given the count of choices before the chunk, in case it is of version 1.
func openAfter(data []byte, choices int64) (*Cursor, error) {
	state, moves, err := unpack(data)
	if err != nil {
		return nil, err
	}
	c := &Cursor{state: new(solver.SearchState), moves: moves, old: data[len(magic)] == 1}
	if c.old {
		c.state, err = search.ReadVersion1(state, choices)
	} else {
		err = c.state.UnmarshalBinary(state)
	}
	if err != nil {
		return nil, damaged(err)
	}
	return c, nil
}

// State returns the search at the cursor. It changes as the cursor moves.
func (c *Cursor) State() *solver.SearchState { return c.state }

// Err returns the damage that stopped the cursor, if any did.
func (c *Cursor) Err() error { return c.err }

// AtEnd reports whether the chunk has no more steps to give.
func (c *Cursor) AtEnd() bool { return len(c.moves) == 0 }

// StepNumber counts within the whole run. It is not an offset, and the name
// tells go vet that Seek is not meant to be that of an io.Seeker.
type StepNumber = int64

// Seek moves forward to the position after a step.
func (c *Cursor) Seek(step StepNumber) error {
	at := c.state.Counts().Steps
	if step < at {
		return fmt.Errorf("step %d is behind the cursor, which is at step %d", step, at)
	}
	for at < step && c.advance() {
		at++
	}
	if c.err == nil && at < step {
		return fmt.Errorf("step %d is beyond this chunk, which ends at step %d", step, at)
	}
	return c.err
}

// Next makes one step and returns it. It reports false at the end of the chunk,
// and at damage.
func (c *Cursor) Next() (solver.Step, bool) {
	if len(c.moves) == 0 {
		return solver.Step{}, false
	}
	step, used, err := c.state.Step(c.moves)
	return step, c.consume(used, err)
}

// NextScene is Next without the sentence, and with what a sentence is made from.
func (c *Cursor) NextScene() (trace.Scene, bool) {
	scene, used, err := c.state.Describe(c.moves)
	return scene, c.consume(used, err)
}

// Until makes steps, without explaining them, and stops after the first that
// meets the condition. It reports false at the end of the chunk, and at damage.
func (c *Cursor) Until(met Condition) bool {
	for c.advance() {
		if met(c.state) {
			return true
		}
	}
	return false
}

func (c *Cursor) advance() bool { return len(c.moves) > 0 && c.consume(c.state.Apply(c.moves)) }

func (c *Cursor) consume(used int, err error) bool {
	if err != nil {
		c.moves, c.err = nil, damaged(err)
		return false
	}
	c.moves = c.moves[used:]
	return true
}

// Condition is a test of the state just after a step.
type Condition func(*solver.SearchState) bool

// DepthBelow is met when fewer than depth guesses are standing.
func DepthBelow(depth int) Condition {
	return func(s *solver.SearchState) bool { return s.Depth() < depth }
}

// OfKind is met by a step of one kind, such as a backtrack or a solution.
func OfKind(kind solver.Kind) Condition {
	return func(s *solver.SearchState) bool {
		last, _ := s.Last()
		return last == kind
	}
}

// Changes is met by a step that writes in or clears a variable.
func Changes(v problem.Variable) Condition {
	return func(s *solver.SearchState) bool {
		_, changed := s.Last()
		return changed.Row != 0 && s.Rules().Option(changed).Variable == v
	}
}
