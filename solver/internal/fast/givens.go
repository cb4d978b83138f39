package fast

import "github.com/pencilmark/pencilmark/solver/sudoku"

// FewestGivens returns the fewest that a puzzle with one solution can have.
func FewestGivens(shape sudoku.Shape) int {
	return [...]int{sudoku.Shape4: 4, sudoku.Shape6: 8, sudoku.Shape9: 17}[shape]
}
