package format

import (
	"slices"
	"strings"
	"unicode"
)

// otherSize takes a grid that is not 9×9 digits: a small one, or one to refuse by name.
func (r *reader) otherSize(line string) bool {
	if r.section == marksSection || r.section == otherSection || r.table.replaying || isProgress(strings.TrimSpace(line)) {
		return false
	}
	return r.smallGrid(line) || r.largeGrid(line)
}

// largeGrid refuses a square of 9 rows or more that holds letters or numbers past 9.
func (r *reader) largeGrid(line string) bool {
	first := largeRow(line)
	size := len(first)
	if size < 9 || size > 25 || size == 9 && !isLettered(first) {
		return false
	}
	all, rows, lines := first, 1, 0
	for n := 0; rows <= size && n < 3*size && !r.input.wouldWait(n); n++ {
		next, ok := r.input.peek(n)
		text := strings.TrimSpace(fold(string(next.text)))
		if cells := largeRow(text); len(cells) == size {
			all, rows, lines = append(all, cells...), rows+1, n+1
		} else if !ok || text != "" && !isBorder(text) || rows == size {
			break
		}
	}
	large := slices.DeleteFunc(slices.Clone(all), func(cell string) bool { return len(cell) < 2 && tallyStrays(cell) == 0 })
	switch {
	case rows < size || len(large) < size || size == 9 && !isLettered(all):
		return false
	case size == 9:
		e, f := position(all[:cellCount], alwaysPlaced)
		r.emitGrid(e, f, lines)
	default:
		r.emitGrid(Entry{}, sizeFault(size), lines)
	}
	return true
}

// largeRow returns the cells of a line in which each is a character or a number of two digits.
func largeRow(line string) []string {
	if len(line) > 160 {
		return nil
	}
	line = strings.Trim(line, " []{}")
	cells := strings.Fields(strings.ReplaceAll(line, "|", " "))
	if delimiter, n := commonest(line, ",;\t"); n >= 8 {
		cells = fields(strings.TrimSuffix(line, "],"), delimiter)
	} else if len(cells) <= 5 && !strings.ContainsFunc(line, unicode.IsLower) || len(cells) == 1 {
		cells = characters(strings.Join(cells, ""))
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 2 || len(cell) == 2 && !isNumber(cell) }) {
		return nil
	}
	return cells
}

// isOversize reports whether a word is a whole 12×12, 16×16 or 25×25.
func isOversize(word string) bool {
	blank := strings.Count(word, ".") + strings.Count(word, "0")
	return slices.Contains([]int{144, 256, 625}, len(word)) && blank > len(word)/4
}
