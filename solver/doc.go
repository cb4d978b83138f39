// Package solver reads, solves, explains, rates and generates Sudoku puzzles
// of 4×4, 6×6 and 9×9, and searches N-Queens. It is the front door of the
// library. Its types are those of the packages below it, which document their
// fields and methods: [sudoku] for boards and [trace] for steps.
//
//   - [Parse] and [Read] take puzzles in any format, and [Write] gives them back.
//   - [Solve] answers at once, and proves that the answer is the only one.
//   - [Explain] solves as a person would; [Hint] and [Find] give single moves.
//   - [Rate] says how hard a puzzle is, and [Generate] makes one to order.
//   - [Search] runs a backtracking search step by step; [CountQueens] only counts.
//
// Every method makes a sequence of [Step] values. A step says what it places,
// removes and eliminates, gives the reason in a sentence, and carries the
// [Evidence] from which a picture can be drawn. Rows and columns count from 1
// at the top left, and text names a cell "r4c7".
package solver
