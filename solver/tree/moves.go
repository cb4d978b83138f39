package tree

import (
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Moves is a [Trace] that is short enough to be held in memory.
type Moves struct {
	start, state *search.State
	all, left    []byte
}

// NewMoves returns the trace that some moves make from a search's start.
func NewMoves(start *search.State, moves []byte) *Moves {
	return &Moves{start: start, state: start.Clone(), all: moves, left: moves}
}

// MoveTo goes to the position after a step.
func (m *Moves) MoveTo(step int64) error {
	if step < m.state.Counts().Steps {
		m.state, m.left = m.start.Clone(), m.all
	}
	for m.state.Counts().Steps < step {
		used, err := m.state.Apply(m.left)
		if err != nil {
			return err
		}
		m.left = m.left[used:]
	}
	return nil
}

// Next makes one step.
func (m *Moves) Next() (trace.Scene, error) {
	scene, used, err := m.state.Describe(m.left)
	m.left = m.left[used:]
	return scene, err
}

// State returns the search as it stands.
func (m *Moves) State() *search.State { return m.state }
