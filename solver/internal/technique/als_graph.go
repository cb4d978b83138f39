package technique

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// A digit is a restricted common of two sets when all its places in one see all
// its places in the other. At most one of the sets can hold it.
func restrictedCommons(a, b *als) (linked sudoku.Digits) {
	for d := range (a.digits & b.digits).All() {
		if b.places[d].Within(a.peers[d]) {
			linked = linked.With(d)
		}
	}
	return linked
}

// shadow is what follows when a set or a cell holds a digit. Many sets cast the
// same one, so searching shadows is far quicker than searching pairs of sets.
type shadow struct {
	id     int
	digit  sudoku.Digit
	cells  sudoku.Cells // the cells that lose the digit
	losers []int32      // the sets that lose it altogether, smallest first
}

// setGraph joins the almost locked sets by their restricted commons.
type setGraph struct {
	sets    []als
	shadows []*shadow
	ofSet   [][digitSlots]*shadow // by set and digit
	ofCell  [sudoku.CellCount][digitSlots]*shadow
}

func buildSetGraph(b *Board) *setGraph {
	g, w := &setGraph{sets: b.almostLockedSets(), shadows: make([]*shadow, 0, 256)}, b.space()
	g.ofSet = w.shadowsOf.take(w, len(g.sets))
	containing := w.bitsets(int(sudoku.CellCount), len(g.sets))
	for i := range g.sets {
		for c := range g.sets[i].cells.All() {
			containing[c].add(i)
		}
	}
	for d := range sudoku.AllDigits.All() {
		g.castShadows(w, d, b.places[d], containing)
	}
	return g
}

// castShadows adds a digit's shadows, given the sets that contain each cell.
func (g *setGraph) castShadows(w *workspace, d sudoku.Digit, places sudoku.Cells, containing []bitset) {
	cast := make([]sudoku.Cells, 0, 64)
	first := len(g.shadows)
	over := func(cells sudoku.Cells) *shadow {
		i := slices.Index(cast, cells)
		if i < 0 {
			i, cast = len(cast), append(cast, cells)
			s := &w.shadows.take(w, 1)[0]
			*s = shadow{id: first + i, digit: d, cells: cells, losers: w.setsOnlyIn(cells, places, containing)}
			g.shadows = append(g.shadows, s)
		}
		return g.shadows[first+i]
	}
	over(sudoku.Cells{}) // the commonest, so the first to be compared
	for c := range places.All() {
		g.ofCell[c][d] = over(sudoku.Shape9.Peers(c).And(places))
	}
	for i := range g.sets {
		if g.sets[i].digits.Has(d) {
			g.ofSet[i][d] = over(g.sets[i].peers[d])
		}
	}
}

// setsOnlyIn returns the sets that have some of a digit's places, all of them
// among the cells.
func (w *workspace) setsOnlyIn(cells, places sudoku.Cells, containing []bitset) []int32 {
	if cells.Empty() {
		return nil
	}
	found := bitset(w.words.take(w, len(containing[0])))
	for c := range cells.All() {
		found.addAll(containing[c])
	}
	for c := range places.Minus(cells).All() {
		found.removeAll(containing[c])
	}
	sets := w.losers.take(w, found.len())[:0]
	for i := range found.all() {
		sets = append(sets, int32(i))
	}
	return sets
}

// echoes holds, by shadow, the candidates that any one of its losers rules out
// by having to hold its other digits.
type echoes []strikes

func buildEchoes(b *Board) echoes {
	g, w := once(b, buildSetGraph), b.space()
	all := echoes(w.strikes.take(w, len(g.shadows)))
	for id, s := range g.shadows {
		for _, i := range s.losers {
			for z := range g.sets[i].digits.Without(s.digit).All() {
				all[id][z] = all[id][z].Or(g.sets[i].peers[z])
			}
		}
	}
	return all
}

// striker returns the smallest of a shadow's losers whose z rules out z in a
// cell, other than the set skip. It returns nil if there is none.
func (g *setGraph) striker(s *shadow, c sudoku.Cell, z sudoku.Digit, skip *als) *als {
	for _, i := range s.losers {
		if set := &g.sets[i]; set != skip && set.peers[z].Has(c) {
			return set
		}
	}
	return nil
}
