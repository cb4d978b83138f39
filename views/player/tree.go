package player

import (
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/tree"
	treeview "github.com/pencilmark/pencilmark/views/tree"
)

// TreeFigure returns a tree whose nodes lead to the steps that the reader may reach.
func (c Cursor) TreeFigure(t *tree.Tree) *treeview.Figure {
	// Hundreds of nodes share the rest of the address, so it is encoded once.
	allButStep := c.Path + "?" + strings.TrimPrefix(c.kept().Encode()+"&step=", "&")
	stepHref := func(step int64) string {
		if step < c.First || step > c.Last {
			return ""
		}
		return allButStep + strconv.FormatInt(step, 10)
	}
	return &treeview.Figure{State: c.Tree, Tree: t, Path: c.Path, Query: c.Query(), StepHref: stepHref}
}
