// Package archive reads, writes and checks the portable form of a library, which
// docs/reference/archive.md describes. It is part of the Pencilmark application, not of its
// library, and knows nothing of SQL.
//
// Every later Pencilmark must read what this one writes. A reader refuses what it
// does not know, so that nothing is dropped in silence: to add a field, a kind of
// record or a value, or to raise a limit, raise [Version].
package archive

import (
	"bytes"
	"errors"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// Version is the version of the format that is written, and the newest that is read.
const Version = 2

// Record is one line of an archive. Exactly one field is set.
type Record struct {
	Puzzle          *Puzzle          `json:"puzzle,omitempty"`
	Run             *Run             `json:"run,omitempty"`
	Step            *Step            `json:"step,omitempty"`  // of the run before it
	Chunk           []byte           `json:"chunk,omitempty"` // of the run before it
	Notebook        *Notebook        `json:"notebook,omitempty"`
	NotebookVersion *NotebookVersion `json:"notebookVersion,omitempty"` // of the notebook before it
	Experiment      *Experiment      `json:"experiment,omitempty"`
	LessonRead      *LessonRead      `json:"lessonRead,omitempty"`
	Attempt         *Attempt         `json:"attempt,omitempty"`
	OpenHints       *OpenHints       `json:"openHints,omitempty"`
	End             *End             `json:"end,omitempty"`
}

// End is the last record.
type End struct {
	Records int64 `json:"records"` // between the header and this one
}

// Puzzle is a set of givens, with what its owner has added to it.
type Puzzle struct {
	Givens     solver.Grid    `json:"givens"`
	Created    time.Time      `json:"created"`
	Unlisted   bool           `json:"unlisted,omitempty"` // only notebook cells use it
	Title      string         `json:"title,omitempty"`
	Notes      string         `json:"notes,omitempty"`
	Tags       []string       `json:"tags,omitempty"`
	Starred    bool           `json:"starred,omitempty"`
	Level      solver.Level   `json:"level,omitempty"`
	Rating     float64        `json:"rating,omitempty"`
	Techniques map[string]int `json:"techniques,omitempty"`
}

// Run is a method's work or, with a Game, a person's. Its steps or chunks follow it.
type Run struct {
	ID         string        `json:"id"`
	Created    time.Time     `json:"created"`
	Title      string        `json:"title,omitempty"`
	Method     solver.Method `json:"method,omitempty"` // absent for a game
	Start      Position      `json:"start,omitzero"`   // absent for queens
	Techniques []string      `json:"techniques,omitempty"`
	Path       solver.Path   `json:"path,omitempty"` // short, or absent for the simplest
	N          int           `json:"n,omitempty"`
	First      bool          `json:"first,omitempty"`
	Parent     Parent        `json:"parent,omitzero"`
	InCell     bool          `json:"inCell,omitempty"`
	Status     string        `json:"status"`
	Outcome    string        `json:"outcome,omitempty"`
	Reason     string        `json:"reason,omitempty"` // in words
	Cause      string        `json:"cause,omitempty"`  // the same as a code; version 1 has none
	Steps      int64         `json:"steps"`
	Game       *Game         `json:"game,omitempty"`
	Program    *Program      `json:"program,omitempty"`
}

// search returns the run as a search. Digits already entered stay, like givens.
func (r *Run) search() solver.Search {
	return solver.Search{Method: r.Method, Puzzle: r.Start.Grid, N: r.N, First: r.First}
}

// Parent is the place in another run from which a run sets off. That run need not be in the archive.
type Parent struct {
	Run  string `json:"run"`
	Step int64  `json:"step"`
}

// Position is a puzzle part-way through.
type Position struct {
	Givens     solver.Grid `json:"givens"`
	Grid       solver.Grid `json:"grid"`
	Candidates Candidates  `json:"candidates"`
}

// Solver returns the position as the solver has it.
func (p Position) Solver() solver.Position {
	return solver.Position{Givens: p.Givens, Grid: p.Grid, Candidates: p.Candidates}
}

// Game is what only a person's run has. Its moves come before their steps, so
// that an import can tell at once whether it has this line of play already.
type Game struct {
	Played    time.Time  `json:"played"`
	Ms        int64      `json:"ms"`
	AutoFill  bool       `json:"autoFill"`
	AutoClear bool       `json:"autoClear"`
	ShowTimer bool       `json:"showTimer"`
	Notes     Candidates `json:"notes,omitzero"` // the corner notes that it began with
	Moves     []Move     `json:"moves,omitempty"`
	Hints     []Hint     `json:"hints,omitempty"`
}

// MaxHints is the most hints that one game may have.
const MaxHints = 2000

// Hint is what a player was told about the board of a move.
type Hint struct {
	Move      int64       `json:"move"`
	Grade     int         `json:"grade"`
	Kind      solver.Kind `json:"kind"`
	Technique string      `json:"technique,omitempty"`
	Text      string      `json:"text"`
	Place     Candidates  `json:"place,omitzero"`
	Eliminate Candidates  `json:"eliminate,omitzero"`
}

// Move is one thing that a player did, with the board that it left.
type Move struct {
	Action string      `json:"action"`
	To     int64       `json:"to,omitempty"`
	Ms     int64       `json:"ms"`
	Hinted bool        `json:"hinted,omitempty"`
	Grid   solver.Grid `json:"grid"`
	Marks  Candidates  `json:"marks"`
	Notes  Candidates  `json:"notes,omitzero"`
}

// Step is a reasoned step, or the label of a game's move.
type Step struct {
	plainStep
	Candidates *Candidates `json:"candidates,omitempty"` // in a game, after the move
	Reasons    Reasons     `json:"reasons,omitzero"`     // in a game
}

// plainStep has a step's fields without its MarshalJSON, which would hide those of [Step].
type plainStep solver.Step

// NewStep returns the record of a step.
func NewStep(step solver.Step) *Step {
	for _, marks := range []*[]solver.Mark{&step.Place, &step.Remove, &step.Eliminate} {
		*marks = append([]solver.Mark{}, *marks...)
	}
	return &Step{plainStep: plainStep(step)}
}

// Solver returns the step as the solver has it.
func (s *Step) Solver() solver.Step { return solver.Step(s.plainStep) }

// Reasons is what stands behind a move's label.
type Reasons struct {
	Grid       solver.Grid     `json:"grid,omitzero"`
	Candidates []solver.Digits `json:"candidates,omitempty"`
	Steps      []solver.Step   `json:"steps,omitempty"`
	Available  *solver.Step    `json:"available,omitempty"`
}

// Notebook is a Markdown text. Its versions follow it, oldest first.
type Notebook struct {
	ID        string    `json:"id"`
	Created   time.Time `json:"created"`
	Updated   time.Time `json:"updated"`
	Revision  int64     `json:"revision"`
	Title     string    `json:"title,omitempty"`
	LiveCells int       `json:"liveCells"`
	Runs      []string  `json:"runs,omitempty"` // those that its cells show
	Source    string    `json:"source"`
}

// NotebookVersion is a text that a notebook once had, or nearly had.
type NotebookVersion struct {
	Reason  string    `json:"reason"`
	Written time.Time `json:"written"`
	Kept    time.Time `json:"kept"`
	Title   string    `json:"title,omitempty"`
	Source  string    `json:"source"`
}

// LessonRead is the first time that a lesson was read.
type LessonRead struct {
	Lesson string    `json:"lesson"`
	At     time.Time `json:"at"`
}

// Attempt is one answer to an exercise or a drill.
type Attempt struct {
	ID        string    `json:"id"`
	Created   time.Time `json:"created"`
	Ref       string    `json:"ref"`
	Cell      string    `json:"cell"`
	Technique string    `json:"technique,omitempty"`
	Correct   bool      `json:"correct"`
	Hints     int       `json:"hints"`
}

// OpenHints is the hints that have been read at an exercise since it was last answered rightly.
type OpenHints struct {
	Opened    time.Time `json:"opened"`
	Ref       string    `json:"ref"`
	Cell      string    `json:"cell"`
	Technique string    `json:"technique,omitempty"`
	Hints     int       `json:"hints"`
}

// Candidates is a set of digits for each cell, written as 81 comma-separated fields.
type Candidates [solver.CellCount]solver.Digits

// MarshalText writes a list such as "128,,35,…".
func (c Candidates) MarshalText() ([]byte, error) {
	text := make([]byte, 0, 400)
	for _, digits := range c {
		text = append(append(text, digits.String()...), ',')
	}
	return text[:len(text)-1], nil
}

// UnmarshalText reads what MarshalText writes.
func (c *Candidates) UnmarshalText(text []byte) error {
	if bytes.Count(text, []byte{','}) != len(c)-1 || len(bytes.Trim(text, ",123456789")) > 0 {
		return errors.New("a list of candidates must be 81 fields of digits, with commas between them")
	}
	*c = Candidates{}
	cell := 0
	for _, char := range text {
		if char == ',' {
			cell++
		} else {
			c[cell] = c[cell].With(solver.Digit(char - '0'))
		}
	}
	return nil
}
