package shortpath

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// settler places singles without making steps of them. It reaches the position
// that the techniques themselves would, since the order of singles makes no difference.
type settler struct{ fullHouse, hidden, naked bool }

func newSettler(singles []technique.Technique) settler {
	has := func(name string) bool {
		return slices.ContainsFunc(singles, func(t technique.Technique) bool { return t.Name == name })
	}
	return settler{has("full-house"), has("hidden-single"), has("naked-single")}
}

// settle places singles until there is none, and counts the candidates left.
func (s settler) settle(p *sudoku.Position) (left int) {
	shape := p.Shape()
	for placed := true; placed; {
		placed = false
		for _, h := range shape.Houses() {
			placed = s.settleHouse(p, shape.CellsOf(h)) || placed
		}
	}
	for _, digits := range &p.Candidates {
		left += digits.Len()
	}
	return left
}

func (s settler) settleHouse(p *sudoku.Position, house []sudoku.Cell) (placed bool) {
	var once, twice sudoku.Digits
	for _, c := range house {
		twice |= once & p.Candidates[c]
		once |= p.Candidates[c]
	}
	var alone sudoku.Digits
	if s.hidden || s.fullHouse && once.Len() == 1 {
		alone = once &^ twice
	}
	for _, c := range house {
		digits := p.Candidates[c]
		if !s.naked || digits&(digits-1) != 0 {
			digits &= alone
		}
		if digits != 0 {
			p.Place(c, digits.First())
			placed = true
		}
	}
	return placed
}
