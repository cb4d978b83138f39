// Package experiment runs several methods on many puzzles, and keeps only what
// each run cost: its counts and its time.
package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
)

// The limits of one experiment.
const (
	MaxMethods = 8
	MaxPuzzles = 1000
)

// What a page or a cell may ask for.
const (
	DefaultMaxSteps = 10_000_000
	MostMaxSteps    = 200_000_000
	MaxSeed         = math.MaxInt64
)

// DefaultMethods returns four that take either problem, from the plainest to the cleverest.
func DefaultMethods() []solver.Method {
	return []solver.Method{solver.Workbench, "search:fewest", "search:fewest:singles", solver.ExactCover}
}

// Plan is everything that decides an experiment's counts. Exactly one of Puzzles, Level and N is set.
type Plan struct {
	Methods  []solver.Method `json:"methods"`
	MaxSteps int64           `json:"maxSteps"` // of each run

	Puzzles []solver.Grid `json:"puzzles,omitempty"`

	Level solver.Level `json:"level,omitempty"` // of puzzles to generate
	Count int          `json:"count,omitempty"`
	Size  int          `json:"size,omitempty"` // 0 for 9
	Seed  uint64       `json:"seed,omitempty"`

	N int `json:"n,omitempty"` // queens, on every board from 1 to this, finding all solutions
}

// IsQueens reports whether the plan's puzzles are boards of queens.
func (p Plan) IsQueens() bool { return p.N != 0 }

// Len returns the number of puzzles.
func (p Plan) Len() int { return cmp.Or(p.N, len(p.Puzzles), p.Count) }

// ErrTooManyPuzzles names the limit.
var ErrTooManyPuzzles = errors.New("an experiment is limited to 1,000 puzzles: give it fewer")

// Validate says why the plan cannot be run, or returns nil.
func (p Plan) Validate() error {
	if err := CheckMethods(p.Methods, p.IsQueens()); err != nil {
		return err
	}
	generated := p.Level != "" || p.Count != 0
	switch {
	case p.MaxSteps < 1:
		return errors.New("the step limit must be at least 1")
	case p.IsQueens() && (generated || len(p.Puzzles) > 0), generated && len(p.Puzzles) > 0:
		return errors.New("an experiment takes its own puzzles, or a level to generate, or a number of queens: give only one")
	case p.IsQueens():
		return problem.Queens(p.N).Validate()
	case p.Len() < 1:
		return errors.New("an experiment needs at least one puzzle")
	case p.Len() > MaxPuzzles:
		return ErrTooManyPuzzles
	case generated:
		return solver.GenerateOptions{Size: p.Size, Level: p.Level}.Validate()
	}
	for i, puzzle := range p.Puzzles {
		if err := puzzle.Validate(); err != nil {
			return fmt.Errorf("in puzzle %d, %w", i+1, err)
		}
	}
	return nil
}

// CheckMethods says why some methods cannot be compared on queens, or on Sudoku.
func CheckMethods(methods []solver.Method, queens bool) error {
	if len(methods) == 0 {
		return errors.New("an experiment needs at least one method")
	}
	if len(methods) > MaxMethods {
		return fmt.Errorf("an experiment is limited to %d methods, and this has %d", MaxMethods, len(methods))
	}
	for i, method := range methods {
		switch info := method.Info(); {
		case info.Watched || !info.Sudoku && !info.Queens:
			return fmt.Errorf("there is no method %.40q that can be run", method)
		case queens && !info.Queens:
			return fmt.Errorf("the method %s does not place queens: choose queens, search or exact-cover", method)
		case !queens && !info.Sudoku:
			return fmt.Errorf("the method %s does not solve a Sudoku: it needs a number of queens", method)
		case slices.Contains(methods[:i], method):
			return fmt.Errorf("the method %s is given twice", method)
		}
	}
	return nil
}

// ParseMethods reads methods' names, and keeps each method once.
func ParseMethods(names []string) ([]solver.Method, error) {
	var methods []solver.Method
	for _, name := range names {
		method, err := solver.ParseMethod(name)
		if err != nil {
			return nil, err
		}
		if name != "" && !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	return methods, nil
}

// ReadPuzzles reads puzzles in any format, and fails at the first bad one. Of a
// position it keeps the digits and not the pencil marks, so every method starts level.
func ReadPuzzles(text io.Reader) ([]solver.Grid, error) {
	var puzzles []solver.Grid
	for entry, err := range solver.Read(text) {
		if err != nil {
			return nil, err
		}
		if len(puzzles) == MaxPuzzles {
			return nil, ErrTooManyPuzzles
		}
		puzzles = append(puzzles, entry.Position.Grid)
	}
	return puzzles, nil
}
