package technique

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

// als is an almost locked set: n cells of one house with n+1 candidates between
// them. If it loses any one of its digits, it must hold each of the others.
type als struct {
	house  sudoku.House
	cells  sudoku.Cells
	digits sudoku.Digits
	places [10]sudoku.Cells // by digit, the set's cells that have it
	peers  [10]sudoku.Cells // by digit, the cells elsewhere that have it and see all those places
}

// almostLockedSets returns every almost locked set, smallest first, starting
// with the cells that have two candidates. A set that lies in both a line and a
// box is listed once, under the line. The caller must not change the slice.
func (b *Board) almostLockedSets() []als { return once(b, indexSets) }

func indexSets(b *Board) []als {
	type found struct {
		house  sudoku.House
		cells  sudoku.Cells
		digits sudoku.Digits
	}
	all := make([]found, 0, 512)
	var earlier []sudoku.Cells // the houses already searched that cross this one
	for h := range sudoku.HouseCount {
		earlier = earlier[:0]
		for other := range h {
			if sudoku.In(other).Meets(sudoku.In(h)) {
				earlier = append(earlier, sudoku.In(other))
			}
		}
		b.eachSubset(b.empty.And(sudoku.In(h)), func(cells sudoku.Cells, digits sudoku.Digits) {
			if digits.Len() == cells.Len()+1 && !slices.ContainsFunc(earlier, cells.Within) {
				all = append(all, found{h, cells, digits})
			}
		})
	}
	slices.SortStableFunc(all, func(x, y found) int { return cmp.Compare(x.digits.Len(), y.digits.Len()) })

	sets := make([]als, len(all))
	for i, f := range all {
		s := &sets[i]
		s.house, s.cells, s.digits = f.house, f.cells, f.digits
		for d := range s.digits.All() {
			s.places[d] = s.cells.And(b.places[d])
			s.peers[d] = s.places[d].CommonPeers().And(b.places[d])
		}
	}
	return sets
}

// eachSubset visits every non-empty subset of some cells of one house, with the
// candidates that the subset has.
func (b *Board) eachSubset(among sudoku.Cells, visit func(sudoku.Cells, sudoku.Digits)) {
	var members [9]sudoku.Cell
	n := 0
	for c := range among.All() {
		members[n] = c
		n++
	}
	var cells [1 << 9]sudoku.Cells
	var digits [1 << 9]sudoku.Digits
	for subset := uint(1); subset < 1<<n; subset++ {
		c, rest := members[bits.TrailingZeros(subset)], subset&(subset-1)
		cells[subset], digits[subset] = cells[rest].With(c), digits[rest]|b.Candidates[c]
		visit(cells[subset], digits[subset])
	}
}
