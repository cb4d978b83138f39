package stuck

import (
	"encoding/json"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/solver/picture"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	stuckview "github.com/pencilmark/pencilmark/views/stuck"
)

// parseSheet reads the list of cells that the page keeps.
func parseSheet(text string) (stuckview.Sheet, error) {
	const longest = 16 << 10
	damaged := web.Invalid("The board that was sent is damaged: bring the puzzle in again.")
	var cells []stuckview.Cell
	if len(text) > longest || json.Unmarshal([]byte(text), &cells) != nil {
		return stuckview.Sheet{}, damaged
	}
	shape, ok := sudoku.ShapeOfCells(len(cells))
	if !ok {
		return stuckview.Sheet{}, damaged
	}
	s := stuckview.EmptySheet(shape)
	for i, c := range shape.Cells() {
		cell := cells[i]
		if int(cell.Digit) > shape.Size() || (cell.Marks|cell.Notes)&^shape.Digits() != 0 {
			return s, damaged
		}
		s.Grid[c] = cell.Digit
		if cell.Digit == 0 {
			s.Marks[c], s.Notes[c] = cell.Marks, cell.Notes
		} else if cell.Given {
			s.Givens[c] = cell.Digit
		}
		if cell.Doubtful {
			s.Doubtful = append(s.Doubtful, c.Mark(0))
		}
	}
	return s, nil
}

// sheetOf writes out what a file holds.
func sheetOf(entry solver.Entry) stuckview.Sheet {
	var notes coach.Pencilling
	if entry.CornerNotes != nil {
		notes = *entry.CornerNotes
	}
	opening := coach.Opening(entry.Position, notes)
	return stuckview.Sheet{Givens: entry.Position.Givens, Grid: opening.Grid, Marks: opening.Marks, Notes: opening.Notes}
}

// startOf returns what a game would start from. Marks that are typed count as those of a picture do.
func startOf(s *stuckview.Sheet) (solver.Position, coach.Pencilling) {
	written, notes := picture.Reading{Givens: s.Givens, Grid: s.Grid, Marks: s.Marks}, s.Notes
	if !written.MarksAreCandidates() {
		for c, marks := range s.Marks {
			notes[c] |= marks
		}
	}
	return written.Position(), notes
}
