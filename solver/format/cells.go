package format

import (
	"errors"
	"fmt"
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

// value is what one cell says.
type value struct {
	digit      sudoku.Digit
	entered    bool
	listed     bool // the cell lists its candidates
	candidates sudoku.Digits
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
	if v.entered = len(text) == 2 && strings.Contains("uU+", text[:1]); v.entered {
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

// loneDigit says what a digit means when it stands alone among pencil marks.
type loneDigit bool

const (
	alwaysGiven       loneDigit = true  // in .sdx
	givenUnlessListed loneDigit = false // by a peer, in the forum's grid
)

// position reads 81 cells. If its digits clash, it returns the position too.
func position(cells []string, lone loneDigit) (sudoku.Position, fault) {
	if len(cells) != cellCount {
		return sudoku.Position{}, countFault(len(cells))
	}
	var values [cellCount]value
	lists, empty, firstList := 0, 0, sudoku.Cell(0)
	for c := range sudoku.CellCount {
		v, ok := parseValue(cells[c])
		switch values[c] = v; {
		case !ok:
			return sudoku.Position{}, valueFault(c, cells[c])
		case v.listed:
			if lists++; lists == 1 {
				firstList = c
			}
		case v.digit == 0:
			empty++
		}
	}
	// Among blanks, "12" is a slip of the finger and not two pencil marks.
	if lists > 0 && lists <= empty {
		return sudoku.Position{}, valueFault(firstList, cells[firstList])
	}
	return assemble(&values, lone)
}

func assemble(values *[cellCount]value, lone loneDigit) (sudoku.Position, fault) {
	var grid sudoku.Grid
	for c, v := range values {
		grid[c] = v.digit
	}
	clash, _ := errors.AsType[*sudoku.InputError](grid.Validate())
	if clash == nil && lone == givenUnlessListed {
		grid = placed(values)
	}
	// A mark that a placed digit rules out is stale, so the position drops it.
	p := sudoku.NewPosition(grid)
	for c, v := range values {
		switch {
		case v.entered:
			p.Givens[c] = 0
		case v.listed:
			p.Candidates[c] &= v.candidates
		case v.digit != 0:
			p.Candidates[c] &= sudoku.DigitsOf(v.digit)
		}
	}
	return p, clash
}

// placed returns the lone digits that no peer still lists.
func placed(values *[cellCount]value) (grid sudoku.Grid) {
	var listed [sudoku.HouseCount]sudoku.Digits
	for c := range sudoku.CellCount {
		for _, h := range c.Houses() {
			listed[h] |= values[c].candidates
		}
	}
	for c := range sudoku.CellCount {
		h, v := c.Houses(), values[c]
		if v.entered || !(listed[h[0]] | listed[h[1]] | listed[h[2]]).Has(v.digit) {
			grid[c] = v.digit
		}
	}
	return grid
}

// candidateString reads 729 characters: for each cell, 1 to 9 or a blank in its place.
func candidateString(text string) (sudoku.Position, fault) {
	var values [cellCount]value
	for c := range sudoku.CellCount {
		var candidates sudoku.Digits
		for i, char := range []byte(text[int(c)*9:][:9]) {
			if d := digitOf[char]; d != 0 && int(d) != i+1 {
				return sudoku.Position{}, cellFault(c, "the character %s, at %s, stands in the place of the candidate %d", shown(string(char)), c, i+1)
			}
			candidates = candidates.With(digitOf[char])
		}
		if values[c] = (value{listed: true, candidates: candidates}); candidates.Len() == 1 {
			values[c] = value{digit: candidates.First()}
		}
	}
	return assemble(&values, givenUnlessListed)
}

func countFault(n int) fault {
	return faultf("%d %s found and 81 are needed", n, prose.Plural(n, "cell was", "cells were"))
}

func valueFault(c sudoku.Cell, text string) fault {
	noun := prose.Plural(utf8.RuneCountInString(text), "character", "value")
	return cellFault(c, "the %s %s, at %s, is not a digit from 1 to 9 or a blank", noun, shown(text), c)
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
