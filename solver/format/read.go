// Package format reads and writes puzzles and positions as text.
//
// The reader is never told the format. Three plain lists say what it knows:
// binaryFiles, such as a workbook; jsonFormats, the programs' documents; and
// packedFormats, their strings and links. Each has a small reader in the file
// of its name, as have OpenSudoku's XML, .sdk and a table with a header.
//
// What people type goes to the loose reader, a line at a time:
//
//	lines.go ─▶ read.go ─┬─▶ code.go    arrays, broken into rows and lines
//	                     ├─▶ line.go    a whole puzzle on one line ─▶ listing.go  the text between them
//	                     ├─▶ column.go  one cell on each line
//	                     ├─▶ small_*.go 4×4 and 6×6
//	                     └─▶ row.go     one row ─▶ block.go  which rows are a grid
//	                                               grid.go   which cells are its 81
//
// All of them end in board.go, which makes a position of the cells, and in
// sequence.go, which joins to a puzzle its further grids and drops its solution.
package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const (
	cellCount = int(sudoku.CellCount)
	example   = ".2..1.3.9.4..6..7..3..9..6..6....1585.36.....98.....4.....8.215...45..3.6..3.7..."
)

// fault is what is wrong with one puzzle; nil if nothing is.
type fault = *sudoku.InputError

func faultf(format string, args ...any) fault {
	return &sudoku.InputError{Message: fmt.Sprintf(format, args...)}
}

type reader struct {
	input   *lines
	yield   func(Entry, error) bool
	stopped bool // by the caller, or by an input that is not text
	found   bool // something has been yielded or held

	line     int
	raw      string // the line before folding, for titles
	more     bool   // the line goes on in another piece
	overlong bool   // the rest of this line is past the limit
	title    string // for the next puzzle
	untitled bool   // the last puzzle was one line, with no title above it

	unreadable []int // the latest lines that are not UTF-8

	block  block // rows that are not yet a grid
	gap    int   // what has stood between the last row and the next
	table  table
	list   listing
	column column
	code   code

	// A puzzle of an .sdk file or a JSON object is held back, since its state
	// or its title may follow.
	section  string
	markRows int // how many rows of a [PencilMarks] section have been read
	held     *result

	pending      pending
	afterLink    bool  // the last puzzle was a link
	nothingFound fault // what to say, better than the usual, if no puzzle turns up
}

type result struct {
	Entry
	fault    fault
	marks    *[cellCount]value // of an .sdk file
	borrowed bool              // its title is the text above it
}

// Read yields each puzzle of source; see [solver.Read].
func Read(source io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		r := &reader{yield: yield}
		r.readFile(source)
	}
}

func (r *reader) readText(source io.Reader) {
	r.input = newLines(source, r.idle)
	for !r.stopped {
		continued := r.more
		line, more, ok := r.input.next()
		if !ok {
			break
		}
		r.more = more
		if !continued {
			r.line++
			r.overlong = false
		}
		if continued || !r.quickLine(line) {
			r.piece(line, continued, more)
		}
	}
	r.finish(r.input.err)
}

// refuseInput ends the reading, with the reason why none of it can be read.
func (r *reader) refuseInput(message string) {
	r.emit(Entry{Line: r.line}, faultf("%s", message))
	r.release()
	r.stopped = true
}

func (r *reader) finish(err error) {
	if !errors.Is(err, io.EOF) {
		r.release()
		r.flush()
		if !r.stopped {
			r.yield(Entry{}, err)
		}
		return
	}
	r.endRecord()
	r.endCode()
	r.endColumn()
	r.endBlock()
	r.endMarks()
	r.list.strays = slices.DeleteFunc(r.list.strays, func(s stray) bool { return s.footer })
	r.refuseStrays()
	if !r.found && r.nothingFound != nil {
		r.emit(Entry{Line: r.nothingFound.Line}, r.nothingFound)
	}
	if !r.found {
		r.emit(Entry{}, faultf("no puzzle was found: give nine rows, or 81 cells with . for a blank, like %s", example))
	}
	r.release()
	r.flush()
}

// piece takes a line, or one piece of a line that is past the limit.
func (r *reader) piece(line []byte, continued, more bool) {
	if r.overlong {
		return
	}
	if !r.found && bytes.IndexByte(bytes.TrimRight(line, "\x00"), 0) >= 0 {
		r.refuseInput("this is not text, or is UTF-16 with no mark: save it as UTF-8")
		return
	}
	r.raw = string(line)
	text := fold(r.raw)
	if !utf8.Valid(line) {
		r.unreadable = append(r.unreadable[max(0, len(r.unreadable)-4*lookAhead):], r.line)
	}
	if r.code.open() && !continued && isLine(text) && !r.code.inBlockComment {
		r.endCode() // a bracket was never closed
	}
	long := continued || more
	switch {
	case !long && !r.code.open() && r.runsOn():
	case !long && !r.code.open() && r.table.columns > 0 && startsCode(text) && r.tableRow(text):
	case !r.found && strings.HasPrefix(text, "SAVEFILE:41:"):
		r.refuseInput("this is a game saved by Solo, which is not read: copy its game ID from the menu Game, Specific")
	case !r.code.open() && !continued && (r.jsonDocument(text) || r.xmlDocument(text) || r.openSudokuText(text)):
	case !long && !r.code.open() && r.otherSize(text):
	case r.code.open() || startsCode(text):
		r.endColumn()
		r.readCode(text, more)
	case long && strings.HasPrefix(strings.TrimSpace(text), "<"), continued && strings.TrimSpace(text) == "":
	case long:
		r.endColumn()
		r.refuseStrays()
		r.endBlock()
		r.emit(Entry{Line: r.line}, faultf("the line is longer than the limit of %d KB", maxLine>>10))
		r.overlong = true
	default:
		r.text(unwrap(text))
	}
}

// text takes lines that are not source code.
func (r *reader) text(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		r.textLine(line)
	}
}

func (r *reader) textLine(line string) {
	trimmed := strings.TrimSpace(line)
	switch {
	case r.columnLine(trimmed):
	case trimmed == "" && strings.Count(line, "\t") < 8:
		r.gap++
		r.list.heading = true
	case r.comment(trimmed), r.sectionLine(trimmed), r.libraryLine(trimmed), r.tableRow(line), r.packedLine(trimmed):
	case r.progressLine(trimmed), r.roundedLine(trimmed), r.smallLine(trimmed):
	case isBorder(trimmed) && (len(r.block) > 0 || !isLine(trimmed)):
		r.gap++
	case r.oneLine(trimmed), r.emptyLink(trimmed):
	default:
		if row, ok := parseRow(line); ok {
			r.add(row)
		} else {
			r.prose(line)
		}
	}
}

func (r *reader) prose(line string) {
	r.gap += proseGap
	if header, ok := parseHeader(line); ok {
		r.table = header
		return
	}
	if !strings.HasPrefix(strings.TrimSpace(r.raw), "<") && !r.code.inField() {
		r.noteText(r.line, line)
	}
	if title := cleanTitle(unwrap(r.raw)); !utf8.ValidString(title) || strings.ContainsFunc(title, isLetterOrDigit) && !isColumnLabels(title) {
		r.title = title
	}
}

// comment takes a line that starts with # or //. "#12" is a puzzle's number, though.
func (r *reader) comment(line string) bool {
	if !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "//") || sheetError.MatchString(line) {
		return false
	}
	if number, rest, _ := strings.Cut(line[1:], " "); len(number) < 10 && isNumber(strings.TrimRight(number, ":.")) && len(longWords(rest)) > 0 {
		return false
	}
	r.gap++
	if r.section != puzzleSection || len(r.block) > 0 {
		r.endSection()
	}
	// An .sdk file's comments start with a code letter, and D is the description.
	text := strings.TrimLeft(strings.TrimSpace(r.raw), "\uFEFF#/")
	if description, ok := strings.CutPrefix(text, "D"); ok && !strings.ContainsFunc(description[:min(1, len(description))], unicode.IsLower) {
		r.title = cleanTitle(description)
	} else if !sdkCode.MatchString(line) && len(longWords(line)) == 0 {
		r.title = cleanTitle(text)
	}
	return true
}

var (
	sdkCode = regexp.MustCompile(`^#[ABCHLNSTU]([^a-z]|http|$)`)
	// sheetError is a row whose first value is a spreadsheet's error, such as #DIV/0!.
	sheetError = regexp.MustCompile(`^#(N/A|[A-Z]{3,5}(/0)?[!?])[,;\t]`)
)

// emit hands over one puzzle, or its one fault.
func (r *reader) emit(entry Entry, f fault) {
	if f != nil && f.Line == 0 {
		f.Line = entry.Line
	}
	r.found, r.untitled = true, false
	if r.section == stateSection && r.held != nil {
		r.held.enter(entry, f)
		r.section = puzzleSection // still held, since its marks may follow
		return
	}
	r.release()
	if r.section == puzzleSection || r.code.inObject() {
		entry.layout = record
		r.held = &result{Entry: entry, fault: f}
		return
	}
	r.deliver(entry, f)
}

// emitGrid hands over a puzzle that takes this line and so many more.
func (r *reader) emitGrid(e Entry, f fault, more int) {
	r.endColumn()
	r.endBlock()
	r.list = listing{}
	e.Line, e.Title = r.line, cmp.Or(e.Title, r.takeTitle())
	r.emit(e, f)
	for range more {
		if !r.more {
			r.line++
		}
		_, r.more, _ = r.input.next()
	}
}

func (r *reader) release() {
	if held := r.held; held != nil {
		r.held = nil
		held.addMarks()
		r.deliver(held.Entry, held.fault)
	}
}

func (r *reader) deliver(entry Entry, f fault) {
	titleLine := entry.Line
	for _, line := range r.unreadable {
		if line <= entry.Line {
			titleLine = line
		}
	}
	entry.dropUnreadable(titleLine)
	r.sequence(&entry, f)
}

func (r *reader) takeTitle() string {
	title := r.title
	r.title = ""
	return title
}

func isLetterOrDigit(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }
