package technique

import (
	"iter"
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// assumptionBatch follows the consequences of 64 assumptions at once, one to a bit. Each
// assumes that a candidate is true, and is refuted when that forces a claim
// which rules the candidate out.
type assumptionBatch struct {
	nodes   []assumptionSets
	refuted uint64
	still   bool // nothing more follows
}

// assumptionSets holds, for one claim, sets of assumptions.
type assumptionSets struct {
	clashing uint64 // those that have a weak link to it
	off, on  uint64 // those that make it false, and true
	told     uint64 // the part of on that its weak links have carried
}

// targets yields each candidate that some chain rules out, after the number of
// strong links in the shortest such chain, in order of that number.
func (g *linkGraph) targets() iter.Seq2[int, claim] {
	return func(yield func(int, claim) bool) {
		candidates, batches := g.startBatches()
		for length, moving := 1, true; moving; length++ {
			moving = false
			for i := range batches {
				r := &batches[i]
				if r.still {
					continue
				}
				moving = true
				for fresh := r.crossStrong(g); fresh != 0; fresh &= fresh - 1 {
					if !yield(length, candidates[64*i+bits.TrailingZeros64(fresh)]) {
						return
					}
				}
				r.crossWeak(g)
			}
		}
	}
}

func (g *linkGraph) startBatches() ([]claim, []assumptionBatch) {
	w := g.b.space()
	candidates := w.claims.take(w, 4*g.b.empty.Len())[:0]
	var index [digitSlots][sudoku.CellCount]uint16
	for c := range g.b.empty.All() {
		for d := range g.b.doubtfulIn(c).All() {
			index[d][c] = uint16(len(candidates))
			candidates = append(candidates, claimAt(c, d))
		}
	}
	batches := make([]assumptionBatch, (len(candidates)+63)/64)
	for i := range batches {
		batches[i].nodes = w.batches.take(w, len(g.claims))
	}
	for n, c := range g.claims {
		clash := func(i uint16) {
			node := &batches[i/64].nodes[n]
			node.clashing |= 1 << (i % 64)
			node.off = node.clashing
		}
		for cell := range g.sight[n].And(g.b.doubtful[c.digit]).All() {
			clash(index[c.digit][cell])
		}
		if cell := c.cells.First(); c.single() && g.changesDigit() {
			for d := range g.b.doubtfulIn(cell).Without(c.digit).All() {
				clash(index[d][cell])
			}
		}
	}
	return candidates, batches
}

// crossStrong makes a claim true wherever another of its strong link is false, and
// returns the assumptions that this refutes.
func (r *assumptionBatch) crossStrong(g *linkGraph) (fresh uint64) {
	for i := range g.strongLinks {
		members := g.strongLinks[i].nodes
		var one, two uint64
		for _, n := range members {
			off := r.nodes[n].off
			one, two = one|off, two|one&off
		}
		for _, n := range members {
			node := &r.nodes[n]
			node.on |= two | one&^node.off
			fresh |= node.on & node.clashing
		}
	}
	fresh &^= r.refuted
	r.refuted |= fresh
	return fresh
}

func (r *assumptionBatch) crossWeak(g *linkGraph) {
	r.still = true
	for n := range r.nodes {
		node := &r.nodes[n]
		news := node.on &^ node.told &^ r.refuted
		if news == 0 {
			continue
		}
		node.told, r.still = node.on, false
		for _, other := range g.weak[n] {
			r.nodes[other].off |= news
		}
	}
}
