package sudoku_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

func TestBoxesAreNumberedInReadingOrder(t *testing.T) {
	for shape, want := range map[sudoku.Shape]string{
		sudoku.Shape4: "1122" + "1122" + "3344" + "3344",
		sudoku.Shape6: strings.Repeat("111222", 2) + strings.Repeat("333444", 2) + strings.Repeat("555666", 2),
		sudoku.Shape9: strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888999", 3),
	} {
		got := ""
		for _, c := range shape.Cells() {
			got += fmt.Sprint(shape.BoxOf(c).Number())
		}
		if got != want {
			t.Errorf("%s has the boxes %s, want %s", shape, got, want)
		}
	}
}

func TestEachShapeHasItsHousesAndPeers(t *testing.T) {
	for shape, peers := range map[sudoku.Shape]int{sudoku.Shape4: 7, sudoku.Shape6: 12, sudoku.Shape9: 20} {
		if got := len(shape.Houses()); got != 3*shape.Size() {
			t.Errorf("%s has %d houses", shape, got)
		}
		for _, h := range shape.Houses() {
			if got := shape.CellsOf(h); len(got) != shape.Size() || sudoku.CellsOf(got...) != shape.In(h) {
				t.Errorf("%s of %s holds %v", h, shape, got)
			}
		}
		start := sudoku.NewPosition(shape.EmptyGrid())
		for i, c := range shape.Cells() {
			if shape.Peers(c).Len() != peers || shape.Index(c) != i || start.Candidates[c].Len() != shape.Size() {
				t.Errorf("%s of %s has %d peers, index %d and candidates %s", c, shape, shape.Peers(c).Len(), shape.Index(c), start.Candidates[c])
			}
		}
	}
}

func TestTheLengthOfALineGivesTheShape(t *testing.T) {
	var g sudoku.Grid // used again, so that one shape must replace another
	for _, shape := range sudoku.Shapes() {
		line := "1" + strings.Repeat(".", shape.CellCount()-2) + fmt.Sprint(shape.Size())
		if err := g.UnmarshalText([]byte(line)); err != nil {
			t.Fatal(err)
		}
		corner := g[sudoku.CellAt(shape.Size(), shape.Size())]
		if g.Shape() != shape || g.String() != line || g.Filled() != 2 || int(corner) != shape.Size() || g.Validate() != nil {
			t.Errorf("%s was read as the %s grid %s", line, g.Shape(), g)
		}
	}
}

func TestABadGridIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"....5...........":                     "the digit 5, at r2c1, is too large for a 4×4 board, whose digits are 1 to 4",
		"....x...........":                     "the character 'x', at r2c1, is not a digit",
		".........................":            "a grid has 16, 36 or 81 cells, not 25",
		"............1.......1...............": "the digit 1 stands twice in box 3, at r3c1 and r4c3",
	} {
		var g sudoku.Grid
		err := g.UnmarshalText([]byte(line))
		if err == nil {
			err = g.Validate()
		}
		if err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	g := sudoku.Shape4.EmptyGrid()
	g[sudoku.CellAt(5, 1)] = 1
	if err := g.Validate(); err == nil || !strings.Contains(err.Error(), "r5c1, is outside the 4×4 board") {
		t.Errorf("a digit beyond the edge: %v", err)
	}
}
