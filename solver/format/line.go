package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// halfGrid is how many cells it takes to be sure that a puzzle was meant.
const halfGrid = cellCount/2 + 1

// quickLine takes a plain line of 81 with no clash, which is nearly every line
// of a large collection. It allocates nothing.
func (r *reader) quickLine(line []byte) bool {
	if len(line) != cellCount || len(r.block) > 0 || r.section != "" || r.code.open() || r.title != "" || r.list.text || r.held != nil || len(r.column.cells) > 0 || len(r.table.open) > 0 {
		return false
	}
	entry := Entry{Line: r.line}
	if !plainPosition(line, &entry.Position) {
		return false
	}
	r.found, r.untitled = true, true
	r.list.count++
	r.list.titled, r.list.heading = false, false
	r.sequence(&entry, nil)
	return true
}

// plainPosition does the work of Grid.Validate and NewPosition at once, and
// with no branch on a cell, which the processor could not predict.
func plainPosition[Text string | []byte](line Text, p *sudoku.Position) bool {
	var (
		rows, cols, boxes [9]sudoku.Digits
		twice             sudoku.Digits
		stray             sudoku.Digit
	)
	for row := range 9 {
		for col := range 9 {
			d, box := digitOf[line[row*9+col]], row/3*3+col/3
			bit := bitOf[d]
			stray |= d
			twice |= bit & (rows[row] | cols[col] | boxes[box])
			rows[row] |= bit
			cols[col] |= bit
			boxes[box] |= bit
			p.Grid[row*9+col] = d
		}
	}
	for row := range 9 {
		for col := range 9 {
			p.Candidates[row*9+col] = ifBlank[p.Grid[row*9+col]] &^ (rows[row] | cols[col] | boxes[row/3*3+col/3])
		}
	}
	p.Givens = p.Grid
	return stray&notCell == 0 && twice == 0
}

var (
	bitOf   = [256]sudoku.Digits{0, 1, 2, 4, 8, 16, 32, 64, 128, 256}
	ifBlank = [256]sudoku.Digits{sudoku.AllDigits}
)

// wordPosition reads a puzzle that is written with nothing between its cells.
func wordPosition(word string) (e Entry, f fault) {
	if len(word) == cellCount && plainPosition(word, &e.Position) {
		return e, nil
	}
	if shape, ok := candidateShape(len(word)); ok {
		// A word of 64 may also be an 8×8, or a cut 9×9.
		e, f = candidateString(shape, word)
		if shape != sudoku.Shape4 || f == nil || len(f.Cells) > 1 {
			return e, f
		}
	}
	return position(characters(word), alwaysPlaced)
}

func (r *reader) emitWord(word string) {
	e, f := wordPosition(word)
	r.emitLine(e, f, "")
}

// emitLine hands over a puzzle that is all on this line.
func (r *reader) emitLine(e Entry, f fault, title string) {
	e.Line, e.Title = r.line, cmp.Or(title, e.Title)
	r.emitListed(e, f)
}

func (r *reader) emitListed(entry Entry, f fault) {
	r.endBlock()
	r.afterLink = strings.Contains(r.raw, "://")
	above := r.takeTitle()
	r.listed(entry, f, above)
	r.untitled = above == ""
}

var endsWord = func() (table [256]bool) {
	for _, char := range " \t,;|:=&\"'#<>()[]{}/\\" {
		table[char] = true
	}
	return table
}()

// longWords returns the words of a line that are, or were meant as, a puzzle.
// It stops at a comment that follows one.
func longWords(line string) (words []string) {
	for start, i := 0, 0; i <= len(line); i++ {
		if i < len(line) && !endsWord[line[i]] {
			continue
		}
		if word := line[start:i]; len(word) >= halfGrid && isMeant(word, len(word) == len(line)) {
			words = append(words, word)
		}
		start = i + 1
		if len(words) > 0 && strings.HasPrefix(line[i:], "#") {
			break
		}
	}
	return words
}

// isMeant tells a puzzle, even a mistyped one, from a hash or a ruled line.
func isMeant(word string, alone bool) bool {
	cells, strays := tally(word)
	if !hasDigit(word) {
		return (alone || isWhole(word)) && (strings.Trim(word, word[:1]) == "" && cells > 0 || len(word) == cellCount && strays > cells)
	}
	return cells+strays == cellCount || isOversize(word) || cells > 4*(strays-strings.Count(word, "+"))
}

// isWhole reports whether a word has the length of a puzzle.
func isWhole(word string) bool {
	return len(word) == 9*cellCount || len(word) == cellCount+strings.Count(word, "+")
}

func isSolved(word string) bool { return strings.Trim(word, "123456789") == "" }

// oneLine takes a line that holds a puzzle as one word, among any others.
func (r *reader) oneLine(line string) bool {
	if len(line) < halfGrid {
		return false
	}
	if strings.Contains(line, "://") || strings.Contains(line, "/") && strings.Contains(line, "?") {
		line = link.ReplaceAllStringFunc(line, unlink)
	}
	words := longWords(line)
	// A full grid beside a puzzle is its solution.
	if slices.ContainsFunc(words, func(word string) bool { return !isSolved(word) && len(word) > 64 }) {
		words = slices.DeleteFunc(words, isSolved)
	}
	switch {
	case len(words) == 0:
		return false
	case slices.ContainsFunc(words, isWhole):
		words = slices.DeleteFunc(words, func(word string) bool { return len(word) <= 64 }) // a hash
	case len(line) == cellCount && len(words) == 1 && tallyStrays(line) == 1 && !strings.Contains(line, " "):
		words[0] = line // the stray character was taken for the end of a word
	case words[0] == line && isSmallCandidates(line):
	case words[0] == line || isWrapped(line):
		r.add(row{cells: characters(strings.ReplaceAll(line, " ", ""))})
		return true
	default:
		words = words[:1]
	}
	for _, word := range words {
		e, f := wordPosition(word)
		if _, rest, ok := strings.Cut(line, word+":"); ok && f == nil && triples.MatchString(rest) {
			f = eliminate(&e, rest)
		}
		r.emitLine(e, f, r.trailingComment())
	}
	return true
}

func (r *reader) trailingComment() string {
	if _, comment, ok := strings.Cut(r.raw, " #"); ok && !r.code.open() {
		return cleanTitle(comment)
	}
	return ""
}

func tallyStrays(text string) int {
	_, strays := tally(text)
	return strays
}

// isWrapped reports whether a line is a puzzle with spaces where it once
// wrapped. A short word may be a rating, and must not make up for lost cells.
func isWrapped(line string) bool {
	words := strings.Fields(line)
	return isLine(strings.Join(words, "")) && !slices.ContainsFunc(words, func(word string) bool { return len(word) < 9 })
}
