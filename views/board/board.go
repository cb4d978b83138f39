package board

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
)

// Board is everything that a picture of a Sudoku or of N-Queens can show.
type Board struct {
	Position solver.Position                 // with a Step, the position that the step is made from
	Marks    bool                            // show the candidates
	Notes    [solver.CellCount]solver.Digits // a player's corner notes; a cell that has some draws its candidates smaller
	Editable bool                            // draw every digit and candidate, absent ones hidden, for a script to toggle

	Step    solver.Step      // its pattern and its changes are drawn over the position
	After   *solver.Position // what the step leads to, if that can bring candidates back
	Link    int              // draw the step's chain only as far as this link; 0 for all of it
	Guesses []solver.Mark    // the digits that are on trial

	Queens   int           // the board's size, for N-Queens; 0 for Sudoku
	Columns  []int         // each row's column after the Step, or 0 if it has no queen
	Inferred []solver.Mark // squares that no queen attacks, but that inference has removed

	Cells    []solver.Mark  // outlined
	Houses   []solver.House // tinted
	Faults   []solver.Mark  // marked as wrong
	Selected solver.Mark
	Heat     []int64 // a count for each square, in reading order, shown as a heat map
	Label    string  // for a screen reader; "Sudoku board" if empty

	prepared [][]square
	chain    *chain // shared by the boards of one step's links
}

// Prepared returns the board with its squares worked out, for its picture and
// its legend to share. It must not be changed afterwards.
func (b Board) Prepared() Board {
	b.prepared = b.squares()
	return b
}

// QueensOf returns a problem as Board.Queens has it.
func QueensOf(p solver.Problem) int {
	if p.IsQueens() {
		return p.Size()
	}
	return 0
}

// OfProblem returns the picture of a problem before any move.
func OfProblem(p solver.Problem) Board {
	return Board{Position: solver.Position{Givens: p.Puzzle(), Grid: p.Puzzle()}, Queens: QueensOf(p)}
}

// IsQueens reports whether the board is a chessboard.
func (b *Board) IsQueens() bool { return b.Queens > 0 }

// side is the width of a square in the picture's units.
const side = 60

// Size returns the number of rows.
func (b *Board) Size() int { return cmp.Or(b.Queens, b.shape().Size()) }

func (b *Board) shape() solver.Shape { return b.Position.Shape() }

// scale enlarges the lettering of a large board, and shrinks that of a small one.
func (b *Board) scale() float64 { return max(float64(b.Size())/9, 0.5) }

func (b *Board) label() string {
	if b.IsQueens() {
		return cmp.Or(b.Label, fmt.Sprintf("%d by %[1]d chessboard", b.Queens))
	}
	return cmp.Or(b.Label, "Sudoku board")
}

// viewBox leaves a margin for the row and column numbers, and beside a
// chessboard, for the array of columns.
func (b *Board) viewBox() string {
	margin := 24 * b.scale()
	height := float64(b.Size()*side) + margin + 4
	width := height
	if b.IsQueens() {
		width += 62 * b.scale()
	}
	return fmt.Sprintf("%.0f %.0f %.0f %.0f", -margin, -margin, width, height)
}

// rules returns the lines that part the board into blocks of so many rows and columns.
func (b *Board) rules(rows, cols int) string {
	var d strings.Builder
	end := b.Size() * side
	for x := 0; x <= end; x += cols * side {
		fmt.Fprintf(&d, "M%d 0V%d", x, end)
	}
	for y := 0; y <= end; y += rows * side {
		fmt.Fprintf(&d, "M0 %dH%d", y, end)
	}
	return d.String()
}

func (b *Board) chequer() string {
	var d strings.Builder
	for row := range b.Queens {
		for col := 1 - row%2; col < b.Queens; col += 2 {
			fmt.Fprintf(&d, "M%d %dh60v60h-60z", col*side, row*side)
		}
	}
	return d.String()
}

// houseShape returns the outline of a house.
func (b *Board) houseShape(h solver.House) string {
	cells := b.shape().CellsOf(h)
	if len(cells) == 0 {
		return "" // it lies off a small board
	}
	first, last := cells[0], cells[len(cells)-1]
	return fmt.Sprintf("M%d %dH%dV%dH%[1]dz", (first.Col()-1)*side, (first.Row()-1)*side, last.Col()*side, last.Row()*side)
}

func (b *Board) tinted() []solver.House { return slices.Concat(b.Houses, b.Step.Evidence.Houses) }

// heatPatch is one square of a heat map.
type heatPatch struct {
	x, y    int
	opacity string
}

// heatPatches uses a logarithmic scale once the counts are far apart: a search
// rewrites its deep cells a million times as often as its first.
func (b *Board) heatPatches() []heatPatch {
	if len(b.Heat) == 0 {
		return nil
	}
	most := float64(slices.Max(b.Heat))
	var patches []heatPatch
	for i, count := range b.Heat {
		if count <= 0 {
			continue
		}
		share := float64(count) / most
		if most > 50 {
			share = math.Pow(math.Log1p(float64(count))/math.Log1p(most), 2)
		}
		patches = append(patches, heatPatch{i % b.Size() * side, i / b.Size() * side, fmt.Sprintf("%.2f", 0.06+0.54*share)})
	}
	return patches
}

// column returns what the array holds for a row, counted from 1.
func (b *Board) column(row int) string {
	if row > len(b.Columns) || b.Columns[row-1] == 0 {
		return "·"
	}
	return views.Number(b.Columns[row-1])
}

// units writes a length that grows with the board's lettering, after an offset.
func (b *Board) units(offset int, length float64) string {
	return fmt.Sprintf("%.0f", float64(offset)+length*b.scale())
}

// SetQueen puts a row's queen in a column, or with column 0 lifts it. It copies Columns, which may be shared.
func (b *Board) SetQueen(row, col int) {
	columns := make([]int, b.Queens)
	copy(columns, b.Columns)
	columns[row-1] = col
	b.Columns = columns
}
