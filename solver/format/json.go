package format

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// object is a JSON object, as encoding/json decodes one.
type object = map[string]any

// jsonFormats are the programs' JSON documents, each known by a field of its own.
// Any other JSON is read as source code is.
var jsonFormats = []struct {
	is   func(object) bool
	read func(object) (Entry, fault)
}{
	{isIPUZ, readIPUZ},
	{isFPuzzles, readFPuzzles},
	{isCoach, readCoach},
	{isSudokuPad, readSudokuPad},
	{func(o object) bool { return o["difficulty_category"] != nil && o["cells"] != nil }, func(object) (Entry, fault) {
		return Entry{}, faultf("this is a game saved by GNOME Sudoku, which is not read: type its digits")
	}},
}

// maxDocument limits one puzzle's JSON, in bytes.
const maxDocument = 1 << 20

// programField matches what only a program's document holds.
var programField = regexp.MustCompile(`ipuz\.org|"givenDigits"|"cellSize"|"given" *: *true`)

// jsonDocument takes a program's JSON document that starts at this line.
func (r *reader) jsonDocument(line string) bool {
	line = strings.TrimPrefix(strings.TrimSpace(line), "ipuz(")
	if !strings.HasPrefix(line, "{") {
		return false
	}
	ahead := &linesAhead{input: r.input, text: strings.NewReader(r.raw[max(0, strings.Index(r.raw, "{")):])}
	var document object
	var seen strings.Builder
	if err := json.NewDecoder(io.TeeReader(io.LimitReader(ahead, maxDocument), &seen)).Decode(&document); err != nil {
		if !programField.MatchString(seen.String()) {
			return false
		}
		// The loose reader would find a grid in it, and miss the rules and the player's digits.
		r.refuseInput(fmt.Sprintf("the JSON is cut short, damaged, or over the limit of %d MB: %v", maxDocument>>20, err))
		return true
	}
	for _, format := range jsonFormats {
		if format.is(document) {
			e, f := format.read(document)
			e.layout = record
			r.emitGrid(e, f, ahead.taken)
			return true
		}
	}
	return false
}

// linesAhead reads on from a line, but leaves what it reads in the input.
type linesAhead struct {
	input *lines
	text  *strings.Reader
	taken int
}

func (l *linesAhead) Read(p []byte) (int, error) {
	for l.text.Len() == 0 {
		next, ok := l.input.peek(l.taken)
		if !ok || l.taken == maxLine {
			return 0, io.EOF
		}
		l.text.Reset(string(next.text))
		l.taken++
	}
	return l.text.Read(p)
}

// isSet reports whether a field holds anything: not null, false, 0 or something empty.
func isSet(field any) bool {
	switch field := field.(type) {
	case []any:
		return len(field) > 0
	case object:
		return len(field) > 0
	}
	return field != nil && field != false && field != "" && field != 0.0
}

func textOf(field any) string {
	if field == nil {
		return ""
	}
	return fmt.Sprint(field)
}

func items(field any) []any {
	all, _ := field.([]any)
	return all
}

// jsonTitle returns a title, unless it held bytes that are not UTF-8.
func jsonTitle(field any) string {
	// encoding/json has replaced them. Putting one back gets the title reported.
	return strings.ReplaceAll(shortTitle(textOf(field)), "\uFFFD", "\xff")
}

// digitsOf reads a list of pencil marks.
func digitsOf(field any) (marks sudoku.Digits) {
	for _, mark := range items(field) {
		if v, ok := parseValue(textOf(mark)); ok {
			marks = marks.With(v.digit)
		}
	}
	return marks
}

// squareOf returns the cells of an array of rows, in reading order.
func squareOf(field any) (shape sudoku.Shape, cells []any, f fault) {
	rows := items(field)
	shape, err := sudoku.ShapeOfSize(len(rows))
	if err != nil {
		return shape, nil, sizeFault(len(rows))
	}
	for i, row := range rows {
		if n := len(items(row)); n != len(rows) {
			return shape, nil, rowFault(i+1, n, len(rows))
		}
		cells = append(cells, items(row)...)
	}
	return shape, cells, nil
}

// digitAt reads the one digit or blank of the ith cell.
func digitAt(shape sudoku.Shape, i int, field any) (sudoku.Digit, fault) {
	v, ok := parseValue(textOf(field))
	if !ok || v.listed {
		return 0, valueFault(shape, shape.Cells()[i], textOf(field))
	}
	return v.digit, nil
}

// titled makes an entry of a program's cells.
func titled(values []value, title any) (Entry, fault) {
	e, f := entryOf(values, alwaysPlaced)
	e.Title = jsonTitle(title)
	return e, f
}
