// Package solver reads, solves, explains, rates and generates Sudoku puzzles,
// and searches N-Queens. It is the only package of this module that is offered
// as a library; the other folders are the Pencilmark application.
//
// Every method makes a sequence of [Step] values. A step says what it places,
// removes and eliminates, gives the reason in a sentence, and carries the
// [Evidence] from which a picture can be drawn. Rows and columns count from 1
// at the top left, and text names a cell "r4c7".
package solver
