package format

import (
	"cmp"
	"strings"
)

func isIPUZ(o object) bool { return strings.Contains(textOf(o["kind"]), "ipuz.org/") }

// readIPUZ reads the givens in "puzzle", and the player's digits and marks in "saved".
func readIPUZ(o object) (Entry, fault) {
	kind := textOf(o["kind"])
	switch {
	case !strings.Contains(kind, "ipuz.org/sudoku"):
		return Entry{}, faultf("this is an ipuz file of another kind of puzzle, not a Sudoku")
	case ruleNamed(kind) != "":
		return Entry{}, rulesFault(ruleNamed(kind))
	case isSet(o["cages"]):
		return Entry{}, rulesFault("cages")
	case isSet(o["zones"]):
		return Entry{}, rulesFault("extra regions")
	case o["boxes"] == false, strings.Contains(kind, "latinsquare"):
		return Entry{}, rulesFault("no boxes")
	case strings.Contains(kind, "ipuz.org/sudoku/"):
		return Entry{}, faultf("this is an ipuz file of a variant, with extra rules or letters, and only classic Sudoku is read")
	}
	shape, givens, f := squareOf(o["puzzle"])
	saved := make([]any, len(givens))
	if f == nil && isSet(o["saved"]) {
		_, saved, f = squareOf(o["saved"])
	}
	if f != nil || len(saved) != len(givens) {
		return Entry{}, cmp.Or(f, faultf("the saved grid is not the size of its puzzle"))
	}
	values := make([]value, len(givens))
	for i, cell := range givens {
		if styled, ok := cell.(object); ok {
			cell = styled["given"]
		}
		v := &values[i]
		if cell == nil || textOf(cell) == cmp.Or(textOf(o["empty"]), "0") {
			cell, v.entered = saved[i], true
		}
		if _, marks := cell.([]any); marks || textOf(cell) == textOf(o["empty"]) {
			*v = listOf(digitsOf(cell))
		} else if v.digit, f = digitAt(shape, i, cell); f != nil {
			return Entry{}, f
		}
	}
	return titled(values, o["title"])
}
