package tree

import (
	"errors"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// A program may make any number of steps that are no guesses, and any number of Kept branches.
const (
	maxGrownSteps = 20 * MaxWhole
	maxKept       = 2 * MaxWhole
)

var errOvergrown = errors.New("the tree has too many branches to be read whole")

// grower follows a trace a step at a time.
type grower struct {
	rules   *problem.Rules
	rejects trace.Rejects
	path    []*Node // what stands, from the root of the subtree
	kept    int
}

// grow replays the subtree of a node as far as a step.
func grow(t Trace, root *Node, last int64) error {
	if err := t.MoveTo(root.Step); err != nil {
		return err
	}
	g := grower{rules: t.State().Rules(), rejects: t.State().Rejects(), path: []*Node{root}}
	for step := root.Step; step < last; step++ {
		before := *t.State().Board()
		scene, err := t.Next()
		if err != nil {
			return err
		}
		g.addStubs(&scene, &before)
		if step+1 == root.undone {
			break
		}
		g.takeBack(&scene)
		g.place(&scene)
		if g.kept > maxKept {
			return errOvergrown
		}
	}
	for _, n := range g.path[1:] {
		n.undone = root.undone
	}
	return nil
}

func (g *grower) tip() *Node { return g.path[len(g.path)-1] }

// addStubs adds the options that a step passes over: one by one if the search
// tests them in turn, and otherwise all when it reaches their item.
func (g *grower) addStubs(s *trace.Scene, board *problem.Board) {
	var passed problem.Values
	switch {
	case !s.HasItem:
		return
	case g.rejects == trace.InTurn:
		for _, mark := range s.Eliminate {
			passed |= problem.Only(g.rules.Option(mark).Value)
		}
	case !s.Resumed:
		passed = g.rules.Values &^ s.Open
	}
	g.tip().addStubs(g.rules, board, s.Item, passed, s.N)
}

// addStubs gives a node some of an item's options as stubs.
func (n *Node) addStubs(rules *problem.Rules, board *problem.Board, item problem.Item, options problem.Values, step int64) {
	stubs := make([]Node, 0, options.Len())
	n.Children = slices.Grow(n.Children, max(0, rules.Size-len(n.Children)))
	for number := range options.All() {
		stub := Node{Kind: Clash, Option: rules.OptionOf(item, number), Step: step, undone: step, number: number}
		if board.Value(stub.Option.Variable) != 0 {
			continue // a filled square is no place for a house's value
		}
		if board.Fitting(stub.Option.Variable).Has(stub.Option.Value) {
			stub.Kind = Pruned
		}
		stubs = append(stubs, stub)
		n.Children = append(n.Children, &stubs[len(stubs)-1])
	}
}

// addTry puts a child after the earlier tries, and among the stubs in the order of the options.
func (n *Node) addTry(child *Node) {
	at := len(n.Children)
	for at > 0 && n.Children[at-1].number != 0 && comesBefore(child.Option, n.Children[at-1].Option) {
		at--
	}
	n.Children = slices.Insert(n.Children, at, child)
}

func comesBefore(a, b problem.Option) bool {
	return a.Variable < b.Variable || a.Variable == b.Variable && a.Value < b.Value
}

// takeBack leaves the nodes that a step removes. If later ones stay on the
// board, they make a new branch, so that every path is still a position.
func (g *grower) takeBack(s *trace.Scene) {
	removed := func(n *Node) bool { return n != g.path[0] && slices.Contains(s.Remove, g.rules.Mark(n.Option)) }
	first := slices.IndexFunc(g.path, removed)
	if first < 0 {
		return
	}
	left := slices.Clone(g.path[first:])
	g.path = g.path[:first]
	for _, n := range left {
		n.undone = s.N
		if !removed(n) {
			g.kept++
			g.push(&Node{Kind: Kept, Option: n.Option, Step: s.N})
		}
	}
}

func (g *grower) place(s *trace.Scene) {
	switch s.Kind {
	case trace.Guess:
		g.push(&Node{Kind: Guess, Option: g.rules.Option(s.Place[0]), Step: s.N})
	case trace.Rejected:
		g.push(&Node{Kind: Clash, Option: g.rules.Option(s.Place[0]), Step: s.N})
	case trace.Solution:
		g.tip().solvedAt = s.N
	}
}

func (g *grower) push(n *Node) {
	g.tip().addTry(n)
	g.path = append(g.path, n)
}
