// Package stuck is "I'm stuck": the way from a half-done puzzle to the next move.
package stuck

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Cell is what is written in one cell. stuck/sheet.js edits a list of these.
type Cell struct {
	Digit    solver.Digit  `json:"digit,omitempty"`
	Given    bool          `json:"given,omitempty"`
	Marks    solver.Digits `json:"marks,omitempty"`
	Notes    solver.Digits `json:"notes,omitempty"` // marks that a file says rule nothing out
	Doubtful bool          `json:"doubtful,omitempty"`
}

// Sheet is a board as a player has it, before anything is saved. Its digits may clash.
type Sheet struct {
	Givens, Grid solver.Grid
	Marks, Notes coach.Pencilling
	Doubtful     []solver.Mark
}

// EmptySheet returns one with nothing written on it.
func EmptySheet(shape solver.Shape) Sheet {
	return Sheet{Givens: shape.EmptyGrid(), Grid: shape.EmptyGrid()}
}

// IsEmpty reports whether it has no digit and no mark.
func (s *Sheet) IsEmpty() bool { return s.Grid.Filled() == 0 && s.Marks == coach.Pencilling{} }

// cells returns them in reading order.
func (s *Sheet) cells() []Cell {
	shape := s.Grid.Shape()
	cells := make([]Cell, shape.CellCount())
	for i, c := range shape.Cells() {
		cells[i] = Cell{Digit: s.Grid[c], Given: s.Givens[c] != 0, Marks: s.Marks[c], Notes: s.Notes[c]}
	}
	for _, m := range s.Doubtful {
		cells[shape.Index(m.Cell())].Doubtful = true
	}
	return cells
}

// The largest file that the form takes, and what it says of a larger one, before sending it if it can.
const (
	MaxFileBytes = 32 << 20
	TooLarge     = "The file is over the limit of 32 MB: crop a picture to its grid, or save it smaller."
)

// Form is the way in, with what has come in by it.
type Form struct {
	Open    bool // the board is shown
	Text    string
	Title   string
	Problem string
	Remark  string // on how a text or a file was read
	Photo   string // the straightened picture, as a data: URL
	Sheet   Sheet
	Answer  Answer
}

// NewForm returns the form before anything has come in.
func NewForm() Form {
	return Form{Sheet: EmptySheet(solver.Shape9), Answer: Welcome}
}

func (f *Form) board() boardview.Board {
	return boardview.Board{
		Position: solver.Position{Givens: f.Sheet.Givens, Grid: f.Sheet.Grid, Candidates: f.Sheet.Marks},
		Notes:    f.Sheet.Notes, Marks: true, Editable: true,
		Faults: f.Answer.Faults, Cells: f.Answer.Cells, Houses: f.Answer.Houses,
		Label: "Your board. Arrow keys move, a digit writes, and S switches a cell between given and your own.",
	}
}
