package format

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// isSmallLine reports whether a word is the 16 or 36 cells of a small board, and not a ruled line.
func isSmallLine(word string) bool {
	cells, strays := tally(word)
	return strays == 0 && (cells == 16 || cells == 36) && strings.ContainsAny(word, ".0123456789")
}

// isSmallCandidates reports whether a word is the candidate string of a small board.
func isSmallCandidates(word string) bool {
	shape, ok := candidateShape(len(word))
	return ok && shape != sudoku.Shape9
}

// smallWord returns the 4×4 or 6×6 that a line holds: alone, row by row, or beside a rating.
func smallWord(line string) (string, bool) {
	line, _, _ = strings.Cut(line, " #")
	words := strings.FieldsFunc(line, func(char rune) bool { return strings.ContainsRune(" \t,;|:\"'/", char) })
	all := strings.Join(words, "")
	even := !slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) })
	cells, strays := tally(all)
	switch {
	case len(words) == 1:
		mistyped := strays == 1 && (cells == 15 || cells == 35) && strings.Count(all, ".")+strings.Count(all, "0") > 4
		return all, mistyped || isSmallLine(strings.ReplaceAll(all, "+", "")) && !isBorder(all) || isSmallLine(all)
	case even && isSmallLine(all) && (len(words[0]) == 1 || len(words[0]) == len(words)):
		if _, n := commonest(line, ",;\t|"); n >= 8 && n != len(words)-1 {
			return "", false // a row with empty fields
		}
		return all, true
	}
	for _, word := range words {
		// Among other words, a long number is only a puzzle if it reads as one.
		if isSmallLine(word) {
			if _, f := wordPosition(word); f == nil || !isNumber(word) {
				return word, true
			}
		}
	}
	return "", false
}

// smallLine takes a 4×4 or 6×6 that is all on this line.
func (r *reader) smallLine(line string) bool {
	if len(line) < 16 || len(longWords(line)) > 0 && !isSmallLine(strings.ReplaceAll(line, "+", "")) {
		return false
	}
	word, ok := smallWord(line)
	if !ok || r.startsWrapped(line) {
		return false
	}
	e, f := wordPosition(word)
	r.endBlock()
	// So few givens make no puzzle of this size, but they do make the start of a 9×9.
	if filled, shape := e.Position.Grid.Filled(), e.Position.Shape(); f == nil && filled > 0 && filled < fast.FewestGivens(shape) &&
		r.pending.grids > 0 && r.pending.entry.Position.Shape() == sudoku.Shape9 {
		e, f = Entry{}, faultf("%d cells were found and 81 are needed: among 9×9 puzzles, a line with so few givens is not taken for a %s", len(word), shape)
	}
	r.emitLine(e, f, r.trailingComment())
	return true
}

// startsWrapped reports whether a line is part of a 9×9 that has been wrapped at its width.
func (r *reader) startsWrapped(line string) bool {
	width, cells := len(line), len(line)
	for _, above := range slices.Backward(r.block) {
		if len(above.cells) != width {
			break
		}
		cells += width
	}
	for n := 0; cells < cellCount && !r.input.wouldWait(n); n++ {
		next, _ := r.input.peek(n)
		text := bytes.TrimSpace(next.text)
		if len(text) != min(width, cellCount-cells) || tallyStrays(string(text)) > 0 {
			return false
		}
		cells += len(text)
	}
	return cells == cellCount
}
