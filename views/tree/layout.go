package tree

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/tree"
)

// shape is a node with its place. A subtree is laid out alone, and then pushed
// as close to its elder siblings as their outlines allow.
type shape struct {
	*tree.Node
	stub     bool
	label    string
	caption  string // under a dead end's stubs: their variable, unless their level names it
	parent   *shape
	children []*shape
	depth    int
	offset   float64 // from its parent
	x, y     int
}

// span is how far a subtree reaches to each side at one depth.
type span struct{ left, right float64 }

// The room that each thing takes across, in the picture's units.
const (
	nodeRadius   = 10
	nodeRoom     = 24
	letterRoom   = 6.6
	foldedRoom   = 52
	roomyStub    = 11
	crowdedStub  = 2.5
	leastLevel   = 38
	foldedLevel  = 50
	tallestLevel = 130
)

// Most branches are stubs, so they share their outlines.
var (
	roomyStubOutline   = []span{{-roomyStub / 2.0, roomyStub / 2.0}}
	crowdedStubOutline = []span{{-crowdedStub / 2, crowdedStub / 2}}
)

// halfWidth is that of the node's own outline.
func (s *shape) halfWidth() float64 { return max(nodeRadius, float64(len(s.label))*letterRoom/2+4) }

// arrange places a node's children about it, and returns the subtree's outline.
func (p *picture) arrange(s *shape) []span {
	half := s.halfWidth() + (nodeRoom/2 - nodeRadius)
	switch {
	case s.stub && p.roomy:
		return roomyStubOutline
	case s.stub:
		return crowdedStubOutline
	case s.Folded:
		half = max(half, foldedRoom/2)
		return []span{{-half, half}, {-half, half}}
	case len(s.children) == 0:
		return []span{{-half, half}}
	}
	var below []span
	var deepest *shape
	for _, child := range s.children {
		outline := p.arrange(child)
		if len(outline) >= len(below) && !child.stub {
			deepest = child
		}
		child.offset = 0
		for depth := range min(len(outline), len(below)) {
			child.offset = max(child.offset, below[depth].right-outline[depth].left)
		}
		below = slices.Grow(below, max(0, len(outline)+1-len(below)))
		for depth, reach := range outline {
			if depth == len(below) {
				below = append(below, span{left: reach.left + child.offset})
			}
			below[depth].right = reach.right + child.offset
		}
	}
	spreadStubs(s.children)
	middle := p.middleOf(s.children, deepest)
	for _, child := range s.children {
		child.offset -= middle
	}
	for depth, reach := range below {
		below[depth] = span{reach.left - middle, reach.right - middle}
	}
	return slices.Insert(below, 0, span{-half, half})
}

// spreadStubs centres the stubs that lie between two subtrees, which packing leaves at the left.
func spreadStubs(siblings []*shape) {
	before := -1
	for i, s := range siblings {
		if s.stub {
			continue
		}
		if before >= 0 && i > before+1 {
			left := siblings[before+1].offset - siblings[before].offset - siblings[before].halfWidth()
			right := s.offset - s.halfWidth() - siblings[i-1].offset
			for _, stub := range siblings[before+1 : i] {
				stub.offset += (right - left) / 2
			}
		}
		before = i
	}
}

// middleOf returns where a parent stands over its children. A deep tree has a
// straight trunk, since it would otherwise drift out of view as it scrolls.
func (p *picture) middleOf(children []*shape, deepest *shape) float64 {
	if p.isDeep() && deepest != nil {
		return deepest.offset
	}
	nodes := slices.DeleteFunc(slices.Clone(children), func(s *shape) bool { return s.stub })
	if p.roomy || len(nodes) == 0 {
		nodes = children
	}
	return (nodes[0].offset + nodes[len(nodes)-1].offset) / 2
}

// place gives a subtree its coordinates.
func (p *picture) place(s *shape, x float64) {
	s.x, s.y = int(x+0.5), p.levelY(s.depth)
	for _, child := range s.children {
		p.place(child, x+child.offset)
	}
}
