package neural

import (
	"math"

	"github.com/pencilmark/pencilmark/solver/picture/scan"
)

// Frame is a square of a cell, in widths of the cell. The whole cell is {0.5, 0.5, 1}.
type Frame struct{ X, Y, Side float64 }

// FrameOf returns the square that shows the cell's digit in the middle and at the usual
// size. It moves and shrinks only so far, so that a pencil mark still looks like one.
func FrameOf(ink scan.Plane) Frame {
	const faint, furthest, radii, smallest, largest = 0.3, 0.17, 4, 0.58, 1
	// A little ink spread all over gives an empty cell its frame.
	mass, sumX, sumY, squares := 0.5, 0.0, 0.0, 0.05
	margin := ink.W / 8 // clear of the lines
	for row := margin; row < ink.H-margin; row++ {
		for col := margin; col < ink.W-margin; col++ {
			if weight := float64(ink.Pix[row*ink.W+col]) - faint; weight > 0 {
				x, y := (float64(col)+0.5)/float64(ink.W)-0.5, (float64(row)+0.5)/float64(ink.H)-0.5
				mass, sumX, sumY, squares = mass+weight, sumX+weight*x, sumY+weight*y, squares+weight*(x*x+y*y)
			}
		}
	}
	x, y := sumX/mass, sumY/mass
	radius := math.Sqrt(squares/mass - x*x - y*y)
	return Frame{
		X:    0.5 + min(max(x, -furthest), furthest),
		Y:    0.5 + min(max(y, -furthest), furthest),
		Side: min(max(radii*radius, smallest), largest),
	}
}

// Nudged returns the frame moved by x and y of its own sides, and scaled.
func (f Frame) Nudged(x, y, scale float64) Frame {
	return Frame{f.X + x*f.Side, f.Y + y*f.Side, f.Side * scale}
}

// View returns the input that shows the frame's part of the ink.
func (f Frame) View(ink scan.Plane) (input Input) {
	width := float64(ink.W)
	for row := range Side {
		for col := range Side {
			u, v := (float64(col)+0.5)/Side-0.5, (float64(row)+0.5)/Side-0.5
			input[row*Side+col] = ink.At((f.X+u*f.Side)*width, (f.Y+v*f.Side)*width)
		}
	}
	return input
}

// Turn returns the input as [scan.Mesh.Turned] would show it.
func (in *Input) Turn() (turned Input) {
	for row := range Side {
		for col := range Side {
			turned[row*Side+col] = in[col*Side+Side-1-row]
		}
	}
	return turned
}
