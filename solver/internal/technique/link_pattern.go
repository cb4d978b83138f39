package technique

import (
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// linkPattern is a technique that is a short chain of a fixed shape, whose weak
// links keep their digit and whose two ends have the same digit.
type linkPattern struct {
	kinds    linkKind   // of the graph to search
	shape    []linkKind // of each strong link in turn
	middle   trace.Role
	matches  func(chain) bool
	describe func(chain) string // why one of the ends is true
}

// patternNodes has room for the longest pattern: three strong links.
type patternNodes [6]nodeID

func (p linkPattern) find(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		g := b.links(p.kinds)
		backwards := map[patternNodes]bool{} // the chains yielded, read from their other end
		for nodes, strongLinks := range g.chainsShaped(p.shape) {
			c := chain{g: g, strongLinks: strongLinks, claims: make([]claim, 2*len(strongLinks))}
			for i := range c.claims {
				c.claims[i] = g.claims[nodes[i]]
			}
			if backwards[nodes] || !p.matches(c) {
				continue
			}
			slices.Reverse(nodes[:len(c.claims)])
			backwards[nodes] = true
			if out := c.seenFromOutside(); !out.empty() && !yield(p.deduction(c, out)) {
				return
			}
		}
	}
}

// seenFromOutside is seenByEnds without the chain's own candidates. Locked
// candidates or a pair rule those out, and a pattern that struck a part of
// itself could not be followed.
func (c chain) seenFromOutside() candidateSet {
	out := c.seenByEnds()
	for _, k := range c.claims {
		out[k.digit] = out[k.digit].Minus(k.cells)
	}
	return out
}

func (p linkPattern) deduction(c chain, out candidateSet) Deduction {
	c.strongLinks = slices.Clone(c.strongLinks)
	lost := out.marks()
	return Deduction{Eliminate: lost, explain: func() (trace.Evidence, string) { return p.explain(c, lost) }}
}

func (p linkPattern) explain(c chain, lost []sudoku.Mark) (trace.Evidence, string) {
	e := c.evidence(p.middle)
	if p.shape[0] == cellLink {
		e.Groups = c.wingGroups(p.middle)
	}
	if p.middle == trace.Pivot {
		e.Links = c.fromPivot()
	}
	for _, by := range c.strongLinks {
		if by.kind != cellLink {
			e.Houses = append(e.Houses, by.house)
		}
	}
	return e, p.describe(c) + " " + c.conclusion(lost)
}

// chainsShaped yields, in both directions, every chain of a pattern's shape that
// rules something out. Its strong links are valid only until the next.
func (g *linkGraph) chainsShaped(shape []linkKind) iter.Seq2[patternNodes, []*strongLink] {
	return func(yield func(patternNodes, []*strongLink) bool) {
		var nodes patternNodes
		strongLinks := make([]*strongLink, len(shape))
		var extend func(from nodeID, i int) bool
		extend = func(from nodeID, i int) bool {
			nodes[2*i] = from
			for _, by := range g.strongLinksOf[from] {
				to := by.other(from)
				if by.kind&shape[i] == 0 || slices.Contains(nodes[:2*i], to) {
					continue
				}
				nodes[2*i+1], strongLinks[i] = to, by
				digit := g.claims[to].digit
				if i == len(shape)-1 {
					if digit == g.claims[nodes[0]].digit && g.sight[to].Meets(g.sight[nodes[0]]) && !yield(nodes, strongLinks) {
						return false
					}
					continue
				}
				for _, next := range g.weak[to] {
					if g.claims[next].digit == digit && !slices.Contains(nodes[:2*i+1], next) && !extend(next, i+1) {
						return false
					}
				}
			}
			return true
		}
		for n := range g.claims {
			if !extend(nodeID(n), 0) {
				return
			}
		}
	}
}
