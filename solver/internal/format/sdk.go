package format

import (
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

// The sections of a SadMan .sdk file.
const (
	puzzleSection = "[puzzle]"
	stateSection  = "[state]" // the givens again, with the digits entered since
	otherSection  = "other"
)

// sectionLine takes the heading of a section, or a line of one that is not read.
func (r *reader) sectionLine(line string) bool {
	if !strings.HasPrefix(line, "[") {
		return r.section == otherSection
	}
	switch name := strings.ToLower(line); name {
	case puzzleSection:
		r.endSection()
		r.endBlock()
		r.section = name
	case stateSection:
		r.endBlock()
		r.section = name
	case "[solution]", "[pencilmarks]", "[colours]", "[colors]":
		if r.section == "" {
			return false
		}
		r.endBlock()
		r.section = otherSection
	default:
		return r.section == otherSection
	}
	return true
}

func (r *reader) endSection() {
	if r.section != "" && (len(r.block) == 0 || len(r.block) >= 9) {
		r.endBlock()
		r.release()
		r.section = ""
	}
}

// enter adds the digits of a [State] section to the puzzle above it.
func (puzzle *result) enter(state Entry, f fault) {
	if puzzle.fault != nil {
		return
	}
	givens := puzzle.Position.Givens
	if puzzle.fault = f; state.Position == (sudoku.Position{}) {
		puzzle.Position = sudoku.Position{}
		return
	}
	puzzle.Position = state.Position
	puzzle.Position.Givens = givens
	for c := range sudoku.CellCount {
		if givens[c] != 0 && state.Position.Grid[c] != givens[c] {
			puzzle.Position = sudoku.Position{}
			puzzle.fault = cellFault(c, "the [State] section lacks the given %d, at %s", givens[c], c)
			puzzle.fault.Line = state.Line
			return
		}
	}
}
