package technique

import (
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Wings, single-digit patterns, colouring and chains all walk one graph. Its
// nodes are claims, such as "r1c2 is 5". Two claims have a strong link when they
// cannot both be false, and a weak link when they cannot both be true.

// claim says that a digit is in one of some cells, which all see each other.
type claim struct {
	cells sudoku.Cells
	digit sudoku.Digit
}

func claimAt(c sudoku.Cell, d sudoku.Digit) claim { return claim{sudoku.CellsOf(c), d} }

func (c claim) single() bool { return c.cells.Len() == 1 }

func (c claim) marks() []sudoku.Mark { return c.cells.Marks(c.digit) }

// clashes reports whether two claims have a weak link.
func (c claim) clashes(other claim) bool {
	if c.digit == other.digit {
		return other.cells.Within(sudoku.Shape9.CommonPeers(c.cells))
	}
	return c.single() && c.cells == other.cells
}

// linkKind is a reason for a strong link, or a set of such reasons.
type linkKind uint8

const (
	cellLink      linkKind = 1 << iota // a cell has two candidates
	houseLink                          // a digit has two places in a house
	lineGroupLink                      // a digit's places in a line make two groups
	boxGroupLink                       // or those in a box do
	setLink                            // an almost locked set can lose only one digit
	twinLink                           // a cell has the same two candidates as others, and links only to them

	plainLinks = cellLink | houseLink
	groupLinks = lineGroupLink | boxGroupLink
)

// strongLink is some claims of which at most one is false. Only a set's has more than two.
type strongLink struct {
	kind  linkKind
	house sudoku.House // not used by a cell's strong link
	cells sudoku.Cells // the cells that the reason looks at
	nodes []nodeID
}

// other returns the far end of a strong link that has two claims.
func (e *strongLink) other(n nodeID) nodeID { return e.nodes[0] + e.nodes[1] - n }

// nodeID is a claim's place in its graph.
type nodeID int32

// linkGraph holds the strong links of some kinds, and the weak links that join them.
type linkGraph struct {
	b             *Board
	kinds         linkKind
	claims        []claim
	strongLinks   []strongLink
	strongLinksOf [][]*strongLink // by node, simplest first
	weak          [][]nodeID      // by node
	sight         []sudoku.Cells  // by node, the cells that have its digit and see all of it

	clustered []*cluster // made when first asked for

	// Claims with the same first cell and digit make a linked list. Its links are
	// a node plus one, so that 0 ends it.
	latest  [sudoku.CellCount][sudoku.MaxSize]nodeID
	earlier []nodeID // by node

	members []nodeID // one allocation for the nodes of many strong links
}

// links returns the board's graph for some kinds of strong link.
func (b *Board) links(kinds linkKind) *linkGraph {
	graphs := once(b, func(*Board) *[2 * twinLink]*linkGraph { return new([2 * twinLink]*linkGraph) })
	if graphs[kinds] == nil {
		graphs[kinds] = newLinkGraph(b, kinds)
	}
	return graphs[kinds]
}

func newLinkGraph(b *Board, kinds linkKind) *linkGraph {
	room := b.empty.Len() * bits.OnesCount8(uint8(kinds)) // enough for most positions
	w := b.space()
	g := &w.graphs.take(w, 1)[0]
	g.b, g.kinds = b, kinds
	g.claims = w.claims.take(w, 2*room)[:0]
	g.earlier = w.nodes.take(w, 2*room)[:0]
	g.strongLinks = w.strongLinks.take(w, room)[:0]
	digits := sudoku.AllDigits
	if kinds&(cellLink|twinLink) != 0 {
		g.addCells()
	} else {
		digits = b.looseDigits() // no chain can change its digit
	}
	if kinds&houseLink != 0 {
		g.addHouses(digits)
	}
	if kinds&lineGroupLink != 0 {
		g.addGroups(lineGroupLink, sudoku.Shape9.Lines(), digits)
	}
	if kinds&boxGroupLink != 0 {
		g.addGroups(boxGroupLink, sudoku.Shape9.Boxes(), digits)
	}
	if kinds&setLink != 0 {
		g.addSets()
	}
	g.indexStrongLinks()
	g.addWeakLinks()
	return g
}

// node returns a claim's node, adding it if it is new.
func (g *linkGraph) node(c claim) nodeID {
	head := &g.latest[c.cells.First()][c.digit-1]
	for n := *head; n != 0; n = g.earlier[n-1] {
		if g.claims[n-1].cells == c.cells {
			return n - 1
		}
	}
	g.claims, g.earlier = append(g.claims, c), append(g.earlier, *head)
	*head = nodeID(len(g.claims))
	return *head - 1
}

func (g *linkGraph) addStrongLink(kind linkKind, h sudoku.House, cells sudoku.Cells, claims ...claim) {
	if len(g.members)+len(claims) > cap(g.members) {
		w := g.b.space()
		g.members = w.nodes.take(w, 128+2*len(g.strongLinks))[:0]
	}
	start := len(g.members)
	for _, c := range claims {
		g.members = append(g.members, g.node(c))
	}
	g.strongLinks = append(g.strongLinks, strongLink{kind, h, cells, g.members[start:]})
}

func (g *linkGraph) addCells() {
	var twins [sudoku.AllDigits + 1]uint8
	for c := range g.b.empty.All() {
		twins[g.b.Candidates[c]]++
	}
	for c := range g.b.empty.All() {
		pair := g.b.Candidates[c]
		if pair.Len() == 2 && (g.kinds != twinLink || twins[pair] >= remotePairCells) {
			g.addStrongLink(cellLink, 0, sudoku.CellsOf(c), claimAt(c, pair.First()), claimAt(c, pair.Without(pair.First()).First()))
		}
	}
}

// addHouses lists a pair that is alone in both a line and a box under the line.
func (g *linkGraph) addHouses(digits sudoku.Digits) {
	for d := range digits.All() {
		start := len(g.strongLinks)
		for h := range sudoku.HouseCount {
			places := g.b.placesIn(h, d)
			if places.Len() != 2 || slices.ContainsFunc(g.strongLinks[start:], func(e strongLink) bool { return e.cells == places }) {
				continue
			}
			first := places.First()
			g.addStrongLink(houseLink, h, places, claimAt(first, d), claim{places.Without(first), d})
		}
	}
}

// crossings holds, for a line, its three boxes; for a box, its six lines.
var crossings = func() (all [sudoku.HouseCount][]sudoku.Cells) {
	for h := range sudoku.HouseCount {
		for other := range sudoku.HouseCount {
			if shared := sudoku.Shape9.In(h).And(sudoku.Shape9.In(other)); shared.Len() == 3 {
				all[h] = append(all[h], shared)
			}
		}
	}
	return all
}()

// addGroups splits a digit's places in a house into two parts, each of which
// lies where a line crosses a box.
func (g *linkGraph) addGroups(kind linkKind, houses []sudoku.House, digits sudoku.Digits) {
	for d := range digits.All() {
		for _, h := range houses {
			places := g.b.placesIn(h, d)
			if n := places.Len(); n < 3 || n > 6 {
				continue
			}
			var done sudoku.Cells // the last split's other part, which would give the same split
			for _, crossing := range crossings[h] {
				part, rest := places.And(crossing), places.Minus(crossing)
				if part.Len() < 2 || part == done || rest.Empty() || !slices.ContainsFunc(crossings[h], rest.Within) {
					continue
				}
				g.addStrongLink(kind, h, places, claim{part, d}, claim{rest, d})
				done = rest
			}
		}
	}
}

func (g *linkGraph) indexStrongLinks() {
	w := g.b.space()
	counts, total := w.counts.take(w, len(g.claims)), 0
	for i := range g.strongLinks {
		for _, n := range g.strongLinks[i].nodes {
			counts[n]++
			total++
		}
	}
	room := w.linkRefs.take(w, total)
	g.strongLinksOf = w.linkLists.take(w, len(g.claims))
	for n, count := range counts {
		g.strongLinksOf[n], room = room[:0:count], room[count:]
	}
	for i := range g.strongLinks {
		for _, n := range g.strongLinks[i].nodes {
			g.strongLinksOf[n] = append(g.strongLinksOf[n], &g.strongLinks[i])
		}
	}
}

// changesDigit reports whether a weak link may join two candidates of one cell.
// An X-Chain and an XY-Chain have no such link.
func (g *linkGraph) changesDigit() bool { return g.kinds&plainLinks == plainLinks }

func (g *linkGraph) addWeakLinks() {
	w := g.b.space()
	g.weak, g.sight = w.nodeLists.take(w, len(g.claims)), w.cells.take(w, len(g.claims))
	room := w.nodes.take(w, 8*len(g.claims))[:0]
	// join adds the claims on d that start in a cell and keep within some cells.
	join := func(cell sudoku.Cell, d sudoku.Digit, within sudoku.Cells) {
		for n := g.latest[cell][d-1]; n != 0; n = g.earlier[n-1] {
			if g.claims[n-1].cells.Within(within) {
				room = append(room, n-1)
			}
		}
	}
	for n, c := range g.claims {
		start, cell := len(room), c.cells.First()
		sight := sudoku.Shape9.CommonPeers(c.cells).And(g.b.places[c.digit])
		if c.single() && g.changesDigit() {
			for d := range g.b.Candidates[cell].Without(c.digit).All() {
				join(cell, d, c.cells)
			}
		}
		for peer := range sight.All() {
			if g.kinds != twinLink || g.b.Candidates[peer] == g.b.Candidates[cell] {
				join(peer, c.digit, sight)
			}
		}
		g.weak[n], g.sight[n] = room[start:], sight
	}
}
