package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/format/internal/lzstring"
)

func isFPuzzles(o object) bool {
	rows := items(o["grid"])
	if len(rows) == 0 || len(items(rows[0])) == 0 {
		return false
	}
	_, ok := items(rows[0])[0].(object)
	return ok
}

// fpuzzlesPlain are the fields that add no rule. Scripts add new rules all the
// time, so any other field that is set counts as one.
var fpuzzlesPlain = []string{
	"size", "grid", "title", "author", "ruleset", "solution", "metadata",
	"highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage",
}

// readFPuzzles reads the JSON of f-puzzles.
func readFPuzzles(o object) (Entry, fault) {
	for _, field := range slices.Sorted(maps.Keys(o)) {
		if isSet(o[field]) && !slices.Contains(fpuzzlesPlain, field) {
			return Entry{}, rulesFault(cmp.Or(ruleNamed(field), shown(field)))
		}
	}
	if rule := ruleStated(textOf(o["ruleset"])); rule != "" {
		return Entry{}, rulesFault(rule)
	}
	shape, cells, f := squareOf(o["grid"])
	if f != nil {
		return Entry{}, f
	}
	values := make([]value, len(cells))
	for i, c := range shape.Cells() {
		cell, _ := cells[i].(object)
		if region, moved := cell["region"]; moved && region != float64(shape.BoxOf(c).Number()-1) {
			return Entry{}, rulesFault("irregular boxes")
		}
		v := listOf(digitsOf(cell["centerPencilMarks"]))
		if clues := digitsOf(cell["givenPencilMarks"]); clues != 0 && !v.listed {
			v = listOf(clues)
		}
		v.corner = digitsOf(cell["cornerPencilMarks"])
		digit, f := digitAt(shape, i, cell["value"])
		if f != nil {
			return Entry{}, f
		}
		if digit != 0 {
			v = value{digit: digit, entered: cell["given"] != true}
		}
		values[i] = v
	}
	return titled(values, o["title"])
}

// readPackedFPuzzles reads the same JSON as a link holds it.
func readPackedFPuzzles(packed string) (Entry, fault) {
	const what = "f-puzzles link"
	text, f := unpackLZ(packed, what)
	if f != nil {
		return Entry{}, f
	}
	var o object
	if json.Unmarshal([]byte(text), &o) != nil {
		return Entry{}, brokenFault(what)
	}
	return readFPuzzles(o)
}

// unpackLZ returns the text of an lz-string. A link may have made each + a space, and each / a -.
func unpackLZ(packed, what string) (string, fault) {
	text, err := lzstring.Unpack(strings.NewReplacer(" ", "+", "-", "/").Replace(packed), maxUnpacked)
	switch {
	case errors.Is(err, lzstring.ErrTooLarge):
		return "", unpackedFault(what)
	case err != nil:
		return "", brokenFault(what)
	}
	return text, nil
}
