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
	r.list = listing{}
	switch {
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

// marksRow takes one or more rows of a [PencilMarks] section.
func (r *reader) marksRow(line string) {
	shape := r.held.Position.Shape()
	size := shape.Size()
	cells := strings.Fields(line)
	if delimiter, n := commonest(line, ",;"); n > 0 {
		cells = fields(line, delimiter)
	}
	if len(cells)%size == 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells)%size != 0 || r.markRows+len(cells)/size > size {
		r.failMarks(faultf("row %d of the [PencilMarks] section has %d %s and %d are needed", r.markRows+1, len(cells), prose.Plural(len(cells), "cell", "cells"), size))
		return
	}
	if r.held.marks == nil {
		r.held.marks = new([cellCount]value)
	}
	for i, text := range cells {
		c := shape.Cells()[r.markRows*size+i]
		v, ok := parseValue(text)
		if !ok {
			r.failMarks(valueFault(shape, c, text))
			return
		}
		r.held.marks[c] = value{listed: v.listed || v.digit != 0, candidates: v.candidates.With(v.digit) & shape.Digits()}
	}
	r.markRows += len(cells) / size
	if r.markRows == size {
		r.section, r.markRows = puzzleSection, 0
	}
}

// addMarks gives a puzzle its [PencilMarks], which may have come before its [State].
func (puzzle *result) addMarks() {
	if puzzle.marks == nil || puzzle.fault != nil {
		return
	}
	p := &puzzle.Position
	b := board{shape: p.Shape(), cells: *puzzle.marks}
	for _, c := range b.shape.Cells() {
		if p.Grid[c] != 0 {
			b.cells[c] = value{digit: p.Grid[c], entered: p.Givens[c] == 0}
		}
	}
	withMarks, _ := b.entry(alwaysPlaced)
	puzzle.Position, puzzle.CornerNotes = withMarks.Position, withMarks.CornerNotes
}

func (r *reader) endMarks() {
	if r.section == marksSection && r.markRows > 0 && r.held != nil {
		r.failMarks(faultf("the [PencilMarks] section has %d %s and %d are needed", r.markRows, prose.Plural(r.markRows, "row", "rows"), r.held.Position.Shape().Size()))
	}
}

func (r *reader) failMarks(f fault) {
	f.Line = r.line
	if r.held.fault == nil {
		r.held.Position, r.held.fault = sudoku.Position{}, f
	}
	r.section, r.markRows = otherSection, 0
}

// enter adds the digits of a [State] section to the puzzle above it.
func (puzzle *result) enter(state Entry, f fault) {
	if puzzle.fault != nil {
		return
	}
	givens := puzzle.Position.Givens
	puzzle.fault = f
	if state.Position == (sudoku.Position{}) {
		puzzle.Position = sudoku.Position{}
		return
	}
	if state.Position.Shape() != givens.Shape() {
		puzzle.Position, puzzle.fault = sudoku.Position{}, faultf("the [State] section is not the size of its puzzle")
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
