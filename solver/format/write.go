package format

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Write writes positions in a format; see [solver.Write].
func Write(w io.Writer, f Format, positions iter.Seq[sudoku.Position]) error {
	style, known := f.style()
	if !known {
		return unknownFormat(string(f))
	}
	out := bufio.NewWriter(w)
	if f == JSON {
		return cmp.Or(writeJSON(out, positions), out.Flush())
	}
	between := ""
	for p := range positions {
		text := style.text(p)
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
func writeJSON(out io.Writer, positions iter.Seq[sudoku.Position]) error {
	last, start, end := "", "[\n", "\n"
	for p := range positions {
		if last != "" {
			if _, err := io.WriteString(out, start+last+",\n"); err != nil {
				return err
			}
			start, end = "", "\n]\n"
		}
		last = jsonText(p)
	}
	_, err := io.WriteString(out, cmp.Or(last, "[]")+end)
	return err
}

// layOut joins 81 cells into nine rows.
func layOut(betweenCells, betweenRows string, cell func(sudoku.Cell) string) string {
	var text strings.Builder
	for c := range sudoku.CellCount {
		if c%9 > 0 {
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

func rowsText(p sudoku.Position) string { return layOut("", "\n", digits(p.Givens, ".")) }

func csvText(p sudoku.Position) string { return layOut(",", "\n", digits(p.Givens, "")) }

func jsonText(p sudoku.Position) string {
	return "[[" + layOut(", ", "],\n [", digits(p.Givens, "0")) + "]]"
}

func sdkText(p sudoku.Position) string {
	text := "[Puzzle]\n" + rowsText(p)
	if p.Grid != p.Givens {
		text += "\n[State]\n" + layOut("", "\n", digits(p.Grid, "."))
	}
	if p.Candidates != sudoku.NewPosition(p.Grid).Candidates {
		text += "\n[PencilMarks]\n" + layOut(",", "\n", func(c sudoku.Cell) string {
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

func sdxText(p sudoku.Position) string {
	return layOut(" ", "\n", func(c sudoku.Cell) string {
		switch {
		case p.Givens[c] != 0:
			return p.Givens[c].String()
		case p.Grid[c] != 0:
			return "u" + p.Grid[c].String()
		}
		return marks(p.Candidates[c])
	})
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
	var (
		cells  [cellCount]string
		widths [9]int
	)
	for c := range sudoku.CellCount {
		switch {
		case p.Grid[c] != 0:
			cells[c] = p.Grid[c].String()
		case p.Candidates[c].Len() == 1 && !looksPlaced(&p, c) && !rivalled(&p, c):
			cells[c] = p.Candidates[c].String()
		default:
			cells[c] = marks(p.Candidates[c])
		}
		widths[c%9] = max(widths[c%9], len(cells[c]))
	}
	border := "+"
	for box := range slices.Chunk(widths[:], 3) {
		border += strings.Repeat("-", box[0]+box[1]+box[2]+4) + "+"
	}
	return border + "\n" + layOut(" ", "\n", func(c sudoku.Cell) string {
		text := fmt.Sprintf("%-*s", widths[c%9], cells[c])
		if c%3 == 0 {
			text = "| " + text
		}
		if c%9 == 8 {
			text += " |"
		}
		if c%27 == 26 {
			text += "\n" + border
		}
		return text
	})
}

func libraryText(p sudoku.Position) string {
	var deleted []string
	allowed, digit := sudoku.NewPosition(p.Grid).Candidates, digits(p.Grid, ".")
	grid := layOut("", "", func(c sudoku.Cell) string {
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
	return layOut("", "", func(c sudoku.Cell) string {
		places := []byte(".........")
		for d := range p.Candidates[c].With(p.Grid[c]).All() {
			places[d-1] = '0' + byte(d)
		}
		return string(places)
	})
}
