package run

import (
	"github.com/pencilmark/pencilmark/solver"
	boardview "github.com/pencilmark/pencilmark/views/board"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Export is a board that is offered for copying and downloading.
type Export struct {
	Path     string // of the page, with a query
	Board    boardview.Board
	Position solver.Position // what the text formats write
	Result   bool            // the picture leaves out the step's reasons
	Run      *playerview.Run // if the board is a step of one
	Step     int64
}

// formatGroups sorts the formats by how much of a position they hold.
var formatGroups = []struct {
	label   string
	formats []solver.Format
}{
	{"The givens alone", []solver.Format{solver.FormatLine, solver.FormatSDM, solver.FormatRows, solver.FormatCSV, solver.FormatJSON}},
	{"With entered digits and candidates", []solver.Format{solver.FormatSDK, solver.FormatSDX, solver.FormatLibrary, solver.FormatPencilMarks, solver.FormatCandidates}},
}
