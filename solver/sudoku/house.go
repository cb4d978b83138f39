package sudoku

import (
	"fmt"
	"strconv"
	"strings"
)

// House is a row (0 to 8), a column (9 to 17) or a box (18 to 26): nine cells
// that must hold each digit once.
type House uint8

// HouseCount is the number of houses; "for h := range HouseCount" visits each.
const HouseCount House = 27

// Row returns row n, from 1.
func Row(n int) House { return House(n - 1) }

// Col returns column n, from 1.
func Col(n int) House { return House(n + 8) }

// Box returns box n, from 1.
func Box(n int) House { return House(n + 17) }

// The houses by shape.
var (
	Rows  = span(0, 9)
	Cols  = span(9, 18)
	Lines = span(0, 18)
	Boxes = span(18, 27)
)

func span(from, to House) []House {
	houses := make([]House, 0, to-from)
	for h := from; h < to; h++ {
		houses = append(houses, h)
	}
	return houses
}

var (
	shapes    = [3]string{"row", "column", "box"}
	shapeKeys = [3]string{"row", "col", "box"}
)

// Shape returns "row", "column" or "box".
func (h House) Shape() string { return shapes[h/9] }

// Number returns which row, column or box this is, from 1.
func (h House) Number() int { return int(h%9) + 1 }

// Cells returns the house's cells in reading order.
func (h House) Cells() [9]Cell { return cellsOf[h] }

// String names the house for a sentence, as in "column 4".
func (h House) String() string { return h.Shape() + " " + strconv.Itoa(h.Number()) }

// MarshalText writes "row3", "col4" or "box5".
func (h House) MarshalText() ([]byte, error) {
	return []byte(shapeKeys[h/9] + strconv.Itoa(h.Number())), nil
}

// UnmarshalText reads what MarshalText writes, and "column4".
func (h *House) UnmarshalText(text []byte) error {
	name := strings.Replace(string(text), "column", "col", 1)
	for shape, key := range shapeKeys {
		if n, ok := strings.CutPrefix(name, key); ok && len(n) == 1 && n >= "1" && n <= "9" {
			*h = House(shape*9) + House(n[0]-'1')
			return nil
		}
	}
	return fmt.Errorf("%q is not a house: write one like row3, col4 or box5", text)
}

// The board's geometry, worked out once.
var housesOf, cellsOf, inHouse, peers = geometry()

func geometry() (housesOf [CellCount][3]House, cellsOf [HouseCount][9]Cell, inHouse [HouseCount]Cells, peers [CellCount]Cells) {
	for c := range CellCount {
		housesOf[c] = [3]House{Row(c.Row()), Col(c.Col()), Box(c.Box())}
		for _, h := range housesOf[c] {
			cellsOf[h][inHouse[h].Len()] = c
			inHouse[h] = inHouse[h].With(c)
		}
	}
	for c, h := range housesOf {
		peers[c] = inHouse[h[0]].Or(inHouse[h[1]]).Or(inHouse[h[2]]).Without(Cell(c))
	}
	return housesOf, cellsOf, inHouse, peers
}
