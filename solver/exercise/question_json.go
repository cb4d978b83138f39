package exercise

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// savedQuestion is a question as databases hold it, so its fields must stay readable.
type savedQuestion struct {
	Givens     solver.Grid   `json:"givens"`
	Grid       solver.Grid   `json:"grid"`
	Candidates []string      `json:"candidates"` // each cell's, such as "128"
	Marks      bool          `json:"marks,omitempty"`
	Queens     int           `json:"queens,omitempty"`
	Columns    []int         `json:"columns,omitempty"`
	Inferred   []solver.Mark `json:"inferred,omitempty"`
	Guesses    []solver.Mark `json:"guesses,omitempty"`
	Answers    []solver.Step `json:"answers"`
	Technique  string        `json:"technique,omitempty"`
	Method     solver.Method `json:"method,omitempty"`
	Last       solver.Step   `json:"last"`
}

// MarshalJSON writes all that is needed to show the question and to judge it.
func (q Question) MarshalJSON() ([]byte, error) {
	saved := savedQuestion{
		Givens: q.Position.Givens, Grid: q.Position.Grid, Marks: q.Marks,
		Queens: q.Queens, Columns: q.Columns, Inferred: q.Inferred, Guesses: q.Guesses,
		Answers: q.Answers, Technique: q.Technique, Method: q.Method, Last: q.Last,
	}
	for _, digits := range q.Position.Candidates {
		saved.Candidates = append(saved.Candidates, digits.String())
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (q *Question) UnmarshalJSON(data []byte) error {
	var saved savedQuestion
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	p := solver.Position{Givens: saved.Givens, Grid: saved.Grid}
	if len(saved.Answers) == 0 || len(saved.Candidates) != len(p.Candidates) {
		return errors.New("a saved question lacks its answers or its candidates")
	}
	for cell, digits := range saved.Candidates {
		for _, d := range digits {
			if d < '1' || d > '9' {
				return fmt.Errorf("a saved question has the candidate %q", d)
			}
			p.Candidates[cell] = p.Candidates[cell].With(solver.Digit(d - '0'))
		}
	}
	*q = Question{
		Scene: Scene{
			Position: p, Marks: saved.Marks, Guesses: saved.Guesses,
			Queens: saved.Queens, Columns: saved.Columns, Inferred: saved.Inferred,
		},
		Answers: saved.Answers, Technique: saved.Technique, Method: saved.Method, Last: saved.Last,
	}
	return nil
}
