package format

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// GuardFormula makes text safe to write in a field of a CSV file: an apostrophe
// goes before whatever a spreadsheet would run as a formula. That includes each
// part after a semicolon, where some spreadsheets start a new field.
func GuardFormula(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if isFormula(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// UnguardFormula is the exact inverse of [GuardFormula].
func UnguardFormula(field string) string {
	if !strings.Contains(field, "'") {
		return field
	}
	parts := strings.Split(field, ";")
	for i, part := range parts {
		if isFormula(part) {
			parts[i] = strings.TrimPrefix(part, "'")
		}
	}
	return strings.Join(parts, ";")
}

// isFormula looks past apostrophes too, so that text which only looks guarded
// gets a guard of its own, and keeps its apostrophe when that is taken off.
func isFormula(text string) bool {
	start := strings.TrimLeftFunc(norm.NFKC.String(text), func(char rune) bool {
		return char == '"' || char == '\'' || unicode.IsSpace(char) || !unicode.IsGraphic(char)
	})
	return strings.IndexAny(start, "=+-@") == 0
}
