package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/picture/neural"
	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"github.com/pencilmark/pencilmark/solver/picture/sketch"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// addDrawn draws 4×4 boards of any digits at all, since many small ones give more styles for the time.
func (all *pools) addDrawn(random *rand.Rand, fonts string, boards int) error {
	printed, err := loadFonts(fonts, printFonts)
	if err != nil {
		return err
	}
	written, err := loadFonts(fonts, handFonts)
	if err != nil {
		return err
	}
	for n := range boards {
		board, font, byHand := jumble(random), pick(random, printed), n%7 < 2
		side := 28 + random.IntN(45)
		if n%5 == 0 && !byHand {
			// Digits this small look as pencil marks do when they are enlarged.
			side, board.Marks = 13+random.IntN(14), [sudoku.CellCount]sudoku.Digits{}
		}
		style := sketch.Random(random, board, side, font.regular, font.bold)
		style.DigitHeight = between(random, 0.36, 0.76)
		style.Margin, style.Keypad = image.Pt(4, 4), false
		if byHand {
			hand := pick(random, written)
			style.EnteredPen = pick(random, []sketch.Pen{hand.regular, hand.bold, ballpoint{random}, ballpoint{random}, ballpoint{random}})
			style.MarkPen, style.Layout = style.EnteredPen, sketch.Corners
			style.DigitHeight = between(random, 0.42, 0.85)
		}
		img := sketch.Draw(board, style)
		if n%3 == 0 {
			if img, err = compressed(img, 40+random.IntN(50)); err != nil {
				return err
			}
		}
		mesh := roughMesh(random, style)
		for i, c := range sudoku.Shape4.Cells() {
			label, pool := neural.Label{Class: int(board.Grid[c])}, drawnPrint
			if board.Marks[c] != 0 {
				label.Class = neural.Marks
			} else if byHand && board.Grid[c] != board.Givens[c] {
				label.Hand, pool = true, drawnHand
			}
			all.add(pool, mesh.Cut(img, i, scan.InkSide), label)
		}
	}
	return nil
}

func jumble(random *rand.Rand) sketch.Board {
	b := sketch.Board{Givens: sudoku.Shape4.EmptyGrid(), Grid: sudoku.Shape4.EmptyGrid()}
	digit := func() sudoku.Digit { return sudoku.Digit(1 + random.IntN(sudoku.MaxSize)) }
	for _, c := range sudoku.Shape4.Cells() {
		switch kind := random.IntN(20); {
		case kind < 5:
			b.Givens[c] = digit()
			b.Grid[c] = b.Givens[c]
		case kind < 14:
			b.Grid[c] = digit()
		case kind < 18:
			for range 1 + random.IntN(1+random.IntN(9)) {
				b.Marks[c] = b.Marks[c].With(digit())
			}
		}
	}
	return b
}

// roughMesh misses the lines by about as much as scan.Find does.
func roughMesh(random *rand.Rand, s sketch.Style) scan.Mesh {
	mesh := scan.Mesh{Size: 4}
	at := func(margin, line int) float64 {
		return float64(margin) + float64(s.Cell)*(float64(line)+0.02*random.NormFloat64())
	}
	for row := range mesh.Size + 1 {
		for col := range mesh.Size + 1 {
			mesh.Nodes[row][col] = scan.Point{X: at(s.Margin.X, col), Y: at(s.Margin.Y, row)}
		}
	}
	return mesh
}

func compressed(img image.Image, quality int) (*image.RGBA, error) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
		return nil, err
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		return nil, err
	}
	return scan.Shrink(decoded), nil
}

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
