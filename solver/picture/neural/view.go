package neural

import "github.com/pencilmark/pencilmark/solver/picture/scan"

// Usual is the side of the square that the network is trained to see, give or take a sixth.
const Usual = 0.9

// View returns the input that shows a square of a cell's ink. Its middle and its
// side are in widths of the cell, so 0.5, 0.5 and 1 show the cell as it is.
func View(ink scan.Plane, x, y, side float64) (input Input) {
	width := float64(ink.W)
	for row := range Side {
		for col := range Side {
			u, v := (float64(col)+0.5)/Side-0.5, (float64(row)+0.5)/Side-0.5
			input[row*Side+col] = ink.At((x+u*side)*width, (y+v*side)*width)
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
