// Package sudoku holds the vocabulary that every other part of the solver
// speaks: digits, cells, houses, grids and positions.
//
// A board has one of three shapes: 4×4, 6×6 or 9×9. A small board lies in the
// top left corner of the largest, so that a [Cell] or a [House] has the same
// number and name on all of them. Whatever depends on the size, such as which
// box a cell is in, is asked of the [Shape].
package sudoku
