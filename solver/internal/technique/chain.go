package technique

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// chain is claims joined by links that are strong and weak in turn, beginning
// and ending with a strong one. If its first claim is false then its last is
// true, so whatever clashes with both ends is false.
type chain struct {
	g           *linkGraph
	claims      []claim
	strongLinks []*strongLink // strong link i joins claims 2i and 2i+1
}

func (c chain) first() claim { return c.claims[0] }
func (c chain) last() claim  { return c.claims[len(c.claims)-1] }

// cell returns the cell of claim i, which must not be a group.
func (c chain) cell(i int) sudoku.Cell { return c.claims[i].cells.First() }

// proves reports whether the chain comes back to the candidate that it began
// with, which must then be true.
func (c chain) proves() bool { return c.first() == c.last() && c.first().single() }

// loops reports whether a weak link between the ends closes a continuous loop.
func (c chain) loops() bool { return c.g.kinds != twinLink && c.first().clashes(c.last()) }

// seenByEnds returns the candidates that clash with both ends.
func (c chain) seenByEnds() candidateSet {
	return c.g.b.ruledOutBy(c.first()).and(c.g.b.ruledOutBy(c.last()))
}

// rulesOut returns every candidate that the chain shows to be false.
func (c chain) rulesOut() candidateSet {
	b, out := c.g.b, c.seenByEnds()
	if c.g.kinds == twinLink {
		// The ends of a remote pair hold both of its digits.
		sight, d := sudoku.Shape9.CommonPeers(c.first().cells.Or(c.last().cells)), c.claims[1].digit
		out[d] = sight.And(b.places[d])
	}
	if !c.loops() {
		return out
	}
	// Every second claim of a loop is true, so each weak link has a true end. Each
	// strong link has a false end too, which makes the other claims of a set true.
	for i, by := range c.strongLinks {
		from, to := c.claims[2*i], c.claims[2*i+1]
		if i > 0 {
			out = out.or(b.ruledOutBy(c.claims[2*i-1]).and(b.ruledOutBy(from)))
		}
		for _, n := range by.nodes {
			if other := c.g.claims[n]; other != from && other != to {
				out = out.or(b.ruledOutBy(other))
			}
		}
	}
	return out
}

// size counts the cells that the chain's strong links look at.
func (c chain) size() int {
	var cells sudoku.Cells
	for _, by := range c.strongLinks {
		cells = cells.Or(by.cells)
	}
	return cells.Len()
}

// sets returns the cells of each almost locked set that the chain uses, in order.
func (c chain) sets() []sudoku.Cells {
	var sets []sudoku.Cells
	for _, by := range c.strongLinks {
		if by.kind == setLink && !slices.Contains(sets, by.cells) {
			sets = append(sets, by.cells)
		}
	}
	return sets
}

// evidence draws the chain: its sets, its ends as pincers, the claims between
// them in the given role, and its links.
func (c chain) evidence(middle trace.Role) trace.Evidence {
	var e trace.Evidence
	sets := c.sets()
	for _, cells := range sets {
		e.Groups = append(e.Groups, c.g.b.group(trace.Set, cells))
	}
	var ends, inner candidateSet
	for i, to := range c.claims {
		if to == c.first() || to == c.last() {
			ends[to.digit] = ends[to.digit].Or(to.cells)
		} else {
			inner[to.digit] = inner[to.digit].Or(to.cells)
		}
		switch {
		case i%2 == 1:
			by := c.strongLinks[i/2]
			e.Links = append(e.Links, c.g.strongLink(c.claims[i-1], to, by, slices.Index(sets, by.cells)))
		case i > 0:
			e.Links = append(e.Links, weakLink(c.claims[i-1], to))
		}
	}
	for d := range inner {
		inner[d] = inner[d].Minus(ends[d])
	}
	e.Groups = append(e.Groups, trace.Group{Role: trace.Pincer, Marks: ends.marks()})
	if !inner.empty() {
		e.Groups = append(e.Groups, trace.Group{Role: middle, Marks: inner.marks()})
	}
	return e
}
