package format

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Write writes positions in a format; see [solver.Write].
func Write(w io.Writer, f Format, positions iter.Seq[sudoku.Position]) error {
	return WriteEntries(w, f, func(yield func(Entry) bool) {
		for p := range positions {
			if !yield(Entry{Position: p}) {
				return
			}
		}
	})
}

// WriteEntries is [Write] with titles, for a format that keeps them.
func WriteEntries(w io.Writer, f Format, entries iter.Seq[Entry]) error {
	style, known := f.style()
	if !known {
		return unknownFormat(string(f))
	}
	out := bufio.NewWriter(w)
	if f == JSON {
		return cmp.Or(writeJSON(out, entries), out.Flush())
	}
	between := ""
	for e := range entries {
		text := style.text(e.Position)
		if f == SDK && e.Title != "" {
			text = "#D" + sdkTitle(e.Title) + "\n" + text
		}
		if _, err := out.WriteString(between + text + "\n"); err != nil {
			return err
		}
		if strings.Contains(text, "\n") {
			between = "\n"
		}
	}
	return out.Flush()
}

// writeJSON writes one grid, or else an array of grids.
func writeJSON(out io.Writer, entries iter.Seq[Entry]) error {
	last, start, end := "", "[\n", "\n"
	for e := range entries {
		if last != "" {
			if _, err := io.WriteString(out, start+last+",\n"); err != nil {
				return err
			}
			start, end = "", "\n]\n"
		}
		last = jsonText(e.Position)
	}
	_, err := io.WriteString(out, cmp.Or(last, "[]")+end)
	return err
}

// layOut joins the cells of a board into rows.
func layOut(shape sudoku.Shape, betweenCells, betweenRows string, cell func(sudoku.Cell) string) string {
	var text strings.Builder
	for _, c := range shape.Cells() {
		if c.Col() > 1 {
			text.WriteString(betweenCells)
		} else if c > 0 {
			text.WriteString(betweenRows)
		}
		text.WriteString(cell(c))
	}
	return text.String()
}

// digits returns the text of each cell of a grid.
func digits(g sudoku.Grid, blank string) func(sudoku.Cell) string {
	return func(c sudoku.Cell) string {
		if g[c] == 0 {
			return blank
		}
		return g[c].String()
	}
}

func lineText(p sudoku.Position) string { return p.Givens.String() }

func sdmText(p sudoku.Position) string { return strings.ReplaceAll(lineText(p), ".", "0") }

// sdkTitle keeps a small first letter apart from the code letter before it.
func sdkTitle(title string) string {
	title = shortTitle(title)
	if first, _ := utf8.DecodeRuneInString(title); unicode.IsLower(first) {
		return " " + title
	}
	return title
}

func rowsText(p sudoku.Position) string { return layOut(p.Shape(), "", "\n", digits(p.Givens, ".")) }

func csvText(p sudoku.Position) string { return layOut(p.Shape(), ",", "\n", digits(p.Givens, "")) }

func jsonText(p sudoku.Position) string {
	return "[[" + layOut(p.Shape(), ", ", "],\n [", digits(p.Givens, "0")) + "]]"
}

func sdkText(p sudoku.Position) string {
	text := "[Puzzle]\n" + rowsText(p)
	if p.Grid != p.Givens {
		text += "\n[State]\n" + layOut(p.Shape(), "", "\n", digits(p.Grid, "."))
	}
	if p.Candidates != sudoku.NewPosition(p.Grid).Candidates {
		text += "\n[PencilMarks]\n" + layOut(p.Shape(), ",", "\n", func(c sudoku.Cell) string {
			if p.Grid[c] == 0 && p.Candidates[c] == 0 {
				return noCandidates
			}
			return p.Candidates[c].String()
		})
	}
	return text
}

// marks writes an empty cell's candidates so that they cannot be read as a
// placed digit: a lone one is written twice.
func marks(candidates sudoku.Digits) string {
	switch candidates.Len() {
	case 0:
		return noCandidates
	case 1:
		return candidates.String() + candidates.String()
	}
	return candidates.String()
}

// cellTexts returns the digit or candidates of each cell, in reading order. A
// last candidate is written once wherever that reads back the same.
func cellTexts(p sudoku.Position) []string {
	write := func(once bool) (cells []string) {
		for _, c := range p.Shape().Cells() {
			text := marks(p.Candidates[c])
			switch {
			case p.Givens[c] != 0:
				text = p.Givens[c].String()
			case p.Grid[c] != 0:
				text = "u" + p.Grid[c].String()
			case once && p.Candidates[c].Len() == 1 && !looksPlaced(&p, c) && !rivalled(&p, c):
				text = p.Candidates[c].String()
			}
			cells = append(cells, text)
		}
		return cells
	}
	cells := write(true)
	if back, _ := position(cells, placedIfNeeded); back.Position != p {
		return write(false)
	}
	return cells
}

func sdxText(p sudoku.Position) string {
	shape, cells := p.Shape(), cellTexts(p)
	return layOut(shape, " ", "\n", func(c sudoku.Cell) string { return cells[shape.Index(c)] })
}

// looksPlaced reports whether c has one candidate that no longer list of a peer holds.
func looksPlaced(p *sudoku.Position, c sudoku.Cell) bool {
	if p.Grid[c] != 0 || p.Candidates[c].Len() != 1 {
		return false
	}
	for peer := range p.Shape().Peers(c).All() {
		if p.Candidates[peer].Len() > 1 && p.Candidates[peer]&p.Candidates[c] != 0 {
			return false
		}
	}
	return true
}

// rivalled reports whether c and a peer each have the same one candidate,
// which as lone digits would be read as a clash.
func rivalled(p *sudoku.Position, c sudoku.Cell) bool {
	return p.Candidates[c].Len() == 1 && slices.ContainsFunc(slices.Collect(p.Shape().Peers(c).All()), func(peer sudoku.Cell) bool {
		return p.Candidates[peer] == p.Candidates[c]
	})
}

func pencilMarksText(p sudoku.Position) string {
	p.Givens = p.Grid
	shape, cells := p.Shape(), cellTexts(p)
	widths := make([]int, shape.Size())
	for i, text := range cells {
		widths[i%len(widths)] = max(widths[i%len(widths)], len(text))
	}
	border := "+"
	for box := range slices.Chunk(widths, shape.BoxCols()) {
		for _, width := range box {
			border += strings.Repeat("-", width+1)
		}
		border += "-+"
	}
	return border + "\n" + layOut(shape, " ", "\n", func(c sudoku.Cell) string {
		text := fmt.Sprintf("%-*s", widths[c.Col()-1], cells[shape.Index(c)])
		if (c.Col()-1)%shape.BoxCols() == 0 {
			text = "| " + text
		}
		if c.Col() == shape.Size() {
			text += " |"
			if c.Row()%shape.BoxRows() == 0 {
				text += "\n" + border
			}
		}
		return text
	})
}

func libraryText(p sudoku.Position) string {
	var deleted []string
	allowed, digit := sudoku.NewPosition(p.Grid).Candidates, digits(p.Grid, ".")
	grid := layOut(p.Shape(), "", "", func(c sudoku.Cell) string {
		for d := range (allowed[c] &^ p.Candidates[c]).All() {
			deleted = append(deleted, fmt.Sprintf("%d%d%d", d, c.Row(), c.Col()))
		}
		if p.Grid[c] != p.Givens[c] {
			return "+" + digit(c)
		}
		return digit(c)
	})
	return ":0000:x:" + grid + ":" + strings.Join(deleted, " ") + "::"
}

func candidatesText(p sudoku.Position) string {
	return layOut(p.Shape(), "", "", func(c sudoku.Cell) string {
		places := bytes.Repeat([]byte("."), p.Shape().Size())
		for d := range p.Candidates[c].With(p.Grid[c]).All() {
			places[d-1] = '0' + byte(d)
		}
		return string(places)
	})
}
