package technique

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// cluster is candidates that strong links connect, in two colours.
type cluster struct {
	g       *linkGraph
	members []coloured // each after the one that it was reached from
	kinds   linkKind
	colour  [2]candidateSet
	clashes [2]candidateSet // what each colour rules out if it is true
}

type coloured struct {
	node   nodeID
	colour int
	by     *strongLink // nil for the first
}

// clusters returns the graph's clusters, smallest first.
func (g *linkGraph) clusters() []*cluster {
	if g.clustered != nil {
		return g.clustered
	}
	var all []*cluster
	done := make([]bool, len(g.claims))
	members := make([]coloured, 0, len(g.claims))
	for root := range g.claims {
		if done[root] {
			continue
		}
		done[root] = true
		k := &cluster{g: g, members: append(members, coloured{node: nodeID(root)})}
		for i := 0; i < len(k.members); i++ {
			m := k.members[i]
			c := g.claims[m.node]
			k.colour[m.colour][c.digit] = k.colour[m.colour][c.digit].Or(c.cells)
			clashes := &k.clashes[m.colour]
			clashes[c.digit] = clashes[c.digit].Or(g.sight[m.node])
			if g.changesDigit() {
				for d := range g.b.Candidates[c.cells.First()].Without(c.digit).All() {
					clashes[d] = clashes[d].Or(c.cells)
				}
			}
			for _, by := range g.strongLinksOf[m.node] {
				if next := by.other(m.node); !done[next] {
					done[next], k.kinds = true, k.kinds|by.kind
					k.members = append(k.members, coloured{next, 1 - m.colour, by})
				}
			}
		}
		all, members = append(all, k), k.members[len(k.members):]
	}
	slices.SortStableFunc(all, func(x, y *cluster) int { return cmp.Compare(len(x.members), len(y.members)) })
	g.clustered = all
	return all
}

func (k *cluster) digit() sudoku.Digit { return k.g.claims[k.members[0].node].digit }

// witness returns a candidate of one colour that clashes with a claim. There
// must be one.
func (k *cluster) witness(colour int, c claim) claim {
	i := slices.IndexFunc(k.members, func(m coloured) bool { return m.colour == colour && k.g.claims[m.node].clashes(c) })
	return k.g.claims[k.members[i].node]
}

// clash is a weak link between two candidates.
type clash struct{ from, to claim }

// colourEvidence draws clusters, the first in colours A and B and a second in C
// and D, and after their links the weak links that settle the matter.
func colourEvidence(variant string, weak []clash, clusters ...*cluster) trace.Evidence {
	roles := []trace.Role{trace.ColourA, trace.ColourB, trace.ColourC, trace.ColourD}
	e := trace.Evidence{Variant: variant}
	for i, k := range clusters {
		for colour, set := range k.colour {
			e.Groups = append(e.Groups, trace.Group{Role: roles[2*i+colour], Marks: set.marks()})
		}
		for _, m := range k.drawn(weak) {
			link := k.g.strongLink(k.g.claims[m.by.other(m.node)], k.g.claims[m.node], m.by, 0)
			link.Text += fmt.Sprintf(" They cannot both be true either, so the first has colour %c and the second colour %c.",
				colourName(i, 1-m.colour), colourName(i, m.colour))
			e.Links = append(e.Links, link)
		}
	}
	for _, w := range weak {
		e.Links = append(e.Links, weakLink(w.from, w.to))
	}
	return e
}

// drawn returns the members whose strong links the picture shows. That is all of
// them for one digit. A Medusa can have dozens, so it shows just those that
// connect the ends of the weak links.
func (k *cluster) drawn(weak []clash) []coloured {
	if k.kinds == houseLink {
		return k.members[1:]
	}
	below := make([]int, len(k.g.claims)) // by node, the ends that are reached through it
	for _, m := range slices.Backward(k.members) {
		c := k.g.claims[m.node]
		if slices.ContainsFunc(weak, func(w clash) bool { return w.from == c || w.to == c }) {
			below[m.node]++
		}
		if m.by != nil {
			below[m.by.other(m.node)] += below[m.node]
		}
	}
	ends := below[k.members[0].node]
	return slices.DeleteFunc(slices.Clone(k.members), func(m coloured) bool { return below[m.node] == 0 || below[m.node] == ends })
}

func colourName(cluster, colour int) rune { return rune('A' + 2*cluster + colour) }
