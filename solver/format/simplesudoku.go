package format

import (
	"regexp"
	"strconv"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// progress matches a move under the grid of a Simple Sudoku file: I for a digit
// entered or E for candidates excluded, the cell from 00 to 80, and the digits.
var progress = regexp.MustCompile(`^(?:I(\d\d)(\d)|E(\d\d)\d\d([1-9]{1,8}))$`)

func isProgress(line string) bool {
	return len(line) >= 4 && (line[0] == 'I' || line[0] == 'E') && progress.MatchString(line)
}

// progressLine plays such a move on the grid above it.
func (r *reader) progressLine(line string) bool {
	if !isProgress(line) {
		return false
	}
	move := progress.FindStringSubmatch(line)
	r.endBlock()
	last := &r.pending
	if !last.waiting {
		return r.found
	}
	p := &last.entry.Position
	index, _ := strconv.Atoi(move[1] + move[3])
	if index >= cellCount || p.Shape() != sudoku.Shape9 || p.Givens[index] != 0 {
		last.waiting = false
		r.emit(Entry{Line: r.line}, faultf("the move %s names no empty cell of the grid above it", line))
		return true
	}
	c := sudoku.Cell(index)
	last.entry.layout = record
	for _, char := range []byte(move[4]) {
		p.Eliminate(c, digitOf[char])
	}
	if move[2] != "" {
		rewrite(p, c, digitOf[move[2][0]])
	}
	return true
}

// rewrite puts d, which may be a blank, in place of whatever c held, and keeps the eliminations.
func rewrite(p *sudoku.Position, c sudoku.Cell, d sudoku.Digit) {
	before := sudoku.NewPosition(p.Grid).Candidates
	p.Grid[c] = d
	for cell, allowed := range sudoku.NewPosition(p.Grid).Candidates {
		p.Candidates[cell] = allowed &^ (before[cell] &^ p.Candidates[cell])
	}
}
