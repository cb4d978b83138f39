package player

import (
	"fmt"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
)

// The tree's spacing, in pixels.
const (
	treeLeft   = 78
	treeTop    = 16
	treeAcross = 66
	treeDown   = 62
)

// tree is the search around a step: the path from the root, and beside each of
// its nodes the earlier guesses there, each with its subtree folded.
type tree struct {
	width, height int
	levels        []treeLevel
	path, twigs   string // the edges along the path, and the others
	tipX, tipY    int    // where the search stands
}

type treeLevel struct {
	name  string
	y     int
	nodes []treeNode
}

type treeNode struct {
	x     int
	try   solver.SearchTry
	later solver.Digit // set for a digit that the cell's list still holds
}

func (s Search) tree() tree {
	t := tree{tipX: treeLeft, tipY: treeTop}
	var path, twigs strings.Builder
	widest := 1
	for i, frame := range s.Stack {
		level := treeLevel{name: frame.Name, y: treeTop + (i+1)*treeDown - 18}
		for _, try := range frame.Tries {
			level.nodes = append(level.nodes, treeNode{try: try})
		}
		for d := range frame.Remaining.All() {
			level.nodes = append(level.nodes, treeNode{later: d})
		}
		fromX, fromY := t.tipX, t.tipY
		for j := range level.nodes {
			node := &level.nodes[j]
			node.x = treeLeft + j*treeAcross
			edges := &twigs
			if node.later == 0 && node.try.Undone == 0 {
				edges, t.tipX, t.tipY = &path, node.x, level.y
			}
			// Down, across and down again, which keeps clear of the folded subtrees.
			fmt.Fprintf(edges, "M%d %dV%dH%dV%d", fromX, fromY, level.y-19, node.x, level.y)
		}
		widest = max(widest, len(level.nodes))
		t.levels = append(t.levels, level)
	}
	t.path, t.twigs = path.String(), twigs.String()
	t.width, t.height = treeLeft+widest*treeAcross, treeTop+len(s.Stack)*treeDown+26
	return t
}

// short writes a size in at most five characters.
func short(n int64) string {
	switch {
	case n >= 9_950_000:
		return fmt.Sprintf("%.0fM", float64(n)/1e6)
	case n >= 999_500:
		return fmt.Sprintf("%.1fM", float64(n)/1e6)
	case n >= 10_000:
		return fmt.Sprintf("%.0fk", float64(n)/1e3)
	}
	return views.Number(n)
}
