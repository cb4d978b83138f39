package bank

import (
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Turned returns the same position in disguise. Swapping bands, lines within a
// band, rows for columns and one digit for another keeps every house a house,
// so each pattern is still there.
func Turned(p sudoku.Position, random *rand.Rand) sudoku.Position {
	return turned(p, random, shuffledLines)
}

// TurnedSymmetrically is [Turned] for a 9×9, and keeps a pattern of givens that is the same after a half turn.
func TurnedSymmetrically(p sudoku.Position, random *rand.Rand) sudoku.Position {
	return turned(p, random, mirroredLines)
}

func turned(p sudoku.Position, random *rand.Rand, lines func(random *rand.Rand, bands, width int) []int) sudoku.Position {
	shape := p.Shape()
	high, wide := shape.BoxRows(), shape.BoxCols()
	rows, cols, flipped := lines(random, wide, high), lines(random, high, wide), random.IntN(2) == 1 && high == wide
	var label [10]sudoku.Digit
	for i, to := range random.Perm(shape.Size()) {
		label[i+1] = sudoku.Digit(to + 1)
	}
	q := sudoku.Position{Givens: p.Givens, Grid: p.Grid} // for what lies off a small board
	for _, c := range shape.Cells() {
		to := sudoku.CellAt(rows[c.Row()-1], cols[c.Col()-1])
		if flipped {
			to = sudoku.CellAt(to.Col(), to.Row())
		}
		q.Givens[to], q.Grid[to] = label[p.Givens[c]], label[p.Grid[c]]
		for d := range p.Candidates[c].All() {
			q.Candidates[to] = q.Candidates[to].With(label[d])
		}
	}
	return q
}

func shuffledLines(random *rand.Rand, bands, width int) []int {
	var lines []int
	for _, band := range random.Perm(bands) {
		for _, line := range random.Perm(width) {
			lines = append(lines, width*band+line+1)
		}
	}
	return lines
}

// mirroredLines sends lines that lie opposite each other to lines that do.
func mirroredLines(random *rand.Rand, _, _ int) []int {
	var lines []int
	outerBand := 2 * random.IntN(2)
	for _, line := range random.Perm(3) {
		lines = append(lines, 3*outerBand+line+1)
	}
	lines = append(lines, 4+2*random.IntN(2), 5)
	for i := 3; i >= 0; i-- {
		lines = append(lines, 10-lines[i])
	}
	return lines
}
