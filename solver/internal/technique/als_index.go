package technique

import (
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// als is an almost locked set: n cells of one house with n+1 candidates between
// them. If it loses any one of its digits, it must hold each of the others.
type als struct {
	bareSet
	places [digitSlots]sudoku.Cells // by digit, the set's cells that have it
	peers  [digitSlots]sudoku.Cells // by digit, the cells elsewhere that have it and see all those places
}

// bareSet is an almost locked set whose places and peers have not been worked out.
type bareSet struct {
	house  sudoku.House
	digits sudoku.Digits
	cells  sudoku.Cells
}

// almostLockedSets returns every almost locked set, in the order of [bareSets].
// The caller must not change the slice.
func (b *Board) almostLockedSets() []als {
	return once(b, func(b *Board) []als {
		bare, w := once(b, bareSets), b.space()
		sets := w.sets.take(w, len(bare))
		for i := range sets {
			b.fillSet(&sets[i], bare[i])
		}
		return sets
	})
}

func (b *Board) fillSet(s *als, bare bareSet) {
	s.bareSet = bare
	for d := range s.digits.All() {
		s.places[d] = s.cells.And(b.places[d])
		s.peers[d] = sudoku.Shape9.CommonPeers(s.places[d]).And(b.places[d])
	}
}

func (b *Board) filled(bare bareSet) *als {
	w := b.space()
	s := &w.sets.take(w, 1)[0]
	b.fillSet(s, bare)
	return s
}

// actsWhenLocked reports whether a doubly linked tip and body rule anything out.
// Most are a naked subset that has already done its work.
func (b *Board) actsWhenLocked(tip *als, body bareSet) bool {
	both := tip.cells.Or(body.cells)
	for d := range body.digits.All() {
		if !b.seeingAll(both, d).Empty() {
			return true
		}
	}
	return false
}

// bareSets returns every almost locked set, smallest first, starting with the
// cells that have two candidates. A set that lies in both a line and a box is
// listed once, under the line.
func bareSets(b *Board) []bareSet {
	// A counting sort: next[n] is where the next set of n digits goes.
	var next [digitSlots + 1]int
	w := b.space()
	for h := range sudoku.HouseCount {
		for _, s := range w.houseSets[h].setsOf(b, h) {
			next[s.digits.Len()+1]++
		}
	}
	for n := 1; n < len(next); n++ {
		next[n] += next[n-1]
	}
	all := w.bareSets.take(w, next[digitSlots])
	for h := range sudoku.HouseCount {
		for _, s := range w.houseSets[h].sets {
			all[next[s.digits.Len()]] = s
			next[s.digits.Len()]++
		}
	}
	return all
}

// houseSetCache remembers the almost locked sets that one house last had.
type houseSetCache struct {
	candidates [sudoku.MaxSize]sudoku.Digits
	empty      sudoku.Cells
	sets       []bareSet
}

func (cache *houseSetCache) setsOf(b *Board, h sudoku.House) []bareSet {
	var candidates [sudoku.MaxSize]sudoku.Digits
	for i, c := range sudoku.Shape9.CellsOf(h) {
		candidates[i] = b.Candidates[c]
	}
	empty := b.empty.And(sudoku.Shape9.In(h))
	if candidates == cache.candidates && empty == cache.empty {
		return cache.sets
	}
	*cache = houseSetCache{candidates, empty, cache.sets[:0]}
	b.eachSubset(empty, func(cells sudoku.Cells, digits sudoku.Digits) {
		if digits.Len() != cells.Len()+1 {
			return
		}
		if first, _ := houseOver(cells); first == h {
			cache.sets = append(cache.sets, bareSet{h, digits, cells})
		}
	})
	return cache.sets
}

// eachTipAndBody visits each cell with two candidates (the tip) and each later set
// of up to so many cells (the body) that has both digits, x as a restricted common,
// and some cell to act on. It spares a search for wings the whole graph of sets.
func (b *Board) eachTipAndBody(most int, visit func(tip, body *als, x sudoku.Digit)) {
	bare := once(b, bareSets)
	for len(bare) > 0 && bare[len(bare)-1].cells.Len() > most {
		bare = bare[:len(bare)-1]
	}
	for i := 0; i < len(bare) && bare[i].cells.Len() == 1; i++ {
		tip := b.filled(bare[i])
		for x := range tip.digits.All() {
			z, unseen := tip.digits.Without(x).First(), b.places[x].Minus(tip.peers[x])
			for _, body := range bare[i+1:] {
				if tip.digits&^body.digits != 0 || body.cells.Meets(unseen) {
					continue
				}
				zs := body.cells.And(b.places[z])
				if zs.Within(tip.peers[z]) && b.actsWhenLocked(tip, body) || sudoku.Shape9.CommonPeers(zs).Meets(tip.peers[z]) {
					visit(tip, b.filled(body), x)
				}
			}
		}
	}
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
