package entry

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

// Entry is the form in which a puzzle is typed or pasted, as it was last sent.
type Entry struct {
	Shape      solver.Shape
	Cells      [solver.CellCount]string
	Paste      string
	Read       string // stands for the paste that has been shown on the board
	Title      string
	Method     solver.Method
	Path       solver.Path
	Techniques []string

	Problem    string
	Faults     []solver.Mark
	Verdict    string // what the board holds, when nothing is wrong
	Known      string // the page of the puzzle, if the reader has it already
	Collection bool   // the paste holds several puzzles
}

// Fill gives the board a grid's size and digits.
func (e *Entry) Fill(g solver.Grid) {
	e.Shape, e.Cells = g.Shape(), [solver.CellCount]string{}
	for _, c := range e.Shape.Cells() {
		if g[c] != 0 {
			e.Cells[c] = g[c].String()
		}
	}
}

// Home is the front page.
type Home struct {
	Entry
	Continue []gameview.Game // unfinished, the one played last first
}

const (
	solveTitle = "See how a puzzle gets solved"
	solveLead  = "Pencilmark solves your Sudoku one explained step at a time, and keeps every step for you to replay."
	welcome    = "Type the givens row by row; Space or 0 skips a cell."
)

// humanMethods are the two that the form shows at first.
var humanMethods = []solver.Method{solver.Intuitive, solver.Candidates}

func searches() []solver.Method {
	return slices.DeleteFunc(views.SudokuMethods(), func(m solver.Method) bool { return slices.Contains(humanMethods, m) })
}

func exampleBoard(e views.Example) boardview.Board {
	var givens solver.Grid
	_ = givens.UnmarshalText([]byte(e.Puzzle)) // a test reads every example
	return boardview.Board{Position: solver.Position{Givens: givens, Grid: givens}}
}
