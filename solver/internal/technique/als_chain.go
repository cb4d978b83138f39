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

func (c setChain) strikes() candidateSet {
	z := c.digits[0]
	return candidatesOf(z, c.sets[0].peers[z].And(c.sets[len(c.sets)-1].peers[z]))
}

// alsChains finds for each candidate the chain of fewest sets that rules it out.
// It supposes the candidate true and follows its exclusion, a set at a time, until
// an exclusion rules out the candidate itself.
func alsChains(b *Board) findings {
	search := newExclusionSearch(b.space(), once(b, buildSetGraph))
	var best smallestSetChains
	for c := range b.empty.All() {
		for z := range b.doubtfulIn(c).All() {
			best[c][z] = search.chainAgainst(c, z)
		}
	}
	return best.findings(b, alsChainRating)
}

// exclusionSearch is a breadth-first search over exclusions.
type exclusionSearch struct {
	*setGraph
	next    []bitset // by exclusion, those that its losers must bring about
	layers  []bitset // layers[n] is what the search first reached through n sets
	reached bitset
}

func newExclusionSearch(w *workspace, g *setGraph) *exclusionSearch {
	s := &exclusionSearch{setGraph: g, next: w.bitsets(len(g.exclusions), len(g.exclusions))}
	s.reached = make(bitset, len(s.next[0]))
	for id, from := range g.exclusions {
		for _, i := range from.losers {
			for d := range g.sets[i].digits.Without(from.digit).All() {
				s.next[id].add(g.ofSet[i][d].id)
			}
		}
	}
	return s
}

// emptyLayer returns layer n, cleared.
func (s *exclusionSearch) emptyLayer(n int) bitset {
	if n == len(s.layers) {
		s.layers = append(s.layers, make(bitset, len(s.reached)))
	}
	clear(s.layers[n])
	return s.layers[n]
}

func (s *exclusionSearch) chainAgainst(c sudoku.Cell, z sudoku.Digit) *setChain {
	s.emptyLayer(0).add(s.ofCell[c][z].id)
	copy(s.reached, s.layers[0])
	for n := 1; s.spread(n); n++ {
		var best *setChain
		for id := range s.layers[n].all() {
			if end := s.exclusions[id]; end.digit == z && end.cells.Has(c) {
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
func (s *exclusionSearch) spread(n int) bool {
	layer := s.emptyLayer(n)
	for id := range s.layers[n-1].all() {
		layer.addAll(s.next[id])
	}
	layer.removeAll(s.reached)
	s.reached.addAll(layer)
	return layer.len() > 0
}

// chainTo walks back from an exclusion of layer n, by the smallest set at each step.
func (s *exclusionSearch) chainTo(end *exclusion, n int) *setChain {
	chain := &setChain{sets: make([]*als, n), digits: make([]sudoku.Digit, n+1)}
	chain.digits[n] = end.digit
	for ; n > 0; n-- {
		smallest := int32(len(s.sets))
		var before *exclusion
		for id := range s.layers[n-1].all() {
			if !s.next[id].has(end.id) {
				continue
			}
			for _, i := range s.exclusions[id].losers {
				if i < smallest && s.ofSet[i][end.digit] == end {
					smallest, before = i, s.exclusions[id]
				}
			}
		}
		chain.sets[n-1], chain.digits[n-1], end = &s.sets[smallest], before.digit, before
	}
	return chain
}
