package search

import (
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Cover is a position as exact cover sees it: what is left of its matrix.
type Cover struct {
	Items   []CoverItem   // the columns: the open items in order, and then the free diagonals
	Options []CoverOption // the rows, in reading order and then by digit

	// Chosen is the index of the first item with the fewest options, which the
	// next step has in hand, or -1 if none is open.
	Chosen int
}

// CoverItem is a column of the matrix.
type CoverItem struct {
	Item     problem.Item
	Name     string
	Options  int  // how many it has left
	Optional bool // a diagonal, which is covered at most once and never chosen
}

// CoverOption is a row of the matrix.
type CoverOption struct {
	Mark  sudoku.Mark
	Items [4]int // where its 1s are, as indexes of Cover.Items
}

// Cover returns the matrix as it stands. It is worked out from the board, so any state has one.
func (s *State) Cover() Cover {
	rules := s.Rules()
	covered := make([]bool, rules.AllItems())
	for v := range problem.Variable(rules.Variables) {
		if value := s.Board().Value(v); value != 0 {
			for _, item := range rules.Covers(problem.Option{Variable: v, Value: value}) {
				covered[item] = true
			}
		}
	}
	c, column := Cover{Chosen: -1}, make([]int, rules.AllItems())
	for item := range problem.Item(rules.AllItems()) {
		if !covered[item] {
			column[item] = len(c.Items)
			c.Items = append(c.Items, CoverItem{Item: item, Name: rules.ItemName(item), Optional: int(item) >= rules.Items()})
		}
	}
	for v, domain := range s.Domains() {
		for value := range domain.All() {
			o := problem.Option{Variable: problem.Variable(v), Value: value}
			row := CoverOption{Mark: rules.Mark(o)}
			for i, item := range rules.Covers(o) {
				row.Items[i] = column[item]
				c.Items[column[item]].Options++
			}
			c.Options = append(c.Options, row)
		}
	}
	for i, item := range c.Items {
		if !item.Optional && (c.Chosen < 0 || item.Options < c.Items[c.Chosen].Options) {
			c.Chosen = i
		}
	}
	return c
}
