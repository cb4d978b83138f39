package format

import (
	"regexp"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// The sections of a SadMan .sdk file.
const (
	puzzleSection = "[puzzle]"
	stateSection  = "[state]" // the givens again, with the digits entered since
	marksSection  = "[pencilmarks]"
	otherSection  = "other"
)

var sectionName = regexp.MustCompile(`^\[\pL[\pL ]*\]$`)

// sectionLine takes the heading of a section, or a line of one that holds no grid.
func (r *reader) sectionLine(line string) bool {
	if !strings.HasPrefix(line, "[") || !sectionName.MatchString(line) {
		if r.section == marksSection && r.held != nil {
			r.marksRow(line)
			return true
		}
		return r.section == otherSection
	}
	name := strings.ReplaceAll(strings.ToLower(line), " ", "")
	if r.section == "" && name != puzzleSection && name != stateSection {
		return false
	}
	r.endBlock()
	r.endMarks()
	switch r.list = (listing{}); {
	case name == puzzleSection:
		r.release()
	case name == marksSection && r.held != nil:
	case name != stateSection:
		name = otherSection
	}
	r.section, r.markRows = name, 0
	return true
}

func (r *reader) endSection() {
	if r.section != "" && (len(r.block) == 0 || len(r.block) >= 9) {
		r.endBlock()
		r.endMarks()
		r.release()
		r.section = ""
	}
}

// marksRow takes one or more rows of a [PencilMarks] section. A cell with no marks keeps every candidate.
func (r *reader) marksRow(line string) {
	cells := strings.Fields(line)
	if delimiter, n := commonest(line, ",;"); n > 0 {
		cells = fields(line, delimiter)
	}
	if len(cells)%9 == 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells)%9 != 0 || r.markRows+len(cells)/9 > 9 {
		r.failMarks(faultf("row %d of the [PencilMarks] section has %d %s and 9 are needed", r.markRows+1, len(cells), prose.Plural(len(cells), "cell", "cells")))
		return
	}
	for i, text := range cells {
		c := sudoku.Cell(r.markRows*9 + i)
		v, ok := parseValue(text)
		if !ok {
			r.failMarks(valueFault(c, text))
			return
		}
		if v.listed || v.digit != 0 {
			r.held.Position.Candidates[c] &= v.candidates.With(v.digit)
		}
	}
	if r.markRows += len(cells) / 9; r.markRows == 9 {
		r.section, r.markRows = puzzleSection, 0
	}
}

func (r *reader) endMarks() {
	if r.section == marksSection && r.markRows > 0 && r.held != nil {
		r.failMarks(faultf("the [PencilMarks] section has %d %s and 9 are needed", r.markRows, prose.Plural(r.markRows, "row", "rows")))
	}
}

func (r *reader) failMarks(f fault) {
	if f.Line = r.line; r.held.fault == nil {
		r.held.Position, r.held.fault = noPosition, f
	}
	r.section, r.markRows = otherSection, 0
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
	for c, marks := range puzzle.Position.Candidates { // the marks may have come first
		state.Position.Candidates[c] &= marks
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
