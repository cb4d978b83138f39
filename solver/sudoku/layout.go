package sudoku

import "slices"

// layout is the geometry of one [Shape], worked out once.
type layout struct {
	size, boxRows, boxCols int

	empty    Grid
	cells    []Cell
	allCells Cells
	houses   []House
	housesOf [CellCount][3]House
	cellsOf  [HouseCount][]Cell
	inHouse  [HouseCount]Cells
	peers    [CellCount]Cells

	boxesThenLines []House
}

var layouts = [...]layout{
	Shape9: newLayout(3, 3),
	Shape6: newLayout(2, 3),
	Shape4: newLayout(2, 2),
}

func newLayout(boxRows, boxCols int) layout {
	l := layout{size: boxRows * boxCols, boxRows: boxRows, boxCols: boxCols}
	boxesAcross := l.size / boxCols
	for c := range CellCount {
		row, col := c.Row(), c.Col()
		if row > l.size || col > l.size {
			l.empty[c] = OffBoard
			continue
		}
		box := (row-1)/boxRows*boxesAcross + (col-1)/boxCols + 1
		l.allCells = l.allCells.With(c)
		l.housesOf[c] = [3]House{Row(row), Col(col), Box(box)}
		for _, h := range l.housesOf[c] {
			l.inHouse[h] = l.inHouse[h].With(c)
		}
	}
	l.cells = slices.Clip(slices.Collect(l.allCells.All()))
	for h := range HouseCount {
		if h.Number() <= l.size {
			l.houses = append(l.houses, h)
			l.cellsOf[h] = slices.Clip(slices.Collect(l.inHouse[h].All()))
		}
	}
	l.houses = slices.Clip(l.houses)
	lines, boxes := l.houses[:2*l.size], l.houses[2*l.size:]
	l.boxesThenLines = slices.Clip(slices.Concat(boxes, lines))
	for _, c := range l.cells {
		for _, h := range l.housesOf[c] {
			l.peers[c] = l.peers[c].Or(l.inHouse[h]).Without(c)
		}
	}
	return l
}
