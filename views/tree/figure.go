// Package tree draws a search tree, for the player and for a search by hand.
package tree

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/tree"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Figure is a tree with its controls.
type Figure struct {
	State
	Tree       *tree.Tree
	Method     solver.Method // that made it
	Unfinished bool          // the search might have gone on
	Problem    string        // why the other tree is not laid over it

	Path     string                  // of the page
	Query    url.Values              // and its state
	StepHref func(step int64) string // nil, or "" for a step, if a node leads nowhere
}

func (f *Figure) href(changes ...string) string {
	return f.Path + "?" + views.ChangedQuery(f.Query, changes)
}

// action returns where a node leads, and the words for that; or nothing.
func (f *Figure) action(s *shape) (href, words string) {
	elsewhere := func() []int64 {
		return slices.DeleteFunc(slices.Clone(f.Unfold), func(step int64) bool { return s.Holds(step) || s.descendsFrom(step) })
	}
	switch {
	case s.Visitors == tree.OnlyOther:
		return "", ""
	case s.Folded:
		steps := append(elsewhere(), s.Step)
		return f.href("unfold", joinSteps(steps[max(0, len(steps)-MaxUnfolded):])), "unfold"
	case s.Unfolded && s.parent.isFinished():
		return f.href("unfold", joinSteps(append(elsewhere(), s.parent.Step))), "fold"
	case s.Unfolded:
		return f.href("unfold", joinSteps(elsewhere())), "fold"
	case f.StepHref == nil || s.stub:
		return "", ""
	}
	return f.StepHref(s.Step), "go to step " + views.Number(s.Step)
}

func (s *shape) isFinished() bool { return s.Holds(s.Step) }

func (s *shape) descendsFrom(step int64) bool {
	return s.parent != nil && (s.parent.Step == step || s.parent.descendsFrom(step))
}

// describe says what is known of a node.
func (f *Figure) describe(p *picture, s *shape) string {
	if s.Kind == tree.Start {
		return "The start"
	}
	name := views.MarkChange(p.rules.Mark(s.Option), " = ")
	var facts []string
	switch s.Kind {
	case tree.Clash:
		facts = append(facts, "clashes")
	case tree.Pruned:
		facts = append(facts, "pruned by inference")
	case tree.Kept:
		facts = append(facts, "left on the board")
	}
	if s.Size > 0 {
		facts = append(facts, nodes(s.Size))
	}
	if s.Solutions > 0 {
		facts = append(facts, views.Count(s.Solutions, "solution", "solutions"))
	}
	switch s.Visitors {
	case tree.Both:
		facts = append(facts, views.Number(s.OtherSize)+" by "+string(f.Over))
	case tree.OnlyThis:
		facts = append(facts, "never reached by "+string(f.Over))
	case tree.OnlyOther:
		facts = append(facts, "by "+string(f.Over))
	}
	return name + ": " + strings.Join(facts, ", ")
}

func nodes(n int64) string { return views.Count(n, "node", "nodes") }

// summary gives the tree's size, and what an overlay shows.
func (f *Figure) summary() string {
	root, over := f.Tree.Root, f.Tree.Overlay
	size := nodes(root.Size)
	if over == nil {
		if root.Solutions > 0 {
			return size + ", " + views.Count(root.Solutions, "solution", "solutions")
		}
		return size
	}
	if f.Unfinished {
		size += " so far"
	}
	text := fmt.Sprintf("%s, against %s by %s", size, views.Number(over.Counts.Guesses), over.Method)
	switch {
	case !f.Tree.Whole || root.Size == 0:
	case over.Skipped == 0:
		text += ", which visits them all"
	default:
		text += fmt.Sprintf(", which never visits %s of the %s", views.Number(over.Skipped), views.Number(root.Size))
	}
	if over.Reordered {
		return text + ". They fill the board in different orders, so a node that one misses need not have been pruned."
	}
	return text + "."
}

// ownName names the tree's maker in the legend.
func (f *Figure) ownName() string {
	if f.Method == search.Hand {
		return "yours"
	}
	return "this run’s"
}

// rivals returns the methods whose trees can be laid over this one.
func (f *Figure) rivals() []solver.Method {
	methods := []solver.Method{search.Workbench}
	for _, variable := range []string{"", ":fewest"} {
		for _, rest := range []string{"", ":least-constraining", ":forward", ":arc", ":singles"} {
			if variable+rest != "" {
				methods = append(methods, search.Workbench+solver.Method(variable+rest))
			}
		}
	}
	methods = append(methods, search.ExactCover)
	if f.Over != "" && !slices.Contains(methods, f.Over) {
		methods = append(methods, f.Over)
	}
	return slices.DeleteFunc(methods, func(m solver.Method) bool { return m == f.Method && m != f.Over })
}

// startBoard is the small board before a script adds a node's guesses.
func (f *Figure) startBoard() boardview.Board {
	puzzle := f.Tree.Problem.Puzzle()
	return boardview.Board{Position: solver.Position{Givens: puzzle, Grid: puzzle}, Queens: boardview.QueensOf(f.Tree.Problem)}
}

// mark gives a script a node's row, column and digit.
func (p *picture) mark(s *shape) string {
	if s.Kind == tree.Start {
		return ""
	}
	m := p.rules.Mark(s.Option)
	return fmt.Sprintf("%d %d %d", m.Row, m.Col, m.Digit)
}
