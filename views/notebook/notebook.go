// Package notebook reads a notebook: CommonMark with tables, in which some
// fenced blocks are live cells. It gives plain data for the pages to draw, and
// solves nothing. It is part of the Pencilmark application, not of its library.
package notebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/problem"
)

// The limits of one notebook.
const (
	MaxBytes     = 1 << 20
	maxLiveCells = 200
)

// Notebook is a source text, read.
type Notebook struct {
	Title string // the first heading, as plain text; empty if there is none
	Cells []Cell // their Source fields, joined, are the source byte for byte
}

// Kind says what a cell shows. A live cell's kind is the name on its fence.
type Kind string

// The kinds of cell. All but Text are live.
const (
	Text       Kind = "text"
	Board      Kind = "board"      // a still position
	Sudoku     Kind = "sudoku"     // a run in the player
	Queens     Kind = "queens"     // the same for N-Queens
	Compare    Kind = "compare"    // several methods on one puzzle, or queens for each n
	Program    Kind = "program"    // the reader's own solver, and its runs
	Exercise   Kind = "exercise"   // a position where the reader makes the next move
	Quiz       Kind = "quiz"       // a question with options to choose from
	Notes      Kind = "notes"      // for the presenter alone
	Try        Kind = "try"        // a board on which the reader searches by hand
	Experiment Kind = "experiment" // several methods on many puzzles, as charts
)

// Cell is a stretch of text or one live cell. Which fields are set depends on
// its Kind. If Err is set, only Kind, Line, Source, Options and Body are.
type Cell struct {
	Kind   Kind
	Line   int    // of the cell's fence or first text, from 1
	Source string // as written, with the blank lines that follow it
	Err    error  // a [*LineError]

	HTML         string // safe to write into a page as it is
	OfflineHTML  string // the same, with words in place of the links and images that need the server
	BodyHTML     string // the part of HTML after the heading that opens the cell
	ClosingHTML  string // its last block, if that is a paragraph
	NamesCells   bool   // the text names a cell of a board, such as r4c7
	Heading      string // the plain text of the heading that opens the cell
	HeadingLevel int    // 1 or 2; 0 if no such heading opens the cell
	Anchor       string // the id of that heading

	Options map[string]string // as written on the fence
	Body    string            // between the fences, with "\n" line ends

	Quiz Question // of a quiz

	Position        solver.Position // the body; unset where N is set
	Marks           bool            // board: show the candidates
	CornerNotes     [solver.CellCount]solver.Digits
	HighlightCells  []solver.Cell
	HighlightHouses []solver.House
	// Methods has two to four methods for a comparison on a puzzle, none for a
	// board or a technique's exercise, and otherwise one.
	Methods    []solver.Method
	Techniques []string      // the only ones allowed; empty for all
	Path       solver.Path   // short, or empty for the simplest
	From, To   int64         // the first and last step shown; To is 0 for the run's end
	Show       []string      // the panels to open beside the board
	Over       solver.Method // whose tree is laid over the run's
	N          int           // the number of queens; for a comparison, the largest
	First      bool          // queens: stop at the first solution
	Technique  string        // exercise: the technique to use
	Aim        exercise.Aim  // exercise: which instance of the technique the hints lead to
	Step       int64         // exercise: the steps already made; the reader makes the next

	Assignment judge.Assignment // of a program cell, whose Position is its first puzzle
	Starter    string           // the code that its editor starts with, if it gives any

	Plan    experiment.Plan    // of an experiment, which has no Methods or Position of its own
	Measure experiment.Measure // what its charts open with; empty for choices
}

// Problem returns the Sudoku or the queens that a live cell is about.
func (c *Cell) Problem() solver.Problem {
	if c.N > 0 {
		return problem.Queens(c.N)
	}
	return problem.Sudoku(c.Position.Grid)
}

// LimitError says which limit a notebook is over.
type LimitError struct {
	Limit string // such as "1 MB"
}

// Error names the limit.
func (e *LimitError) Error() string {
	return "the notebook is over the limit of " + e.Limit + ": split it in two"
}

// LineError says what is wrong at one line of a notebook.
type LineError struct {
	Line int // from 1
	Err  error
}

// Error returns the cause after its line.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause, which is a [*solver.InputError] for a bad puzzle.
func (e *LineError) Unwrap() error { return e.Err }

// Parse reads a notebook. It fails only with a [*LimitError], or with a
// [*LineError] for text that is not UTF-8. A bad cell carries its own error.
func Parse(source string) (*Notebook, error) { return ParseWith(source, nil) }

// ParseWith is like [Parse], and also links the first use of each of the
// glossary's terms in each section.
func ParseWith(source string, glossary *Glossary) (*Notebook, error) {
	if source == "" {
		return &Notebook{}, nil
	}
	if len(source) > MaxBytes {
		return nil, &LimitError{"1 MB"}
	}
	if err := checkUTF8(source); err != nil {
		return nil, err
	}
	document, plain := blocks(source)
	parts, err := split(document, plain)
	if err != nil {
		return nil, err
	}

	prose := newProse(plain, glossary)
	cells := make([]Cell, len(parts))
	for i, source := range cut(source, parts) {
		if p := parts[i]; p.kind == Text {
			cells[i] = prose.cell(p.blocks)
		} else {
			cells[i] = prose.worded(liveCell(p, plain), p.line)
		}
		cells[i].Line, cells[i].Source = parts[i].line, source
	}
	return &Notebook{Title: prose.title, Cells: cells}, nil
}

// StartingAt returns the cells of a notebook that is a piece of a longer one, with that one's line numbers.
func (n *Notebook) StartingAt(line int) []Cell {
	cells := slices.Clone(n.Cells)
	for i := range cells {
		cells[i].Line += line - 1
		if e, ok := errors.AsType[*LineError](cells[i].Err); ok {
			cells[i].Err = &LineError{e.Line + line - 1, e.Err}
		}
	}
	return cells
}

const byteOrderMark = "\ufeff"

var unixLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// normalised returns a source with "\n" line ends and no byte-order mark.
func normalised(source string) string {
	return unixLineEnds.Replace(strings.TrimPrefix(source, byteOrderMark))
}

func checkUTF8(source string) error {
	for i := 0; i < len(source); {
		r, size := utf8.DecodeRuneInString(source[i:])
		if r == utf8.RuneError && size == 1 {
			line := strings.Count(unixLineEnds.Replace(source[:i]), "\n") + 1
			return &LineError{line, fmt.Errorf("the byte %#x is not UTF-8: save the notebook as UTF-8 text", source[i])}
		}
		i += size
	}
	return nil
}
