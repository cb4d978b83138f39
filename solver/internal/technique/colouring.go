package technique

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/prose"
	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
	"github.com/pencilmark/pencilmark/solver/internal/trace"
)

// Of a digit's two places in a house, or a cell's two candidates, exactly one is
// true. Give them opposite colours, and carry on along every such link: one
// colour is then true throughout, and the other false.
func init() {
	register("colouring",
		Technique{
			Name: "simple-colouring", Title: "Simple Colouring", Rating: 6.3, Find: colourClusters(houseBond),
			Aliases: []string{"simple-coloring", "simple-colours", "simple-colors", "singles-chain", "colour-trap", "colour-wrap"},
		},
		Technique{
			Name: "multi-colouring", Title: "Multi-Colouring", Rating: 6.4, Find: multiColouring,
			Aliases: []string{"multi-coloring", "multi-colours", "multi-colors", "colour-wing"},
		},
		Technique{Name: "medusa", Title: "3D Medusa", Aliases: []string{"3d-medusa"}, Rating: 6.9, Find: colourClusters(plainBonds)},
	)
}

// cluster is candidates that strong links connect, in two colours.
type cluster struct {
	g       *linkGraph
	members []coloured // each after the one that it was reached from
	kinds   bondKind
	colour  [2]candidateSet
	clashes [2]candidateSet // what each colour rules out if it is true
}

type coloured struct {
	node   nodeID
	colour int
	by     *bond // nil for the first
}

// clusters returns the graph's clusters, smallest first.
func (g *linkGraph) clusters() []*cluster {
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
			for _, by := range g.bondsOf[m.node] {
				if next := by.other(m.node); !done[next] {
					done[next], k.kinds = true, k.kinds|by.kind
					k.members = append(k.members, coloured{next, 1 - m.colour, by})
				}
			}
		}
		all, members = append(all, k), k.members[len(k.members):]
	}
	slices.SortStableFunc(all, func(x, y *cluster) int { return cmp.Compare(len(x.members), len(y.members)) })
	return all
}

func (k *cluster) digit() sudoku.Digit { return k.g.claims[k.members[0].node].digit }

// witness returns a candidate of one colour that clashes with a claim. There
// must be one.
func (k *cluster) witness(colour int, c claim) claim {
	i := slices.IndexFunc(k.members, func(m coloured) bool { return m.colour == colour && k.g.claims[m.node].clashes(c) })
	return k.g.claims[k.members[i].node]
}

// firstClaim returns a candidate of a set that is not empty.
func (s candidateSet) firstClaim() claim {
	m := s.marks()[0]
	return claimAt(m.Cell(), m.Digit)
}

// colourEvidence draws clusters, the first in colours A and B and a second in C
// and D, and after their links the weak links that settle the matter.
func colourEvidence(variant string, weak []trace.Link, clusters ...*cluster) trace.Evidence {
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
	e.Links = append(e.Links, weak...)
	return e
}

// drawn returns the members whose strong links the picture shows. That is all of
// them for one digit. A Medusa can have dozens, so it shows just those that
// connect the ends of the weak links.
func (k *cluster) drawn(weak []trace.Link) []coloured {
	if k.kinds == houseBond {
		return k.members[1:]
	}
	below := make([]int, len(k.g.claims)) // by node, the ends that are reached through it
	for _, m := range slices.Backward(k.members) {
		c := k.g.claims[m.node]
		mark := c.cells.First().Mark(c.digit)
		if slices.ContainsFunc(weak, func(l trace.Link) bool { return l.From[0] == mark || l.To[0] == mark }) {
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

// colourClusters finds what one cluster shows on its own. Simple colouring follows
// one digit; 3D Medusa also changes digit in cells that have two candidates.
func colourClusters(kinds bondKind) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			for _, k := range b.links(kinds).clusters() {
				if k.kinds&cellBond != kinds&cellBond {
					continue
				}
				for _, rule := range []func(*cluster) (Deduction, bool){colourWrap, colourEmptiesCell, colourTrap} {
					if d, ok := rule(k); ok && !yield(d) {
						return
					}
				}
			}
		}
	}
}

func (k *cluster) opening() string {
	if k.kinds == houseBond {
		return fmt.Sprintf("Where a house has two places for %d, they get opposite colours, so one colour is all %[1]ds and the other has none.", k.digit())
	}
	return "A cell's two candidates, or a digit's two places in a house, get opposite colours, so one colour is all true and the other all false."
}

// falseColour concludes that a colour of the first cluster is false.
func (k *cluster) falseColour(colour int, e trace.Evidence, why string) Deduction {
	out := k.colour[colour].marks()
	lost := prose.Eliminated(out)
	if len(why)+len(lost) > 300 {
		lost = fmt.Sprintf("all %d of its candidates go", len(out))
	}
	return Deduction{Eliminate: out, Evidence: e, Text: fmt.Sprintf("%s So colour %c is false: %s.", why, colourName(0, colour), lost)}
}

// A colour that clashes with itself is the false one.
func colourWrap(k *cluster) (Deduction, bool) {
	for colour := range 2 {
		twice := k.colour[colour].and(k.clashes[colour])
		if twice.empty() {
			continue
		}
		one := twice.firstClaim()
		other := k.witness(colour, one)
		why := fmt.Sprintf("Colour %c would put both %d and %d in %s.", colourName(0, colour), one.digit, other.digit, one.cells.First())
		e := colourEvidence("wrap", []trace.Link{weakLink(one, other)}, k)
		if both := one.cells.Or(other.cells); one.digit == other.digit {
			h, _ := houseOver(both)
			why = fmt.Sprintf("Colour %c would put %d twice in %s, at %s.", colourName(0, colour), one.digit, h, prose.And(both.All()))
			e.Houses = []sudoku.House{h}
		}
		return k.falseColour(colour, e, k.opening()+" "+why), true
	}
	return Deduction{}, false
}

// A colour that would leave a cell with no candidate is the false one.
func colourEmptiesCell(k *cluster) (Deduction, bool) {
	if k.kinds == houseBond {
		return Deduction{}, false
	}
	b := k.g.b
	for colour := range 2 {
		var hit, spared sudoku.Cells
		for d, cells := range k.clashes[colour] {
			hit, spared = hit.Or(cells), spared.Or(b.places[d].Minus(cells)).Or(k.colour[colour][d])
		}
		emptied := hit.Minus(spared)
		if emptied.Empty() {
			continue
		}
		cell := emptied.First()
		var weak []trace.Link
		for d := range b.Candidates[cell].All() {
			weak = append(weak, weakLink(k.witness(colour, claimAt(cell, d)), claimAt(cell, d)))
		}
		e := colourEvidence("emptied cell", weak, k)
		e.Groups = append(e.Groups, trace.Group{Role: trace.Contradiction, Marks: []sudoku.Mark{cell.Mark(0)}})
		why := fmt.Sprintf("Colour %c would rule out every candidate of %s.", colourName(0, colour), cell)
		return k.falseColour(colour, e, k.opening()+" "+why), true
	}
	return Deduction{}, false
}

// An uncoloured candidate that clashes with both colours is false whichever is true.
func colourTrap(k *cluster) (Deduction, bool) {
	out := k.clashes[0].and(k.clashes[1])
	for d := range out {
		out[d] = out[d].Minus(k.colour[0][d]).Minus(k.colour[1][d])
	}
	if out.empty() {
		return Deduction{}, false
	}
	example := out.firstClaim()
	a, b := k.witness(0, example), k.witness(1, example)
	d := Deduction{Eliminate: out.marks(), Evidence: colourEvidence("trap", []trace.Link{weakLink(a, example), weakLink(b, example)}, k)}
	d.Text = fmt.Sprintf("%s If colour A is true, %s; if B is, %s. Both rule out the %d of %s",
		k.opening(), a.asTrue(), b.asTrue(), example.digit, example.cells.First())
	switch lost := prose.Eliminated(d.Eliminate); {
	case len(d.Eliminate) == 1:
		d.Text += "."
	case len(d.Text)+len(lost) < 310:
		d.Text += ". All that clash with both colours go: " + lost + "."
	default:
		d.Text += fmt.Sprintf(". In all, %d candidates clash with both colours, and go.", len(d.Eliminate))
	}
	return d, true
}

// multiColouring compares two clusters of one digit, the smallest pairs first.
func multiColouring(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		clusters := b.links(houseBond).clusters()
		for i, k := range clusters {
			for _, other := range clusters[:i] {
				if other.digit() == k.digit() && !compareClusters(k, other, yield) {
					return
				}
			}
		}
	}
}

func compareClusters(k, other *cluster, yield func(Deduction) bool) bool {
	d := k.digit()
	sees := func(k *cluster, x int, other *cluster, y int) bool { return k.colour[x][d].Meets(other.clashes[y][d]) }
	for x := range 2 {
		for _, pair := range [][2]*cluster{{k, other}, {other, k}} {
			if sees(pair[0], x, pair[1], 0) && sees(pair[0], x, pair[1], 1) && !yield(colourSeesBoth(pair[0], x, pair[1])) {
				return false
			}
		}
		for y := range 2 {
			out := k.clashes[1-x][d].And(other.clashes[1-y][d])
			if sees(k, x, other, y) && !out.Empty() && !yield(colourWing(k, x, other, y, out)) {
				return false
			}
		}
	}
	return true
}

// bridge returns a weak link from colour x of one cluster to colour y of another.
func (k *cluster) bridge(x int, other *cluster, y int) trace.Link {
	from := k.colour[x].and(other.clashes[y]).firstClaim()
	return weakLink(from, other.witness(y, from))
}

func twoClusters(d sudoku.Digit) string {
	return fmt.Sprintf("The pairs of places for %d make two clusters: either colour A or B is all %[1]ds, and so is either C or D.", d)
}

// A colour that sees both colours of another cluster sees a true one.
func colourSeesBoth(k *cluster, x int, other *cluster) Deduction {
	c, d := k.bridge(x, other, 0), k.bridge(x, other, 1)
	e := colourEvidence("wrap", []trace.Link{c, d}, k, other)
	return k.falseColour(x, e, fmt.Sprintf("%s Colour %c would rule out both C (%s sees %s) and D (%s sees %s).",
		twoClusters(k.digit()), colourName(0, x), c.From[0], c.To[0], d.From[0], d.To[0]))
}

// Two colours that see each other cannot both be true, so one of their opposites is.
func colourWing(k *cluster, x int, other *cluster, y int, out sudoku.Cells) Deduction {
	link := k.bridge(x, other, y)
	d := Deduction{Eliminate: out.Marks(k.digit()), Evidence: colourEvidence("wing", []trace.Link{link}, k, other)}
	d.Text = fmt.Sprintf("%s As %s sees %s, colours %c and %c cannot both be true, so %c or %c is. A cell that sees both of those colours cannot be %d: %s.",
		twoClusters(k.digit()), link.From[0], link.To[0], colourName(0, x), colourName(1, y), colourName(0, 1-x), colourName(1, 1-y),
		k.digit(), prose.Eliminated(d.Eliminate))
	return d
}
