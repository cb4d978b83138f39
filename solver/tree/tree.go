// Package tree reads the search tree out of a trace. A node is a guess, and
// stands for the position that the guesses on the way to it make. A value that
// was never guessed is a stub.
//
// A small tree is replayed whole (grow.go). Of a large one only the path to a
// step is read, and the subtrees asked for (unfold.go). overlay.go lays
// another method's tree over either.
package tree

import (
	"errors"
	"iter"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// MaxWhole is the most nodes of a tree that is read whole.
const MaxWhole = 400

// Kind says how a branch came to be.
type Kind uint8

// The kinds of branch. Only a Guess counts as a node.
const (
	Start  Kind = iota // the root
	Guess              // a value placed on trial
	Clash              // a value that clashes with the board; only a program or a person builds on one
	Pruned             // a value that fits the board, but that inference has removed
	Kept               // a value that stayed on the board when an earlier one was taken from under it
)

// Node is the end of a branch.
type Node struct {
	Kind     Kind
	Option   problem.Option
	Step     int64 // that made it
	Children []*Node

	Size      int64 // the nodes of its subtree so far, with itself
	Solutions int64 // found in its subtree so far
	Solved    bool  // its own position is one of them
	Stands    bool  // it is on the board
	Later     bool  // it has not been made yet, and only keeps its place

	Folded   bool // its children have not been read
	Unfolded bool // they were read because that was asked for

	Visitors  Visitors // under an overlay
	OtherSize int64    // of the other tree's subtree from the same position

	undone, solvedAt int64         // steps, or 0
	number           problem.Value // of a stub, among its item's options
}

// IsStub reports whether the branch ends where it begins.
func (n *Node) IsStub() bool {
	return (n.Kind == Clash || n.Kind == Pruned) && len(n.Children) == 0 && !n.Folded
}

// Holds reports whether a step lies in a finished node's subtree.
func (n *Node) Holds(step int64) bool { return n.Step <= step && step < n.undone }

// All yields the node and then all below it, depth first.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(yield) }
}

func (n *Node) visit(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.visit(yield) {
			return false
		}
	}
	return true
}

// Tree is a search's tree as it stands after a step.
type Tree struct {
	Root    *Node
	Problem problem.Problem
	Whole   bool     // nothing of it is folded
	Overlay *Overlay // nil unless another is laid over it
}

// Trace is a place in a search's moves, which can be moved.
type Trace interface {
	// MoveTo goes to the position after a step.
	MoveTo(step int64) error
	// Next makes one step, which the trace must have.
	Next() (trace.Scene, error)
	// State returns the search at the place. It is valid until the next move.
	State() *search.State
}

// View says which tree is wanted of a trace.
type View struct {
	Step   int64
	Total  trace.Counts // of the whole trace. If that is small, its later nodes keep their places.
	Unfold []int64      // of a large tree, the nodes to unfold, by their steps
}

// Read returns a trace's tree. Its cost does not depend on the trace's length.
func Read(t Trace, view View) (*Tree, error) {
	if err := t.MoveTo(view.Step); err != nil {
		return nil, err
	}
	tree := &Tree{Problem: t.State().Problem()}
	for _, counts := range []trace.Counts{view.Total, t.State().Counts()} {
		if counts.Guesses > MaxWhole || counts.Steps > maxGrownSteps {
			continue
		}
		root := &Node{}
		err := grow(t, root, counts.Steps)
		if errors.Is(err, errOvergrown) {
			continue
		}
		root.tally(view.Step)
		tree.Root, tree.Whole = root, true
		return tree, err
	}
	var err error
	tree.Root, err = readFolded(t, view)
	return tree, err
}

// MarkPath shows where the search stood at a step before the one that the tree was read at.
func (t *Tree) MarkPath(step int64) {
	for n := range t.Root.All() {
		n.Stands = n.standsAt(step)
	}
}

func (n *Node) standsAt(step int64) bool { return n.Step <= step && (n.undone == 0 || n.undone > step) }

// tally works out how a subtree that was read whole stands after a step.
func (n *Node) tally(step int64) {
	n.Later = n.Step > step
	n.Stands = n.standsAt(step)
	n.Solved = n.solvedAt != 0 && n.solvedAt <= step
	n.Size, n.Solutions = 0, 0
	if n.Kind == Guess && !n.Later {
		n.Size = 1
	}
	if n.Solved {
		n.Solutions = 1
	}
	for _, child := range n.Children {
		child.tally(step)
		n.Size += child.Size
		n.Solutions += child.Solutions
	}
}
