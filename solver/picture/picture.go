// Package picture reads a Sudoku from a photo or a screenshot.
//
// Package scan finds the grid and cuts out its cells, and package neural says what
// each holds. This package turns the grid the right way up, tells the givens from
// the player's digits, reads the pencil marks, and says what it is unsure of.
package picture

import (
	"errors"
	"image"
	"io"

	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Reading is what a picture shows. Its digits may clash, or have no solution.
type Reading struct {
	Givens sudoku.Grid
	Grid   sudoku.Grid                     // the givens, and the player's digits as they are written
	Marks  [sudoku.CellCount]sudoku.Digits // as they are written

	// Doubtful is the cells to check against the picture: their digit, their marks,
	// or whether they are givens may be misread.
	Doubtful sudoku.Cells

	// Straightened is the grid alone, square and upright.
	Straightened image.Image
}

// MarksAreCandidates reports whether the marks are a full list of candidates: there
// are some in every empty cell that can take a digit. Otherwise they are only notes.
func (r Reading) MarksAreCandidates() bool {
	allowed, marked := sudoku.NewPosition(r.Grid).Candidates, false
	for _, c := range r.Grid.Shape().Cells() {
		if allowed[c] != 0 && r.Marks[c] == 0 {
			return false
		}
		marked = marked || r.Marks[c] != 0
	}
	return marked
}

// Position returns the digits, and the candidates that they allow. If the marks are
// a full list, a candidate that is not among them is struck out.
func (r Reading) Position() sudoku.Position {
	p := sudoku.NewPosition(r.Grid)
	p.Givens = r.Givens
	if r.MarksAreCandidates() {
		for c, marks := range r.Marks {
			p.Candidates[c] &= marks
		}
	}
	return p
}

// Read reads a PNG, JPEG or WebP file. If it holds no puzzle that can be read, the
// error is a [*sudoku.InputError] that says what to do. Any other error comes from r.
func Read(r io.Reader) (Reading, error) {
	img, err := decode(r)
	if err != nil {
		return Reading{}, err
	}
	mesh, err := scan.Find(img)
	switch {
	case errors.Is(err, scan.ErrPartial):
		return Reading{}, refusal(partialGrid)
	case errors.Is(err, scan.ErrOtherSize):
		return Reading{}, refusal("the grid in the picture is larger than 9×9: only 4×4, 6×6 and 9×9 can be read")
	case err != nil:
		return Reading{}, refusal("no Sudoku grid was found in the picture: " + retake)
	}
	b, err := readBoard(img, mesh)
	if err != nil {
		return Reading{}, err
	}
	b.findGivens()
	b.settleGivens()
	b.dropSmudges()
	b.readMarks()
	b.flagDoubts()
	return b.reading(), nil
}

const (
	retake      = "take it again from straight above, sharp and with the whole grid in view, or type the digits"
	partialGrid = "only part of a grid was found in the picture: " + retake
)

func refusal(message string) error { return &sudoku.InputError{Message: message} }

func (b *board) reading() Reading {
	const cellSide = 64
	r := Reading{Givens: b.givens(), Grid: b.shape.EmptyGrid(), Straightened: b.mesh.Straighten(b.img, cellSide)}
	for _, c := range b.cells {
		r.Grid[c.at], r.Marks[c.at] = c.digit, c.marks
		if c.doubtful {
			r.Doubtful = r.Doubtful.With(c.at)
		}
	}
	return r
}
