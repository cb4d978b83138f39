package technique

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// A digit is a restricted common of two sets when all its places in one see all
// its places in the other. At most one of the sets can hold it.
func (b *Board) restrictedCommons(s *als, other bareSet) (linked sudoku.Digits) {
	for d := range (s.digits & other.digits).All() {
		if other.cells.And(b.places[d]).Within(s.peers[d]) {
			linked = linked.With(d)
		}
	}
	return linked
}

// exclusion is what follows when a set or a cell holds a digit. Many sets have the
// same one, so searching exclusions is far quicker than searching pairs of sets.
type exclusion struct {
	id     int
	digit  sudoku.Digit
	cells  sudoku.Cells // the cells that lose the digit
	losers []int32      // the sets that lose it altogether, smallest first
}

// setGraph joins the almost locked sets by their restricted commons.
type setGraph struct {
	sets       []als
	exclusions []*exclusion
	ofSet      [][digitSlots]*exclusion // by set and digit
	ofCell     [sudoku.CellCount][digitSlots]*exclusion
}

func buildSetGraph(b *Board) *setGraph {
	g, w := &setGraph{sets: b.almostLockedSets(), exclusions: make([]*exclusion, 0, 256)}, b.space()
	g.ofSet = w.exclusionsOf.take(w, len(g.sets))
	containing := w.bitsets(int(sudoku.CellCount), len(g.sets))
	for i := range g.sets {
		for c := range g.sets[i].cells.All() {
			containing[c].add(i)
		}
	}
	for d := range sudoku.AllDigits.All() {
		g.addExclusions(w, d, b.places[d], containing)
	}
	return g
}

// addExclusions adds a digit's exclusions, given the sets that contain each cell.
func (g *setGraph) addExclusions(w *workspace, d sudoku.Digit, places sudoku.Cells, containing []bitset) {
	known := make([]sudoku.Cells, 0, 64)
	first := len(g.exclusions)
	over := func(cells sudoku.Cells) *exclusion {
		i := slices.Index(known, cells)
		if i < 0 {
			i, known = len(known), append(known, cells)
			s := &w.exclusions.take(w, 1)[0]
			*s = exclusion{id: first + i, digit: d, cells: cells, losers: w.setsOnlyIn(cells, places, containing)}
			g.exclusions = append(g.exclusions, s)
		}
		return g.exclusions[first+i]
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

// followUps holds, by exclusion, the candidates that any one of its losers rules out
// by having to hold its other digits.
type followUps []candidateSet

func buildFollowUps(b *Board) followUps {
	g, w := once(b, buildSetGraph), b.space()
	all := followUps(w.candidates.take(w, len(g.exclusions)))
	for id, s := range g.exclusions {
		for _, i := range s.losers {
			for z := range g.sets[i].digits.Without(s.digit).All() {
				all[id][z] = all[id][z].Or(g.sets[i].peers[z])
			}
		}
	}
	return all
}

// striker returns the smallest of an exclusion's losers whose z rules out z in a
// cell, other than the set skip. It returns nil if there is none.
func (g *setGraph) striker(s *exclusion, c sudoku.Cell, z sudoku.Digit, skip *als) *als {
	for _, i := range s.losers {
		if set := &g.sets[i]; set != skip && set.peers[z].Has(c) {
			return set
		}
	}
	return nil
}
