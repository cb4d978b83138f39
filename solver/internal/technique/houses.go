package technique

import "github.com/pencilmark/pencilmark/solver/sudoku"

// houseOver returns a house that holds all the cells, a line if there is one.
func houseOver(cells sudoku.Cells) (sudoku.House, bool) {
	for _, h := range cells.First().Houses() {
		if cells.Within(sudoku.Shape9.In(h)) {
			return h, true
		}
	}
	return 0, false
}

// lineOver returns the row or column that holds all the cells, if one does.
func lineOver(cells sudoku.Cells) (sudoku.House, bool) {
	h, ok := houseOver(cells)
	return h, ok && !h.IsBox()
}

// housesHolding returns every house that holds all the cells, lines first.
func housesHolding(cells sudoku.Cells) []sudoku.House {
	var houses []sudoku.House
	for _, h := range cells.First().Houses() {
		if cells.Within(sudoku.Shape9.In(h)) {
			houses = append(houses, h)
		}
	}
	return houses
}
