package format

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Entry is one puzzle of an input.
type Entry struct {
	Position sudoku.Position
	Line     int    // where the puzzle starts, from 1
	Title    string // the title or comment that came with it, if any
	Tags     string // from a table's column, with commas between them
	Notes    string // from a table's column; it may be several lines

	// CornerNotes are pencil marks that restrict nothing: corner marks, or marks
	// in only some of the empty cells. A full list of candidates is in Position.
	CornerNotes *[sudoku.CellCount]sudoku.Digits

	// Warning says what was left out of a puzzle that was still read, or is nil.
	Warning *sudoku.InputError

	layout layout
}

// OnlyEnteredDigitsClash reports whether an entry that came with an error is a
// sound puzzle, in which a digit of the player's clashes.
func (e Entry) OnlyEnteredDigitsClash() bool {
	return e.Position.Givens.Validate() == nil && e.Position.Grid.Validate() != nil
}

// warn adds to the entry's warning.
func (e *Entry) warn(f fault) {
	if e.Warning == nil {
		e.Warning = f
		return
	}
	e.Warning.Message += "; " + f.Message
	e.Warning.Cells = append(e.Warning.Cells, f.Cells...)
}

// dropUnreadable leaves out the words that are in some other encoding, which
// could only be guessed at. titleLine is where the title stood.
func (e *Entry) dropUnreadable(titleLine int) {
	var lost []string
	line := e.Line
	if !utf8.ValidString(e.Title) {
		e.Title, line, lost = "", titleLine, append(lost, "title")
	}
	if !utf8.ValidString(e.Tags) {
		e.Tags, lost = "", append(lost, "tags")
	}
	if !utf8.ValidString(e.Notes) {
		e.Notes, lost = "", append(lost, "notes")
	}
	if lost != nil {
		f := faultf("the text is not UTF-8, so the puzzle was read without its %s: save the file as UTF-8", strings.Join(lost, " and "))
		f.Line = line
		e.warn(f)
	}
}

const maxTitle = 200 // characters

// cleanTitle drops what a spreadsheet or Markdown puts around a title.
func cleanTitle(text string) string {
	text = strings.Trim(text, " \t,;|\uFEFF")
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return shortTitle(text)
}

// shortTitle makes a title one line, within the limit.
func shortTitle(text string) string {
	words := strings.FieldsFunc(fmt.Sprintf("%.*s", maxTitle, text), func(char rune) bool {
		return unicode.IsSpace(char) || unicode.IsControl(char)
	})
	return strings.Clone(strings.Join(words, " "))
}
