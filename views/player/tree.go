package player

import (
	"github.com/pencilmark/pencilmark/solver/tree"
	treeview "github.com/pencilmark/pencilmark/views/tree"
)

// TreeFigure returns a tree whose nodes lead to the steps that the reader may reach.
func (c Cursor) TreeFigure(t *tree.Tree) *treeview.Figure {
	stepHref := func(step int64) string {
		if step < c.First || step > c.Last {
			return ""
		}
		return c.stepHref(step)
	}
	return &treeview.Figure{State: c.Tree, Tree: t, Path: c.Path, Query: c.Query(), StepHref: stepHref}
}
