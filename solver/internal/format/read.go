// Package format reads and writes puzzles and positions as text.
package format

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

// Entry is one puzzle of an input.
type Entry struct {
	Position sudoku.Position
	Line     int    // where the puzzle starts, from 1
	Title    string // the title or comment that came with it, if any
}

// Read yields each puzzle of r.
func Read(r io.Reader) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		lines := bufio.NewScanner(r)
		cells, start, found := "", 0, false
		for n := 1; lines.Scan(); n++ {
			line, deleted := strings.TrimSpace(lines.Text()), ""
			if fields := strings.Split(line+"::::", ":"); strings.HasPrefix(line, ":") {
				line, deleted = fields[3], fields[4]
			}
			for word := range strings.FieldsSeq(line) {
				if len(word) == 81 {
					line = word
				}
			}
			if line = strings.ReplaceAll(line, " ", ""); line == "" || strings.Trim(line, "+.0123456789") != "" {
				continue
			}
			if cells == "" {
				start = n
			}
			if cells += line; len(line) == 9 && len(cells) < 81 {
				continue
			}
			p, err := position(cells, deleted, start)
			if cells, found = "", true; !yield(Entry{Position: p, Line: start}, err) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(Entry{}, err)
		} else if !found || cells != "" {
			yield(Entry{}, &sudoku.InputError{Message: "no puzzle was found"})
		}
	}
}

func position(cells, deleted string, line int) (sudoku.Position, error) {
	var grid sudoku.Grid
	plain := strings.ReplaceAll(cells, "+", "")
	if len(plain) != len(grid) {
		return sudoku.Position{}, &sudoku.InputError{Line: line, Message: strconv.Itoa(len(plain)) + " cells were found and 81 are needed"}
	}
	if err := grid.UnmarshalText([]byte(plain)); err != nil {
		return sudoku.Position{}, &sudoku.InputError{Line: line, Message: err.Error()}
	}
	p, c := sudoku.NewPosition(grid), 0
	for _, char := range cells {
		if char != '+' {
			c++
		} else if c < len(grid) {
			p.Givens[c] = 0
		}
	}
	for t := range strings.FieldsSeq(deleted) {
		if len(t) == 3 && strings.Trim(t, "123456789") == "" {
			p.Eliminate(sudoku.CellAt(int(t[1]-'0'), int(t[2]-'0')), sudoku.Digit(t[0]-'0'))
		}
	}
	err := grid.Validate()
	if clash, ok := err.(*sudoku.InputError); ok {
		clash.Line = line
	}
	return p, err
}
