package technique

import (
	"math/bits"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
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
		return other.cells.Within(c.cells.CommonPeers())
	}
	return c.single() && c.cells == other.cells
}

// bondKind is a reason for a strong link, or a set of such reasons.
type bondKind uint8

const (
	cellBond  bondKind = 1 << iota // a cell has two candidates
	houseBond                      // a digit has two places in a house
	groupBond                      // a digit's places in a house make two groups
	setBond                        // an almost locked set can lose only one digit
	twinBond                       // a cell has the same two candidates as others, and links only to them

	plainBonds = cellBond | houseBond
)

// bond is some claims of which at most one is false, so that any two of them
// have a strong link. Only a set's bond has more than two.
type bond struct {
	kind  bondKind
	house sudoku.House // not used by a cell's bond
	cells sudoku.Cells // the cells that the reason looks at
	nodes []nodeID
}

// other returns the far end of a bond that has two claims.
func (e *bond) other(n nodeID) nodeID { return e.nodes[0] + e.nodes[1] - n }

// nodeID is a claim's place in its graph.
type nodeID int32

// linkGraph holds the strong links of some kinds, and the weak links that join them.
type linkGraph struct {
	b       *Board
	kinds   bondKind
	claims  []claim
	bonds   []bond
	bondsOf [][]*bond      // by node, simplest first
	weak    [][]nodeID     // by node
	sight   []sudoku.Cells // by node, the cells that have its digit and see all of it

	byDigit [10]struct {
		cells []sudoku.Cells
		nodes []nodeID
	}
	members []nodeID // one allocation for the nodes of many bonds
}

// links returns the board's graph for some kinds of strong link.
func (b *Board) links(kinds bondKind) *linkGraph {
	graphs := once(b, func(*Board) *[2 * twinBond]*linkGraph { return new([2 * twinBond]*linkGraph) })
	if graphs[kinds] == nil {
		graphs[kinds] = newLinkGraph(b, kinds)
	}
	return graphs[kinds]
}

func newLinkGraph(b *Board, kinds bondKind) *linkGraph {
	room := b.empty.Len() * bits.OnesCount8(uint8(kinds)) / 2 // enough for most positions
	g := &linkGraph{b: b, kinds: kinds, claims: make([]claim, 0, 2*room), bonds: make([]bond, 0, room)}
	if kinds&(cellBond|twinBond) != 0 {
		g.addCells()
	}
	if kinds&houseBond != 0 {
		g.addHouses()
	}
	if kinds&groupBond != 0 {
		g.addGroups()
	}
	if kinds&setBond != 0 {
		g.addSets()
	}
	g.indexBonds()
	g.addWeakLinks()
	return g
}

// node returns a claim's node, adding it if it is new.
func (g *linkGraph) node(c claim) nodeID {
	known := &g.byDigit[c.digit]
	if i := slices.Index(known.cells, c.cells); i >= 0 {
		return known.nodes[i]
	}
	if known.cells == nil {
		known.cells, known.nodes = make([]sudoku.Cells, 0, 16), make([]nodeID, 0, 16)
	}
	n := nodeID(len(g.claims))
	g.claims = append(g.claims, c)
	known.cells, known.nodes = append(known.cells, c.cells), append(known.nodes, n)
	return n
}

func (g *linkGraph) addBond(kind bondKind, h sudoku.House, cells sudoku.Cells, claims ...claim) {
	if len(g.members)+len(claims) > cap(g.members) {
		g.members = make([]nodeID, 0, 128+2*len(g.bonds))
	}
	start := len(g.members)
	for _, c := range claims {
		g.members = append(g.members, g.node(c))
	}
	g.bonds = append(g.bonds, bond{kind, h, cells, g.members[start:]})
}

func (g *linkGraph) addCells() {
	var twins [sudoku.AllDigits + 1]uint8
	for c := range g.b.empty.All() {
		twins[g.b.Candidates[c]]++
	}
	for c := range g.b.empty.All() {
		pair := g.b.Candidates[c]
		if pair.Len() == 2 && (g.kinds != twinBond || twins[pair] >= remotePairCells) {
			g.addBond(cellBond, 0, sudoku.CellsOf(c), claimAt(c, pair.First()), claimAt(c, pair.Without(pair.First()).First()))
		}
	}
}

// addHouses lists a pair that is alone in both a line and a box under the line.
func (g *linkGraph) addHouses() {
	for d := range sudoku.AllDigits.All() {
		start := len(g.bonds)
		for h := range sudoku.HouseCount {
			places := g.b.placesIn(h, d)
			if places.Len() != 2 || slices.ContainsFunc(g.bonds[start:], func(e bond) bool { return e.cells == places }) {
				continue
			}
			first := places.First()
			g.addBond(houseBond, h, places, claimAt(first, d), claim{places.Without(first), d})
		}
	}
}

// crossings holds, for a line, its three boxes; for a box, its six lines.
var crossings = func() (all [sudoku.HouseCount][]sudoku.Cells) {
	for h := range sudoku.HouseCount {
		for other := range sudoku.HouseCount {
			if shared := sudoku.In(h).And(sudoku.In(other)); shared.Len() == 3 {
				all[h] = append(all[h], shared)
			}
		}
	}
	return all
}()

// addGroups splits a digit's places in a house into two parts, each of which
// lies where a line crosses a box.
func (g *linkGraph) addGroups() {
	for d := range sudoku.AllDigits.All() {
		for h := range sudoku.HouseCount {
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
				g.addBond(groupBond, h, places, claim{part, d}, claim{rest, d})
				done = rest
			}
		}
	}
}

func (g *linkGraph) indexBonds() {
	counts, total := make([]int, len(g.claims)), 0
	for i := range g.bonds {
		for _, n := range g.bonds[i].nodes {
			counts[n]++
			total++
		}
	}
	room := make([]*bond, total)
	g.bondsOf = make([][]*bond, len(g.claims))
	for n, count := range counts {
		g.bondsOf[n], room = room[:0:count], room[count:]
	}
	for i := range g.bonds {
		for _, n := range g.bonds[i].nodes {
			g.bondsOf[n] = append(g.bondsOf[n], &g.bonds[i])
		}
	}
}

// changesDigit reports whether a weak link may join two candidates of one cell.
// An X-Chain and an XY-Chain have no such link.
func (g *linkGraph) changesDigit() bool { return g.kinds&plainBonds == plainBonds }

func (g *linkGraph) addWeakLinks() {
	var at [sudoku.CellCount][10]nodeID
	var present [sudoku.CellCount]sudoku.Digits
	for n, c := range g.claims {
		if cell := c.cells.First(); c.single() && g.changesDigit() {
			at[cell][c.digit], present[cell] = nodeID(n), present[cell].With(c.digit)
		}
	}
	g.weak, g.sight = make([][]nodeID, len(g.claims)), make([]sudoku.Cells, len(g.claims))
	var room []nodeID
	for n, c := range g.claims {
		same := &g.byDigit[c.digit]
		if cap(room)-len(room) < len(same.nodes)+9 {
			room = make([]nodeID, 0, 4*len(g.claims)+9)
		}
		start, cell, sight := len(room), c.cells.First(), c.cells.CommonPeers().And(g.b.places[c.digit])
		if c.single() {
			for d := range present[cell].Without(c.digit).All() {
				room = append(room, at[cell][d])
			}
		}
		for i, cells := range same.cells {
			if cells.Within(sight) && (g.kinds != twinBond || g.b.Candidates[cells.First()] == g.b.Candidates[cell]) {
				room = append(room, same.nodes[i])
			}
		}
		g.weak[n], g.sight[n] = room[start:], sight
	}
}

// candidateSet is a set of candidates: by digit, their cells.
type candidateSet [10]sudoku.Cells

// ruledOutBy returns the candidates that are false if a claim is true.
func (b *Board) ruledOutBy(c claim) (out candidateSet) {
	out[c.digit] = c.cells.CommonPeers().And(b.places[c.digit])
	if c.single() {
		for d := range b.Candidates[c.cells.First()].Without(c.digit).All() {
			out[d] = c.cells
		}
	}
	return out
}

func (s candidateSet) and(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].And(t[d])
	}
	return s
}

func (s candidateSet) or(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].Or(t[d])
	}
	return s
}

func (s candidateSet) empty() bool { return s == candidateSet{} }

// marks lists the candidates, digit by digit.
func (s candidateSet) marks() []sudoku.Mark {
	var marks []sudoku.Mark
	for d := range sudoku.AllDigits.All() {
		for c := range s[d].All() {
			marks = append(marks, c.Mark(d))
		}
	}
	return marks
}
