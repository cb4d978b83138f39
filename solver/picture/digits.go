package picture

import (
	"cmp"
	_ "embed"
	"image"
	"slices"
	"sync"

	"github.com/pencilmark/pencilmark/solver/picture/neural"
	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// model is written by cmd/train. It has learnt from photos and labels by Baptiste
// Wicht and Jean Hennebert (CC BY 4.0).
//
//go:embed model.bin
var model []byte

var loadNetwork = sync.OnceValues(func() (*neural.Network, error) { return neural.Load(model) })

// board is a picture that is being read.
type board struct {
	img     *image.RGBA
	mesh    scan.Mesh
	network *neural.Network
	shape   sudoku.Shape
	cells   []*cell // in reading order
	screen  bool    // its paper is as even as a screenshot's
}

type cell struct {
	at       sudoku.Cell
	ink      scan.Ink
	chances  [neural.Classes]float64
	hand     float64 // the logarithm of the odds that its digit is handwritten
	digit    sudoku.Digit
	given    bool
	marks    sudoku.Digits
	doubtful bool
}

// readBoard turns the mesh upright and reads the large digits.
func readBoard(img *image.RGBA, mesh scan.Mesh) (*board, error) {
	network, err := loadNetwork()
	if err != nil {
		return nil, err
	}
	shape, err := sudoku.ShapeOfSize(mesh.Size)
	if err != nil {
		return nil, err
	}
	b := &board{img: img, mesh: mesh, network: network, shape: shape}
	b.cutCells()
	b.screen = median(b.cells, func(c *cell) float64 { return float64(c.ink.Grain) }) < 1 && b.evenlyLit()
	if b.screen {
		b.mesh = b.mesh.Squared()
		b.cutCells()
	}
	if turns := b.turnsToUpright(); turns > 0 {
		for range turns {
			b.mesh = b.mesh.Turned()
		}
		b.cutCells()
	}
	b.classify()
	b.compareWithDigits()
	return b, b.takeDigits()
}

func (b *board) cutCells() {
	b.cells = nil
	for i, at := range b.shape.Cells() {
		b.cells = append(b.cells, &cell{at: at, ink: scan.InkOf(b.mesh.Cut(b.img, i, scan.InkSide))})
	}
}

// evenlyLit reports whether many cells have exactly the same paper, as no photo's do.
func (b *board) evenlyLit() bool {
	counts, most := map[scan.Colour]int{}, 0
	for _, c := range b.cells {
		counts[c.ink.Paper]++
		most = max(most, counts[c.ink.Paper])
	}
	return 5*most > len(b.cells)
}

func (c *cell) view() neural.Input { return neural.FrameOf(c.ink.Plane).View(c.ink.Plane) }

// turnsToUpright tries the cells with the most ink in their middles at each quarter turn.
func (b *board) turnsToUpright() int {
	inked := func(c *cell) (sum float32) {
		middle := neural.Frame{X: 0.5, Y: 0.5, Side: 0.5}
		for _, ink := range middle.View(c.ink.Plane) {
			sum += ink * ink
		}
		return sum
	}
	amounts := map[*cell]float32{}
	for _, c := range b.cells {
		amounts[c] = inked(c)
	}
	cells := slices.Clone(b.cells)
	slices.SortStableFunc(cells, func(a, b *cell) int { return cmp.Compare(amounts[b], amounts[a]) })
	var inputs []neural.Input
	for _, c := range cells[:min(len(cells), 28)] {
		input := c.view()
		for range 4 {
			inputs = append(inputs, input)
			input = input.Turn()
		}
	}
	var turned [4]float64
	for i, output := range b.network.Run(inputs) {
		turned[i%4] += output.Turned()
	}
	return slices.Index(turned[:], slices.Min(turned[:]))
}

// classify looks at each cell once, and at one that is not plain from eight more sides.
func (b *board) classify() {
	var inputs []neural.Input
	for _, c := range b.cells {
		inputs = append(inputs, c.view())
	}
	for i, output := range b.network.Run(inputs) {
		c := b.cells[i]
		c.chances, c.hand = output.Chances(), output.Hand()
		if c.chances[c.likeliest()] > 0.985 {
			continue
		}
		var views []neural.Input
		frame := neural.FrameOf(c.ink.Plane)
		for _, shift := range [][2]float64{{-0.03, -0.03}, {0.03, -0.03}, {0.03, 0.03}, {-0.03, 0.03}} {
			x, y := shift[0], shift[1]
			views = append(views,
				frame.Nudged(x, y, 1.05).View(c.ink.Plane),
				frame.Nudged((x+y)/2, (x-y)/2, 0.9).View(c.ink.Plane))
		}
		for n, other := range b.network.Run(views) {
			share := 1 / float64(n+2)
			c.hand += share * (other.Hand() - c.hand)
			for class, chance := range other.Chances() {
				c.chances[class] += share * (chance - c.chances[class])
			}
		}
	}
}

func (c *cell) likeliest() int { return slices.Index(c.chances[:], slices.Max(c.chances[:])) }

// compareWithDigits uses what the network, which sees one cell, cannot: how tall and how
// dark this picture's digits are. On a screen a much shorter one is a mark, and on paper
// a much fainter smudge is print that shows through.
func (b *board) compareWithDigits() {
	isDigit := func(c *cell) bool { return c.likeliest() != neural.Empty && c.likeliest() != neural.Marks }
	plain := func(c *cell) bool { return isDigit(c) && c.chances[c.likeliest()] > sure }
	digits := those(b.cells, plain)
	if len(digits) == 0 {
		return
	}
	contrast := func(c *cell) float64 { return float64(c.ink.Contrast) }
	usualContrast := median(digits, contrast)
	usualHeight := sortedBy(digits, (*cell).height)[len(digits)*3/4].height()
	for _, c := range b.cells {
		switch {
		case b.screen && isDigit(c) && c.height() < 0.65*usualHeight:
			c.chances = [neural.Classes]float64{neural.Marks: 1}
		case !b.screen && !plain(c) && contrast(c) < 0.2*usualContrast:
			c.chances = [neural.Classes]float64{neural.Empty: 1}
		}
	}
}

// height is the number of rows that have ink in the middle half of the cell's width.
func (c *cell) height() (rows float64) {
	side := c.ink.W
	for y := side / 10; y < side-side/10; y++ {
		if slices.Max(c.ink.Pix[y*side+side/4:][:side/2]) > 0.35 {
			rows++
		}
	}
	return rows
}

// takeDigits gives each cell its likeliest digit, and refuses what is no Sudoku.
func (b *board) takeDigits() error {
	size := b.shape.Size()
	var legible, illegible, tooLarge int
	for _, c := range b.cells {
		switch class := c.likeliest(); {
		case class == neural.Empty || class == neural.Marks:
		case class > size:
			c.doubtful = true
			tooLarge++
		case c.chances[class] < sure:
			c.digit = sudoku.Digit(class)
			illegible++
		default:
			c.digit = sudoku.Digit(class)
			legible++
		}
	}
	switch {
	case tooLarge > 1:
		return refusal(partialGrid)
	case legible+illegible < size/2:
		return refusal("the grid in the picture has no puzzle in it: choose a picture of one with its digits")
	case illegible > legible:
		return refusal("most of the grid in the picture cannot be read as digits: " + retake)
	}
	return nil
}

func (b *board) filled() []*cell { return those(b.cells, func(c *cell) bool { return c.digit != 0 }) }

func (b *board) givens() sudoku.Grid {
	return b.gridOf(those(b.cells, func(c *cell) bool { return c.given }))
}

func (b *board) gridOf(cells []*cell) sudoku.Grid {
	grid := b.shape.EmptyGrid()
	for _, c := range cells {
		grid[c.at] = c.digit
	}
	return grid
}

func those(cells []*cell, keep func(*cell) bool) []*cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool { return !keep(c) })
}

func sortedBy(cells []*cell, key func(*cell) float64) []*cell {
	return slices.SortedStableFunc(slices.Values(cells), func(a, b *cell) int { return cmp.Compare(key(a), key(b)) })
}

func median(cells []*cell, measure func(*cell) float64) float64 {
	return measure(sortedBy(cells, measure)[len(cells)/2])
}
