package sudoku

// Solutions says whether a puzzle has no solution, one or many.
type Solutions struct {
	Count  int  // 0, 1, or 2 meaning "two or more"
	First  Grid // a solution, if Count is at least 1
	Second Grid // a different one, if Count is 2
}
