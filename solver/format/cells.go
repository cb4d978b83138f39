package format

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const (
	blanks = ".0xX*_-"
	// notCell stands in [digitOf] for a character that is no digit and no blank.
	notCell = 0x80
	// noCandidates is how a pencil-mark grid writes a cell that can hold nothing.
	noCandidates = "00"
)

var digitOf = func() (table [256]sudoku.Digit) {
	for char := range table {
		switch {
		case char >= '1' && char <= '9':
			table[char] = sudoku.Digit(char - '0')
		case strings.IndexByte(blanks, byte(char)) < 0:
			table[char] = notCell
		}
	}
	return table
}()

// tally counts the characters of text that are cells, and those that are not.
func tally(text string) (cells, strays int) {
	for _, char := range text {
		if char < utf8.RuneSelf && digitOf[char] != notCell {
			cells++
		} else {
			strays++
		}
	}
	return cells, strays
}

// isLine reports whether text is 81 cells and nothing else.
func isLine(text string) bool {
	cells, strays := tally(text)
	return cells == cellCount && strays == 0
}

func isNumber(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(char rune) bool { return char < '0' || char > '9' })
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// characters splits text into cells. A + stays with the digit that it marks.
func characters(text string) []string {
	cells := make([]string, 0, len(text))
	for text != "" {
		_, n := utf8.DecodeRuneInString(text)
		if len(text) > 1 && text[0] == '+' && text[1] >= '1' && text[1] <= '9' {
			n = 2
		}
		cells, text = append(cells, text[:n]), text[n:]
	}
	return cells
}

// decimalDigit is a digit as a spreadsheet or NumPy may write it: 5.0, or 5.000e+00.
var decimalDigit = regexp.MustCompile(`^\d(\.0{0,3}|(\.0*)?[eE]\+00)$`)

func parseValue(text string) (v value, ok bool) {
	if len(text) == 1 {
		return value{digit: digitOf[text[0]]}, digitOf[text[0]] != notCell
	}
	if len(text) > 1 && (text[1] == '.' || text[1]|0x20 == 'e') && decimalDigit.MatchString(text) {
		return parseValue(text[:1])
	}
	switch strings.ToLower(text) {
	case "", "-1", "null", "none", "nil", "nan":
		return v, true
	case noCandidates:
		return value{listed: true}, true
	}
	text = strings.Trim(text, "*#^@") // a forum post flags the cells of a pattern
	v.entered = len(text) == 2 && strings.Contains("uU+", text[:1])
	if v.entered {
		text = text[1:]
	}
	if !isNumber(text) || strings.Contains(text, "0") || len(text) > 9 {
		return v, false
	}
	if len(text) == 1 {
		v.digit = digitOf[text[0]]
		return v, true
	}
	for i := range len(text) {
		v.candidates = v.candidates.With(digitOf[text[i]])
	}
	v.listed = true
	return v, true
}

// isList reports whether a cell lists candidates.
func isList(text string) bool {
	v, ok := parseValue(text)
	return ok && v.listed
}

// stepMarks are what a forum post writes in a cell to point at a step: flags,
// a minus before an elimination, and the letter of a set.
var stepMarks = regexp.MustCompile(`[-+*#^@%$&~!?<>()\[\]{}'"]|^\W*[A-Za-z]{1,2}|[A-Za-z]{1,2}\W*$`)

// parseMarked reads a cell of a pencil-mark grid, where every digit counts.
func parseMarked(text string) (value, bool) {
	v, ok := parseValue(text)
	if ok && text != "-1" || !hasDigit(text) {
		return v, ok
	}
	return parseValue(stepMarks.ReplaceAllString(text, ""))
}

// position reads the cells of a board. If its digits clash, it returns the entry too.
func position(cells []string, lone loneDigit) (Entry, fault) {
	shape, ok := sudoku.ShapeOfCells(len(cells))
	if !ok {
		return Entry{}, countFault(len(cells))
	}
	lists := 0
	for _, text := range cells {
		if len(text) > 1 && isList(text) {
			lists++
		}
	}
	parse := parseValue
	if lists >= shape.Size()/2 {
		parse = parseMarked
	}
	values := make([]value, len(cells))
	empty, firstList := 0, -1
	for i, c := range shape.Cells() {
		v, ok := parse(cells[i])
		switch {
		case !ok && isLettered(cells):
			return Entry{}, faultf("the puzzle is written in letters, and only the digits 1 to %d are read", shape.Size())
		case !ok:
			return Entry{}, valueFault(shape, c, cells[i])
		case v.listed && firstList < 0:
			firstList = i
		case !v.listed && v.digit == 0:
			empty++
		}
		values[i] = v
	}
	// Among blanks, "12" is a slip of the finger and not two pencil marks.
	if lists > 0 && lists <= empty {
		return Entry{}, valueFault(shape, shape.Cells()[firstList], cells[firstList])
	}
	return entryOf(values, lone)
}

// isLettered reports whether letters stand where digits should.
func isLettered(cells []string) bool {
	all := strings.Join(cells, "")
	letters := strings.Trim(all, blanks)
	return len(letters) > 3 && !strings.ContainsAny(all, "123456789") && unicode.IsLetter(rune(letters[0]))
}

// candidateShape returns the board whose candidate string has this length.
func candidateShape(length int) (sudoku.Shape, bool) {
	for _, shape := range sudoku.Shapes() {
		if length == shape.CellCount()*shape.Size() {
			return shape, true
		}
	}
	return 0, false
}

// candidateString reads, for each cell, each digit or a blank in its place: 729 characters for 9×9.
func candidateString(shape sudoku.Shape, text string) (Entry, fault) {
	values := make([]value, shape.CellCount())
	for n, c := range shape.Cells() {
		var candidates sudoku.Digits
		for i, char := range []byte(text[n*shape.Size():][:shape.Size()]) {
			if d := digitOf[char]; d != 0 && int(d) != i+1 {
				return Entry{}, cellFault(c, "the character %s, at %s, stands in the place of the candidate %d", shown(string(char)), c, i+1)
			}
			candidates = candidates.With(digitOf[char])
		}
		values[n] = value{listed: true, candidates: candidates}
		if candidates.Len() == 1 {
			values[n] = value{digit: candidates.First()}
		}
	}
	return entryOf(values, placedUnlessListed)
}

func countFault(n int) fault {
	f := faultf("%d %s found and 81 are needed", n, prose.Plural(n, "cell was", "cells were"))
	if size := int(math.Sqrt(float64(n))); size > 4 && size*size == n {
		f.Message += ": " + sizeFault(size).Message
	} else if n < halfGrid {
		f.Message += ", or 36 for 6×6, or 16 for 4×4"
	}
	return f
}

func rowFault(number, cells, needed int) fault {
	return faultf("row %d has %d %s and %d are needed", number, cells, prose.Plural(cells, "cell", "cells"), needed)
}

func sizeFault(size int) fault {
	return faultf("the grid is %d by %[1]d, and only 4 by 4, 6 by 6 and 9 by 9 are read", size)
}

func valueFault(shape sudoku.Shape, c sudoku.Cell, text string) fault {
	noun := prose.Plural(utf8.RuneCountInString(text), "character", "value")
	return cellFault(c, "the %s %s, at %s, is not a digit from 1 to %d or a blank", noun, shown(text), c, shape.Size())
}

func cellFault(c sudoku.Cell, format string, args ...any) fault {
	f := faultf(format, args...)
	f.Cells = []sudoku.Mark{c.Mark(0)}
	return f
}

// shown makes a piece of the input short, and safe to print on a terminal.
func shown(text string) string {
	if short := fmt.Sprintf("%.20s", text); short != text {
		text = short + "…"
	}
	if strings.ContainsFunc(text, func(char rune) bool {
		return !isLetterOrDigit(char) && (!unicode.IsPrint(char) || strings.ContainsRune(" ,;:", char))
	}) {
		return strconv.Quote(text)
	}
	return text
}
