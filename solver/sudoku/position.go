package sudoku

// Position is a puzzle part-way through: what was given, what stands on the
// board now, and what each empty cell can still be. == compares positions.
type Position struct {
	Givens     Grid
	Grid       Grid              // the givens and every digit placed since
	Candidates [CellCount]Digits // empty for a filled cell
}

// NewPosition returns the start of a puzzle: each empty cell has every
// candidate that the givens allow.
func NewPosition(givens Grid) Position {
	shape := shapeOf(&givens)
	var used [HouseCount]Digits
	for _, c := range shape.Cells() {
		for _, h := range shape.HousesOf(c) {
			used[h] = used[h].With(givens[c])
		}
	}
	p := Position{Givens: givens, Grid: givens}
	for _, c := range shape.Cells() {
		if givens[c] == 0 {
			h := shape.HousesOf(c)
			p.Candidates[c] = shape.Digits() &^ (used[h[0]] | used[h[1]] | used[h[2]])
		}
	}
	return p
}

// Shape returns the shape of the position's board.
func (p *Position) Shape() Shape { return shapeOf(&p.Grid) }

// Place writes d in c, and clears d from the candidates of c's peers.
func (p *Position) Place(c Cell, d Digit) {
	p.Grid[c] = d
	p.Candidates[c] = 0
	for peer := range p.Shape().Peers(c).All() {
		p.Eliminate(peer, d)
	}
}

// Eliminate takes d from the candidates of c.
func (p *Position) Eliminate(c Cell, d Digit) { p.Candidates[c] = p.Candidates[c].Without(d) }
