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
	if turns := b.turnsToUpright(); turns > 0 {
		for range turns {
			b.mesh = b.mesh.Turned()
		}
		b.cutCells()
	}
	b.screen = median(b.cells, func(c *cell) float64 { return float64(c.ink.Grain) }) < 1 && b.evenlyLit()
	b.classify()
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

func (c *cell) view() neural.Input { return neural.View(c.ink.Plane, 0.5, 0.5, neural.Usual) }

// turnsToUpright tries the cells with the most ink in their middles at each quarter turn.
func (b *board) turnsToUpright() int {
	inked := func(c *cell) (sum float32) {
		for _, ink := range neural.View(c.ink.Plane, 0.5, 0.5, 0.5) {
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
		for _, shift := range [][2]float64{{-0.03, -0.03}, {0.03, -0.03}, {0.03, 0.03}, {-0.03, 0.03}} {
			views = append(views,
				neural.View(c.ink.Plane, 0.5+shift[0], 0.5+shift[1], neural.Usual-0.1),
				neural.View(c.ink.Plane, 0.5+(shift[0]+shift[1])/2, 0.5+(shift[0]-shift[1])/2, neural.Usual+0.02))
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

// takeDigits gives each cell its likeliest digit, and refuses what is no Sudoku.
func (b *board) takeDigits() error {
	size := b.shape.Size()
	var clear, unclear, tooLarge int
	for _, c := range b.cells {
		switch class := c.likeliest(); {
		case class == neural.Empty || class == neural.Marks:
		case class > size:
			c.doubtful = true
			tooLarge++
		case c.chances[class] < sure:
			c.digit = sudoku.Digit(class)
			unclear++
		default:
			c.digit = sudoku.Digit(class)
			clear++
		}
	}
	switch {
	case tooLarge > 1:
		return refusal(partialGrid)
	case clear+unclear < size/2:
		return refusal("the grid in the picture has no puzzle in it: choose a picture of one with its digits")
	case unclear > clear:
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
