package technique

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// setChain is a row of sets joined by restricted commons. If sets[i] goes
// without digits[i], it holds digits[i+1], which the next set then goes without.
// The first and last digits are the same z, so one of the two ends holds z.
type setChain struct {
	sets   []*als
	digits []sudoku.Digit
}

func (c setChain) size() (cells int) {
	for _, s := range c.sets {
		cells += s.cells.Len()
	}
	return cells
}

func (c setChain) strikes() strikes {
	z := c.digits[0]
	return strike(z, c.sets[0].peers[z].And(c.sets[len(c.sets)-1].peers[z]))
}

// alsChains finds for each candidate the chain of fewest sets that rules it out.
// It supposes the candidate true and spreads its shadow, a set at a time, until
// a shadow falls back on the candidate itself.
func alsChains(b *Board) findings {
	search := newShadowSearch(b.space(), once(b, buildSetGraph))
	var best shortestChains
	for c := range b.empty.All() {
		for z := range b.Candidates[c].All() {
			best[c][z] = search.chainAgainst(c, z)
		}
	}
	return best.findings(b, alsChainRating)
}

// shadowSearch is a breadth-first search over shadows.
type shadowSearch struct {
	*setGraph
	next    []bitset // by shadow, those that its losers must cast
	layers  []bitset // layers[n] is what the search first reached through n sets
	reached bitset
}

func newShadowSearch(w *workspace, g *setGraph) *shadowSearch {
	s := &shadowSearch{setGraph: g, next: w.bitsets(len(g.shadows), len(g.shadows))}
	s.reached = make(bitset, len(s.next[0]))
	for id, from := range g.shadows {
		for _, i := range from.losers {
			for d := range g.sets[i].digits.Without(from.digit).All() {
				s.next[id].add(g.ofSet[i][d].id)
			}
		}
	}
	return s
}

// emptyLayer returns layer n, cleared.
func (s *shadowSearch) emptyLayer(n int) bitset {
	if n == len(s.layers) {
		s.layers = append(s.layers, make(bitset, len(s.reached)))
	}
	clear(s.layers[n])
	return s.layers[n]
}

func (s *shadowSearch) chainAgainst(c sudoku.Cell, z sudoku.Digit) *setChain {
	s.emptyLayer(0).add(s.ofCell[c][z].id)
	copy(s.reached, s.layers[0])
	for n := 1; s.spread(n); n++ {
		var best *setChain
		for id := range s.layers[n].all() {
			if end := s.shadows[id]; end.digit == z && end.cells.Has(c) {
				if chain := s.chainTo(end, n); best == nil || chain.size() < best.size() {
					best = chain
				}
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// spread fills layer n from the one before, and reports whether it has anything.
func (s *shadowSearch) spread(n int) bool {
	layer := s.emptyLayer(n)
	for id := range s.layers[n-1].all() {
		layer.addAll(s.next[id])
	}
	layer.removeAll(s.reached)
	s.reached.addAll(layer)
	return layer.len() > 0
}

// chainTo walks back from a shadow of layer n, by the smallest set at each step.
func (s *shadowSearch) chainTo(end *shadow, n int) *setChain {
	chain := &setChain{sets: make([]*als, n), digits: make([]sudoku.Digit, n+1)}
	chain.digits[n] = end.digit
	for ; n > 0; n-- {
		smallest := int32(len(s.sets))
		var before *shadow
		for id := range s.layers[n-1].all() {
			if !s.next[id].has(end.id) {
				continue
			}
			for _, i := range s.shadows[id].losers {
				if i < smallest && s.ofSet[i][end.digit] == end {
					smallest, before = i, s.shadows[id]
				}
			}
		}
		chain.sets[n-1], chain.digits[n-1], end = &s.sets[smallest], before.digit, before
	}
	return chain
}
