package tree

import (
	"context"
	"errors"
	"hash/maphash"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// MaxOverlaid is the most nodes of a tree that is laid over another, since its search is made on the spot.
const MaxOverlaid = 20_000

// ErrTooLarge refuses a tree of more than [MaxOverlaid] nodes.
var ErrTooLarge = errors.New("the tree is too large to lay over another")

// Visitors says which of two searches reach a node.
type Visitors uint8

// A position is the same in whatever order it was filled, so Both and OnlyThis
// stay true when the searches order their variables differently.
const (
	Both      Visitors = iota + 1 // the other search reaches this position too
	OnlyThis                      // the other search never reaches this position
	OnlyOther                     // a branch that only the other tree has
)

// Overlay is what laying another search's tree over one has shown.
type Overlay struct {
	Method    search.Method
	Counts    trace.Counts // of the other search
	Skipped   int64        // the nodes that it never visits, among those that were read
	Reordered bool         // from some position, the two go on with different variables
}

// position identifies a set of options: the XOR of their hashes.
type position uint64

var positionSeed = maphash.MakeSeed()

func (p position) with(o problem.Option) position {
	return p ^ position(maphash.Comparable(positionSeed, o))
}

// LayOver runs another search of the same problem, marks the nodes that it
// visits too, and adds the branches that it alone has. The stubs of a search go.
func (t *Tree) LayOver(ctx context.Context, other search.Search) error {
	o := overlayer{Overlay: &Overlay{Method: other.Method}, reached: map[position]*Node{}}
	root, err := o.run(ctx, other)
	if err != nil {
		return err
	}
	o.foldsOther = root.Size > MaxWhole
	o.merge(t.Root, root, 0)
	t.Overlay = o.Overlay
	return nil
}

type overlayer struct {
	*Overlay
	reached    map[position]*Node // by the other search
	foldsOther bool
}

// run returns a search's whole tree, without stubs. It all happens at step 1, since only the outcome is drawn.
func (o *overlayer) run(ctx context.Context, s search.Search) (*Node, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	state, _ := s.Start() // it is valid
	root := &Node{}
	path, at := []*Node{root}, position(0)
	o.reached[at] = root
	for moves := range s.Moves(ctx, 1024) {
		for len(moves) > 0 {
			used, err := state.Apply(moves)
			if err != nil {
				return nil, err
			}
			moves = moves[used:]
			switch kind, mark := state.Last(); kind {
			case trace.Guess:
				n := &Node{Kind: Guess, Option: state.Rules().Option(mark), Visitors: OnlyOther, Step: 1, undone: 1}
				parent := path[len(path)-1]
				parent.Children = append(parent.Children, n)
				path, at = append(path, n), at.with(n.Option)
				o.reached[at] = n
			case trace.Backtrack:
				path, at = path[:len(path)-1], at.with(path[len(path)-1].Option)
			case trace.Solution:
				path[len(path)-1].solvedAt = 1
			}
		}
		if state.Counts().Guesses > MaxOverlaid {
			return nil, ErrTooLarge
		}
	}
	root.tally(1)
	o.Counts = state.Counts()
	return root, ctx.Err()
}

// merge marks a subtree. Its twin is the other tree's node at the end of the same path, or nil.
func (o *overlayer) merge(n, twin *Node, at position) {
	n.Visitors = OnlyThis
	if same := o.reached[at]; same != nil {
		n.Visitors, n.OtherSize = Both, same.Size
	} else if n.Kind == Guess {
		o.Skipped++
	}
	n.Children = slices.DeleteFunc(n.Children, func(child *Node) bool { return child.number != 0 })
	var theirs []*Node
	if twin != nil && !n.Folded {
		theirs = slices.Clone(twin.Children)
	}
	for _, child := range n.Children {
		var childTwin *Node
		if i := slices.IndexFunc(theirs, func(t *Node) bool { return t.Option == child.Option }); i >= 0 {
			childTwin = theirs[i]
			theirs = slices.Delete(theirs, i, i+1)
		}
		if twin != nil && len(twin.Children) > 0 && !slices.ContainsFunc(twin.Children, child.sharesVariable) {
			o.Reordered = true
		}
		o.merge(child, childTwin, at.with(child.Option))
	}
	for _, branch := range theirs {
		if o.foldsOther && len(branch.Children) > 0 {
			branch.Children, branch.Folded = nil, true
		}
		n.Children = append(n.Children, branch)
	}
}

func (n *Node) sharesVariable(other *Node) bool { return n.Option.Variable == other.Option.Variable }
