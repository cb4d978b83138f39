package sudoku

import (
	"fmt"
	"strconv"
	"strings"
)

// House is a row (0 to 8), a column (9 to 17) or a box (18 to 26): cells that
// must hold each digit once. A small board has the first few of each kind.
type House uint8

// HouseCount is the number of houses on the largest board, and so the length
// of an array that any [House] can index.
const HouseCount House = 3 * MaxSize

// Row returns row n, from 1.
func Row(n int) House { return House(n - 1) }

// Col returns column n, from 1.
func Col(n int) House { return House(MaxSize + n - 1) }

// Box returns box n, from 1.
func Box(n int) House { return House(2*MaxSize + n - 1) }

var (
	kindNames = [3]string{"row", "column", "box"}
	kindKeys  = [3]string{"row", "col", "box"}
)

// Shape returns "row", "column" or "box".
func (h House) Shape() string { return kindNames[h/MaxSize] }

// IsBox reports whether the house is a box, and not a row or a column.
func (h House) IsBox() bool { return h >= Box(1) }

// SameKind reports whether two houses are both rows, both columns or both boxes.
func (h House) SameKind(other House) bool { return h/MaxSize == other/MaxSize }

// Number returns which row, column or box this is, from 1.
func (h House) Number() int { return int(h%MaxSize) + 1 }

// Cells returns the house's cells on a 9×9 board, in reading order.
// For any board, use [Shape.CellsOf].
func (h House) Cells() [MaxSize]Cell { return [MaxSize]Cell(Shape9.CellsOf(h)) }

// String names the house for a sentence, as in "column 4".
func (h House) String() string { return h.Shape() + " " + strconv.Itoa(h.Number()) }

// MarshalText writes "row3", "col4" or "box5".
func (h House) MarshalText() ([]byte, error) {
	return []byte(kindKeys[h/MaxSize] + strconv.Itoa(h.Number())), nil
}

// UnmarshalText reads what MarshalText writes, and "column4".
func (h *House) UnmarshalText(text []byte) error {
	name := strings.Replace(string(text), "column", "col", 1)
	for kind, key := range kindKeys {
		if n, ok := strings.CutPrefix(name, key); ok && len(n) == 1 && n >= "1" && n <= "9" {
			*h = House(kind*MaxSize) + House(n[0]-'1')
			return nil
		}
	}
	return fmt.Errorf("%q is not a house: write one like row3, col4 or box5", text)
}
