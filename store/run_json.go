package store

import (
	"encoding/json"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
)

// MarshalJSON writes a run as the API and "explain --json" give it.
func (r Run) MarshalJSON() ([]byte, error) {
	out := struct {
		ID           string        `json:"id,omitempty"`
		Kind         string        `json:"kind"`
		Title        string        `json:"title,omitempty"`
		Method       solver.Method `json:"method"`
		Puzzle       string        `json:"puzzle,omitempty"`
		N            int           `json:"n,omitempty"`
		First        *bool         `json:"first,omitempty"`
		Techniques   []string      `json:"techniques,omitempty"`
		Path         solver.Path   `json:"path,omitempty"`
		Status       Status        `json:"status"`
		Outcome      Outcome       `json:"outcome,omitempty"`
		Reason       string        `json:"reason,omitempty"`
		Cause        Reason        `json:"cause,omitempty"`
		Solution     string        `json:"solution,omitempty"`
		Unique       *bool         `json:"unique,omitempty"`
		Solutions    *int64        `json:"solutions,omitempty"`
		Level        solver.Level  `json:"level,omitempty"`
		Steps        int64         `json:"steps"`
		Guesses      int64         `json:"guesses"`
		Choices      int64         `json:"choices"`
		Backtracks   int64         `json:"backtracks"`
		Eliminations int64         `json:"eliminations"`
		Fault        *judge.Fault  `json:"fault,omitempty"`
		Program      *judge.Report `json:"program,omitempty"`
		Created      time.Time     `json:"created,omitzero"`
	}{
		ID: r.ID, Kind: r.Kind, Title: r.Title, Method: r.Method, Techniques: r.Techniques, Path: r.Path,
		Status: r.Status, Outcome: r.Outcome, Reason: r.Why(), Cause: r.Reason, Solution: r.Solution, Level: r.Puzzle.Level,
		Steps: r.Steps, Guesses: r.Guesses, Choices: r.Choices, Backtracks: r.Backtracks, Eliminations: r.Eliminations, Created: r.Created.UTC(),
	}
	if r.Report != nil {
		report := *r.Report
		report.Fault = nil // it stands beside the report
		out.Fault, out.Program = r.Report.Fault, &report
	}
	if r.Problem().IsQueens() {
		out.N, out.First, out.Solutions = r.N, &r.First, &r.Solutions
	} else {
		out.Puzzle, out.Unique = r.Start.Givens.String(), new(r.PuzzleSolutions() == 1)
	}
	return json.Marshal(out)
}

// PuzzleSolutions returns 0, 1, or 2 for several. Unlike Puzzle.Solutions, it
// counts the candidates as clues where [solver.SolvePuzzle] does.
func (r Run) PuzzleSolutions() int {
	if r.Puzzle.Solutions < 2 {
		return r.Puzzle.Solutions
	}
	count := solver.SolvePuzzle(r.Start).Count
	if count == 0 && r.Method == byHand { // a player can put a candidate back
		return r.Puzzle.Solutions
	}
	return count
}
