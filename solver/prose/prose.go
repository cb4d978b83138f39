// Package prose joins the parts of an English sentence, for steps and for pages.
package prose

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// And writes "a", "a and b" or "a, b and c".
func And[T any](items iter.Seq[T]) string { return join(items, " and ") }

// Or writes "a", "a or b" or "a, b or c".
func Or[T any](items iter.Seq[T]) string { return join(items, " or ") }

func join[T any](items iter.Seq[T], last string) string {
	var words []string
	for item := range items {
		words = append(words, fmt.Sprint(item))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Plural returns one when n is 1, and many otherwise.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Count writes a small count as a word, so that it is not taken for a digit.
func Count(n int) string {
	if words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// Capital starts a sentence with a capital letter. Keep it away from a cell's
// name, which is always written "r4c7".
func Capital(s string) string {
	if s == "" {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// Eliminated writes what a step rules out, joining the cells that lose the
// same digits: "r1c4 and r1c5 are not 3; r1c9 is not 3 or 8".
func Eliminated(marks []sudoku.Mark) string {
	var lost [sudoku.CellCount]sudoku.Digits
	for _, m := range marks {
		lost[m.Cell()] = lost[m.Cell()].With(m.Digit)
	}
	var order []sudoku.Digits
	cells := map[sudoku.Digits]sudoku.Cells{}
	for c, digits := range lost {
		if digits == 0 {
			continue
		}
		if !slices.Contains(order, digits) {
			order = append(order, digits)
		}
		cells[digits] = cells[digits].With(sudoku.Cell(c))
	}
	clauses := make([]string, len(order))
	for i, digits := range order {
		losers := cells[digits]
		clauses[i] = fmt.Sprintf("%s %s not %s", And(losers.All()), Plural(losers.Len(), "is", "are"), Or(digits.All()))
	}
	return strings.Join(clauses, "; ")
}
