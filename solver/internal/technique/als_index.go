package technique

import (
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// als is an almost locked set: n cells of one house with n+1 candidates between
// them. If it loses any one of its digits, it must hold each of the others.
type als struct {
	house  sudoku.House
	cells  sudoku.Cells
	digits sudoku.Digits
	places [digitSlots]sudoku.Cells // by digit, the set's cells that have it
	peers  [digitSlots]sudoku.Cells // by digit, the cells elsewhere that have it and see all those places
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
			if sudoku.Shape9.In(other).Meets(sudoku.Shape9.In(h)) {
				earlier = append(earlier, sudoku.Shape9.In(other))
			}
		}
		b.eachSubset(b.empty.And(sudoku.Shape9.In(h)), func(cells sudoku.Cells, digits sudoku.Digits) {
			if digits.Len() == cells.Len()+1 && !slices.ContainsFunc(earlier, cells.Within) {
				all = append(all, found{h, cells, digits})
			}
		})
	}

	// A counting sort: next[n] is where the next set of n digits goes.
	var next [11]int
	for _, f := range all {
		next[f.digits.Len()+1]++
	}
	for n := 1; n < len(next); n++ {
		next[n] += next[n-1]
	}
	w := b.space()
	sets := w.sets.take(w, len(all))
	for _, f := range all {
		s := &sets[next[f.digits.Len()]]
		next[f.digits.Len()]++
		s.house, s.cells, s.digits = f.house, f.cells, f.digits
		for d := range s.digits.All() {
			s.places[d] = s.cells.And(b.places[d])
			s.peers[d] = sudoku.Shape9.CommonPeers(s.places[d]).And(b.places[d])
		}
	}
	return sets
}

// eachSubset visits every non-empty subset of some cells of one house, with the
// candidates that the subset has.
func (b *Board) eachSubset(among sudoku.Cells, visit func(sudoku.Cells, sudoku.Digits)) {
	// The subsets are visited as a binary counter runs. from[i] is the latest one
	// whose first member is i, so each subset adds one cell to an earlier one.
	var members [sudoku.MaxSize]sudoku.Cell
	var from [digitSlots]struct {
		cells  sudoku.Cells
		digits sudoku.Digits
	}
	n := 0
	for c := range among.All() {
		members[n] = c
		n++
	}
	for subset := uint(1); subset < 1<<n; subset++ {
		low := bits.TrailingZeros(subset)
		rest := &from[bits.TrailingZeros(subset&(subset-1)|1<<sudoku.MaxSize)]
		from[low].cells, from[low].digits = rest.cells.With(members[low]), rest.digits|b.Candidates[members[low]]
		visit(from[low].cells, from[low].digits)
	}
}
