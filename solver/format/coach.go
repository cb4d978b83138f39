package format

import (
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const coachString = "sudoku.coach string"

func isCoach(o object) bool { return o["givenDigits"] != nil }

// readCoachString reads what follows "SCv7_32_": sudoku.coach's JSON, deflated and in base 32.
func readCoachString(packed string) (Entry, fault) {
	packed = strings.ToUpper(strings.TrimRight(packed, "="))
	packed += strings.Repeat("V", -len(packed)&7)
	inflated, err := zlib.NewReader(base32.NewDecoder(base32.HexEncoding, strings.NewReader(packed)))
	if err != nil {
		return Entry{}, brokenFault(coachString)
	}
	// Reading to the end checks the sum, so that a changed letter cannot change a digit.
	text, err := io.ReadAll(io.LimitReader(inflated, maxUnpacked+1))
	if len(text) > maxUnpacked {
		return Entry{}, unpackedFault(coachString)
	}
	var o object
	if err != nil || json.Unmarshal(text, &o) != nil {
		return Entry{}, brokenFault(coachString)
	}
	return readCoach(o)
}

func readCoach(o object) (Entry, fault) {
	if constraints := items(o["givenConstraints"]); len(constraints) > 0 {
		layer, _ := constraints[0].(object)
		kind := textOf(layer["type"])
		return Entry{}, rulesFault(cmp.Or(ruleNamed(kind), shown(kind), "constraints"))
	}
	givens, entered := textOf(o["givenDigits"]), textOf(o["userDigits"])
	shape, ok := sudoku.ShapeOfCells(len(givens))
	if !ok {
		return Entry{}, countFault(len(givens))
	}
	// Each cell's marks are a number in which bit d stands for the digit d.
	marks := func(field string) []sudoku.Digits {
		all := make([]sudoku.Digits, len(givens))
		for i, text := range strings.SplitN(textOf(o[field]), "-", len(all)) {
			bits, _ := strconv.ParseUint(text, 10, 16)
			all[i] = sudoku.Digits(bits >> 1)
		}
		return all
	}
	centre, corner, values := marks("userCellCandidates"), marks("userBoxCandidates"), make([]value, len(givens))
	var labels []string
	for _, region := range items(o["regions"]) {
		labels = append(labels, textOf(region))
	}
	if o["regions"] != nil && !areBoxes(shape, labels) {
		return Entry{}, rulesFault("irregular boxes")
	}
	for i := range values {
		v := value{digit: digitOf[givens[i]]}
		if v.digit == 0 && i < len(entered) {
			v = value{digit: digitOf[entered[i]], entered: true}
		}
		if v.digit == notCell {
			return Entry{}, brokenFault(coachString)
		}
		if v.digit == 0 {
			v = listOf(centre[i])
			v.corner = corner[i]
		}
		values[i] = v
	}
	return titled(values, o["title"])
}

// areBoxes reports whether the regions, a label for each cell, are the board's usual boxes.
func areBoxes(shape sudoku.Shape, labels []string) bool {
	if len(labels) != shape.CellCount() {
		return false
	}
	for i, a := range shape.Cells() {
		for j, b := range shape.Cells() {
			if (labels[i] == labels[j]) != (shape.BoxOf(a) == shape.BoxOf(b)) {
				return false
			}
		}
	}
	return true
}
