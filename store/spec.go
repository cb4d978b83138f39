package store

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Spec is everything that decides a run's steps.
type Spec struct {
	Method     solver.Method
	Start      solver.Position // zero for queens
	Techniques []string        // the only ones allowed; empty for all
	Path       solver.Path     // short, or empty for the simplest
	N          int             // queens: the board's size
	First      bool            // queens: stop at the first solution
}

// Search returns the spec as a search. Digits already entered stay, like givens.
func (s Spec) Search() solver.Search {
	return solver.Search{Method: s.Method, Puzzle: s.Start.Grid, N: s.N, First: s.First}
}

// Problem returns what the run works on: a Sudoku, or queens.
func (s Spec) Problem() solver.Problem { return s.Search().Problem() }

// key is the same for two specs exactly when they give the same run.
func (s Spec) key() string {
	text := fmt.Appendln(nil, s.Method, s.Start.Givens, s.Start.Grid, encodeCandidates(s.Start.Candidates), slices.Sorted(slices.Values(s.Techniques)), s.N, s.First)
	text = append(text, s.Path...)
	return fmt.Sprintf("%.16x", sha256.Sum256(text))
}
