package sketch

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"golang.org/x/image/font/gofont/goregular"
)

// Layout is where a cell's pencil marks go.
type Layout int

// The layouts.
const (
	Fixed   Layout = iota // each digit has its own place
	Centre                // in a line across the middle
	Corners               // the corners first, then the sides
)

// Form is the shape of a highlight.
type Form int

// The forms.
const (
	Filled Form = iota
	Round
	Outlined
)

// Highlight is a cell in other colours. The zero Ink leaves its digit's colour alone.
type Highlight struct {
	Paper, Ink color.RGBA
	Form       Form
}

// Style is how an app looks.
type Style struct {
	Cell, ThinWidth, ThickWidth   int // in pixels
	Margin                        image.Point
	DigitHeight, MarkHeight, Drop float64 // in cells; Drop lowers the digits
	GivenPen, EnteredPen, MarkPen Pen
	Page, Paper, GivenPaper       color.RGBA
	Thin, Thick                   color.RGBA
	Given, Entered, Mark          color.RGBA
	Layout                        Layout
	Highlights                    map[sudoku.Cell]Highlight
	NoBorder, Keypad              bool
}

// Plain is black on white in the Go font, with the player's digits in blue.
func Plain() Style {
	pen, err := ParseFont(goregular.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return Style{
		Cell: 60, ThinWidth: 1, ThickWidth: 3, Margin: image.Pt(30, 90),
		DigitHeight: 0.55, MarkHeight: 0.2,
		GivenPen: pen, EnteredPen: pen, MarkPen: pen,
		Page: grey(255), Paper: grey(255), GivenPaper: grey(255), Thin: grey(190), Thick: grey(40),
		Given: grey(20), Entered: color.RGBA{30, 90, 200, 255}, Mark: grey(100),
	}
}

// Random returns a light or dark style for a board, with a cell selected.
func Random(random *rand.Rand, b Board, cell int, regular, bold Pen) Style {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	tint := func() color.RGBA {
		tints := []color.RGBA{
			{20, 90, 220, 255}, {0, 130, 200, 255}, {40, 60, 200, 255}, {0, 150, 80, 255},
			{140, 50, 200, 255}, {220, 120, 0, 255}, {0, 150, 150, 255},
		}
		return tints[random.IntN(len(tints))]
	}
	paper, ink := mix(grey(255), tint(), between(0, 0.06)), mix(grey(0), tint(), between(0, 0.2))
	dark := oneIn(3)
	if dark {
		paper, ink = mix(grey(uint8(between(0, 45))), tint(), between(0, 0.12)), grey(uint8(between(210, 255)))
	}
	s := Style{
		Cell: cell, ThinWidth: 1 + random.IntN(1+cell/50), Margin: image.Pt(2+random.IntN(cell), 2*cell),
		DigitHeight: between(0.42, 0.7), MarkHeight: between(0.13, 0.26), Drop: between(-0.03, 0.05),
		GivenPen: regular, EnteredPen: regular, MarkPen: regular,
		Page: mix(paper, ink, between(0, 0.1)), Paper: paper, GivenPaper: paper,
		Thin: mix(paper, ink, between(0.15, 0.7)), Thick: mix(paper, ink, between(0.5, 1)),
		Given: mix(ink, paper, between(0, 0.15)), Entered: mix(tint(), ink, between(0, 0.2)),
		Mark:   mix(ink, paper, between(0.1, 0.5)),
		Layout: Layout(random.IntN(3)), Highlights: map[sudoku.Cell]Highlight{},
		NoBorder: oneIn(8), Keypad: oneIn(2),
	}
	s.ThickWidth = s.ThinWidth + 1 + random.IntN(1+cell/30)
	if dark {
		s.Entered = mix(s.Entered, ink, 0.3)
	}
	if oneIn(3) {
		s.GivenPen = bold
	}
	if oneIn(3) {
		s.Mark = s.Entered
	}
	if oneIn(6) {
		s.GivenPaper = mix(paper, ink, between(0.06, 0.15))
	}

	shape, accent := b.Grid.Shape(), tint()
	selected := shape.Cells()[random.IntN(shape.CellCount())]
	if oneIn(2) {
		peer := Highlight{Paper: mix(paper, accent, between(0.06, 0.18))}
		for c := range shape.Peers(selected).All() {
			s.Highlights[c] = peer
		}
	}
	chosen := Highlight{Paper: mix(paper, accent, between(0.2, 0.4)), Form: Form(random.IntN(5) % 3 * random.IntN(2))}
	for _, c := range shape.Cells() {
		if c == selected || b.Grid[c] != 0 && b.Grid[c] == b.Grid[selected] {
			s.Highlights[c] = chosen
		}
	}
	if b.Grid[selected] != 0 && oneIn(5) {
		s.Highlights[selected] = Highlight{Paper: accent, Ink: grey(255), Form: Form(random.IntN(2))}
	}
	return s
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func mix(from, to color.RGBA, part float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + part*(float64(b)-float64(a))) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 255}
}
