// Package trace defines a step: the one thing that every method makes and
// every replay reads. Steps are stored and served as this JSON, so a field may
// be added but never renamed or dropped.
package trace

import (
	"encoding/json"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Kind says what a step does.
type Kind string

// The kinds of step.
const (
	Deduction Kind = "deduction" // a technique places digits or eliminates candidates
	Guess     Kind = "guess"     // one digit or queen is placed on trial
	Backtrack Kind = "backtrack" // the latest guess, and all placed since, is taken back
	Solution  Kind = "solution"  // the board is complete
	Stuck     Kind = "stuck"     // last step: the method has no move
	Exhausted Kind = "exhausted" // last step: nothing is left to try
)

// Step is one move, with the reason for it.
type Step struct {
	N         int64         `json:"n"` // from 1; position 0 is the start
	Kind      Kind          `json:"kind"`
	Technique string        `json:"technique,omitempty"`
	Place     []sudoku.Mark `json:"place"`
	Remove    []sudoku.Mark `json:"remove"` // on a backtrack, the guess comes first
	Eliminate []sudoku.Mark `json:"eliminate"`
	Text      string        `json:"text"`
	Rating    float64       `json:"rating,omitempty"` // of a deduction, on Sudoku Explainer's scale
	Evidence  Evidence      `json:"evidence,omitzero"`
}

// MarshalJSON writes the three lists of marks as arrays even when they are nil.
func (s Step) MarshalJSON() ([]byte, error) {
	for _, marks := range []*[]sudoku.Mark{&s.Place, &s.Remove, &s.Eliminate} {
		if *marks == nil {
			*marks = []sudoku.Mark{}
		}
	}
	type fields Step
	return json.Marshal(fields(s))
}
