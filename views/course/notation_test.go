package course

import (
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestTheCornerNotesAreThoseOfSnyderNotation(t *testing.T) {
	t.Parallel()
	board := readSearchText(t, "notation").cells[1]
	p, shape := board.Position, board.Position.Shape()
	for _, cell := range shape.Cells() {
		var want solver.Digits
		for d := range p.Candidates[cell].All() {
			if len(placesOf(p, shape.BoxOf(cell), d)) == 2 {
				want = want.With(d)
			}
		}
		if board.CornerNotes[cell] != want {
			t.Errorf("%s has the notes %q, want %q", cell, board.CornerNotes[cell], want)
		}
	}
}
