package format

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// expandBlanks reads the short form of Sudoku Exchange and SudokuPad, in which
// each character is a cell and up to five blanks after it. It stops at 81 cells.
func expandBlanks(short string) (cells, rest string) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for short != "" && len(cells) < cellCount {
		n := strings.IndexByte(alphabet, short[0])
		if n < 0 {
			break
		}
		cells, short = cells+strconv.Itoa(n%10)+strings.Repeat("0", n/10), short[1:]
	}
	return cells, short
}

func readExchange(short string) (Entry, fault) {
	if cells, rest := expandBlanks(short); len(cells) == cellCount && rest == "" {
		return wordPosition(cells)
	}
	if isLine(short) {
		return wordPosition(short)
	}
	return Entry{}, brokenFault("Sudoku Exchange link")
}

// readSCF reads SudokuPad's classic form: the cells, a letter for each extra
// rule, and then a title after t and an author after a.
func readSCF(short string) (Entry, fault) {
	cells, rest := expandBlanks(short)
	if len(cells) != cellCount {
		return Entry{}, brokenFault("SudokuPad link")
	}
	title := ""
	for part := range strings.SplitSeq(strings.ReplaceAll(rest, "**", "\x00"), "*") {
		switch {
		case strings.HasPrefix(part, "x"):
			return Entry{}, rulesFault("diagonals")
		case strings.HasPrefix(part, "w"):
			return Entry{}, rulesFault("extra regions")
		case strings.HasPrefix(part, "t"):
			title = strings.ReplaceAll(part[1:], "\x00", "*")
		}
	}
	e, f := wordPosition(cells)
	e.Title = shortTitle(title)
	return e, f
}

// readClassic reads SudokuPad's older form: digits, and a letter for each run of blanks, A for none.
func readClassic(short string) (Entry, fault) {
	const runs = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	var cells strings.Builder
	for _, char := range short {
		if blanks := strings.IndexRune(runs, char); blanks >= 0 {
			cells.WriteString(strings.Repeat("0", blanks))
		} else {
			cells.WriteRune(char)
		}
	}
	if cells.Len() != cellCount {
		return readSCF(short)
	}
	return wordPosition(cells.String())
}

// shortJSON matches a token of SudokuPad's shortened JSON: a string in either
// quotes, a bare word, or a place where an empty object may have been left out.
var shortJSON = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w#.+-]+:?|\S`)

// readSCL reads SudokuPad's own JSON, packed by lz-string and perhaps shortened.
func readSCL(packed string) (Entry, fault) {
	short, f := unpackLZ(packed, "SudokuPad link")
	if f != nil {
		return Entry{}, f
	}
	var (
		text strings.Builder
		last string
		o    object
	)
	for _, token := range shortJSON.FindAllString(short, -1) {
		if (last == "[" || last == ",") && (token == "," || token == "]") {
			text.WriteString("{}")
		}
		last = token
		word, isKey := strings.CutSuffix(token, ":")
		switch {
		case token[0] == '\'' && len(token) > 1:
			token = `"` + strings.ReplaceAll(token[1:len(token)-1], `\'`, "'") + `"`
		case isKey && word != "":
			token = strconv.Quote(word) + ":"
		case token == "f":
			token = "false"
		case !json.Valid([]byte(token)) && !strings.Contains("{}[],:", token):
			token = strconv.Quote(token)
		}
		text.WriteString(token)
	}
	if json.Unmarshal([]byte(text.String()), &o) != nil {
		return Entry{}, brokenFault("SudokuPad link")
	}
	return readSudokuPad(o)
}

func isSudokuPad(o object) bool {
	return o["cells"] != nil && (o["regions"] != nil || o["cellSize"] != nil)
}

// either returns a field by its full or its shortened name.
func either(field any, name, short string) any {
	o, _ := field.(object)
	if o[name] != nil {
		return o[name]
	}
	return o[short]
}

// readSudokuPad reads that JSON. It has drawings and no rules, so anything drawn counts as one.
func readSudokuPad(o object) (Entry, fault) {
	title, rules := either(o["metadata"], "title", "t"), textOf(either(o["metadata"], "rules", "rules"))
	for _, cage := range items(either(o, "cages", "ca")) {
		if slices.ContainsFunc(items(either(cage, "cells", "ce")), isSet) && either(cage, "type", "type") != "rowcol" {
			return Entry{}, rulesFault("cages")
		}
		// A cage with no cells holds a line of metadata.
		switch name, text, _ := strings.Cut(textOf(either(cage, "value", "v")), ":"); {
		case name == "title":
			title = text
		case name == "rules":
			rules += " " + text
		case fieldRule(name, strings.TrimSpace(text)) != "":
			return Entry{}, rulesFault(fieldRule(name, strings.TrimSpace(text)))
		}
	}
	for _, drawn := range []string{"arrows", "lines", "overlays", "underlays"} {
		if slices.ContainsFunc(items(either(o, drawn, drawn[:1])), isSet) {
			return Entry{}, rulesFault("lines or shapes drawn on the grid")
		}
	}
	metadata, _ := o["metadata"].(object)
	for _, field := range slices.Sorted(maps.Keys(metadata)) {
		if rule := ruleNamed(field); rule != "" && isSet(metadata[field]) {
			return Entry{}, rulesFault(rule)
		}
	}
	// Some rules are only stated in words, and are not drawn.
	if rule := ruleStated(rules); rule != "" {
		return Entry{}, rulesFault(rule)
	}
	shape, cells, f := squareOf(either(o, "cells", "ce"))
	if f != nil {
		return Entry{}, f
	}
	regionOf := map[string]int{}
	for n, region := range items(either(o, "regions", "re")) {
		for _, cell := range items(region) {
			regionOf[textOf(cell)] = n
		}
	}
	values, labels := make([]value, len(cells)), make([]string, len(cells))
	for i, c := range shape.Cells() {
		labels[i] = strconv.Itoa(regionOf[textOf([]int{c.Row() - 1, c.Col() - 1})])
		digit, f := digitAt(shape, i, either(cells[i], "value", "v"))
		if f != nil {
			return Entry{}, f
		}
		values[i].digit = digit
		if digit == 0 {
			values[i] = listOf(digitsOf(either(cells[i], "centremarks", "centremarks")))
			values[i].corner = digitsOf(either(cells[i], "pencilMarks", "pencilMarks"))
		}
	}
	if !areBoxes(shape, labels) {
		return Entry{}, rulesFault("irregular boxes")
	}
	return titled(values, title)
}
