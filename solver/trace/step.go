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

	// Only a program or a person makes these.
	Rejected Kind = "rejected" // a digit or queen is written where it clashes
	Erased   Kind = "erased"   // a square is emptied that held no guess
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

	// Of a search.
	Forced bool `json:"forced,omitempty"` // a guess that had no alternative, and so is no choice
	Undoes int  `json:"undoes,omitempty"` // how many guesses a write takes back, by replacing them

	// Of a program.
	Line      int    `json:"line,omitempty"`   // of its source
	CallDepth int    `json:"calls,omitempty"`  // how many of its calls were open
	Output    string `json:"output,omitempty"` // what it printed since the step before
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
