package views

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Entry is the form in which a puzzle is typed or pasted, as it was last sent.
type Entry struct {
	Cells      [solver.CellCount]string
	Paste      string
	Read       string // stands for the paste that has been shown on the board
	Title      string
	Method     solver.Method
	Techniques []string

	Problem    string
	Faults     []solver.Mark
	Verdict    string // what the board holds, when nothing is wrong
	Known      string // the page of the puzzle, if the reader has it already
	Collection bool   // the paste holds several puzzles
}

// Fill writes a grid's digits into the cells.
func (e *Entry) Fill(g solver.Grid) {
	for c, d := range g {
		e.Cells[c] = ""
		if d != 0 {
			e.Cells[c] = d.String()
		}
	}
}

// Home is the front page.
type Home struct {
	Entry
	Continue []Game // unfinished, the one played last first
}

const welcome = "Type the givens row by row; Space or 0 skips a cell."

// Example is a puzzle offered on the front page.
type Example struct {
	Title, About string
	Puzzle       string
	Method       solver.Method
}

func (e Example) board() Board {
	var givens solver.Grid
	_ = givens.UnmarshalText([]byte(e.Puzzle)) // a test reads every example
	return Board{Position: solver.Position{Givens: givens, Grid: givens}}
}

// family is the techniques of one family.
type family struct {
	name       string
	techniques []solver.Technique
}

// families groups the techniques, in the order of each family's simplest.
func families() []family {
	var all []family
	for _, t := range solver.Techniques() {
		i := slices.IndexFunc(all, func(f family) bool { return f.name == t.Family })
		if i < 0 {
			i, all = len(all), append(all, family{name: t.Family})
		}
		all[i].techniques = append(all[i].techniques, t)
	}
	return all
}
