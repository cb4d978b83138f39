package search

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// node is a 1 in the matrix, linked to the others of its option and of its item.
// An item has a node too, at its own number, linked sideways to the open items.
type node struct {
	left, right, up, down int32
	item                  int32
	number                problem.Value // of its option, among the item's
}

// dancingLinks is Knuth's Algorithm X. A node that has been unlinked still
// points to its old neighbours, so it can be put back without a search.
type dancingLinks struct {
	*searcher
	nodes   []node
	options []int // by item, how many are left
	root    int32 // the head of the ring of open items
}

func exactCover(s *searcher) bool { return newDancingLinks(s).solve() }

// solve reports whether the search is to stop.
func (x *dancingLinks) solve() bool {
	n := x.nodes
	if n[x.root].right == x.root {
		x.out.Solution()
		return x.first
	}
	item := x.fewestOptions()
	x.out.Turn(problem.Item(item))
	x.cover(item)
	for option := n[item].down; option != item; option = n[option].down {
		x.out.Guess(n[option].number)
		for other := n[option].right; other != option; other = n[other].right {
			x.cover(n[other].item)
		}
		if x.out.Stopped() || x.solve() {
			return true
		}
		for other := n[option].left; other != option; other = n[other].left {
			x.uncover(n[other].item)
		}
		x.out.Backtrack()
	}
	x.uncover(item)
	return false
}

func (x *dancingLinks) fewestOptions() int32 {
	best := x.nodes[x.root].right
	for item := best; item != x.root; item = x.nodes[item].right {
		if x.options[item] < x.options[best] {
			best = item
		}
	}
	return best
}

// cover closes an item, and takes each of its options away from their other items.
func (x *dancingLinks) cover(item int32) {
	n := x.nodes
	n[n[item].left].right, n[n[item].right].left = n[item].right, n[item].left
	for option := n[item].down; option != item; option = n[option].down {
		for i := n[option].right; i != option; i = n[i].right {
			n[n[i].up].down, n[n[i].down].up = n[i].down, n[i].up
			x.options[n[i].item]--
		}
	}
}

// uncover undoes cover, in the opposite order.
func (x *dancingLinks) uncover(item int32) {
	n := x.nodes
	for option := n[item].up; option != item; option = n[option].up {
		for i := n[option].left; i != option; i = n[i].left {
			n[n[i].up].down, n[n[i].down].up = i, i
			x.options[n[i].item]++
		}
	}
	n[n[item].left].right, n[n[item].right].left = item, item
}

// newDancingLinks builds the matrix of what the givens leave open. A diagonal
// stays out of the ring of open items, so it is never chosen, and need not be covered.
func newDancingLinks(s *searcher) *dancingLinks {
	x := &dancingLinks{searcher: s, options: make([]int, s.rules.AllItems()), root: int32(s.rules.AllItems())}
	for i := range x.root + 1 {
		x.nodes = append(x.nodes, node{left: i, right: i, up: i, down: i})
	}
	for item := range problem.Item(s.rules.Items()) {
		if !s.board.Covered(item) {
			x.linkBefore(x.root, int32(item))
		}
	}
	for _, variable := range s.empty {
		for value := range s.board.Fitting(variable).All() {
			x.addOption(problem.Option{Variable: variable, Value: value})
		}
	}
	return x
}

func (x *dancingLinks) addOption(o problem.Option) {
	first := int32(len(x.nodes))
	for _, covered := range x.rules.Covers(o) {
		i, item := int32(len(x.nodes)), int32(covered)
		last := x.nodes[item].up
		x.nodes = append(x.nodes, node{left: i, right: i, up: last, down: item, item: item, number: x.numberOf(o, covered)})
		x.nodes[last].down, x.nodes[item].up = i, i
		x.options[item]++
		x.linkBefore(first, i)
	}
}

// numberOf is the reverse of [problem.Rules.OptionOf]. A diagonal's options need no number.
func (x *dancingLinks) numberOf(o problem.Option, item problem.Item) problem.Value {
	if x.rules.IsVariable(item) || int(item) >= x.rules.Items() {
		return o.Value
	}
	house, _ := x.rules.HouseOf(item)
	return problem.Value(slices.Index(x.rules.Houses[house], o.Variable) + 1)
}

// linkBefore puts a node at the end of the sideways ring that starts at head.
func (x *dancingLinks) linkBefore(head, i int32) {
	n := x.nodes
	n[i].left, n[i].right = n[head].left, head
	n[n[head].left].right = i
	n[head].left = i
}
