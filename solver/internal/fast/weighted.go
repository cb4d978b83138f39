package fast

import "github.com/pencilmark/pencilmark/solver/sudoku"

// A sparse grid can hide a small contradiction in one corner while the rest
// has millions of ways to go. A search that guesses elsewhere meets that same
// contradiction again under every guess, for minutes. The weighted search
// learns where the trouble is: it blames the rule that each dead end broke,
// guesses first in the rules most blamed, and starts afresh now and then so
// that its early, uninformed guesses do not stand for ever.

// An option is one digit in one cell, numbered cell*size + digit-1. A rule is
// some options of which exactly one is true: the digits of a cell, or the
// places of a digit in a house.
const (
	cellCount   = int(sudoku.CellCount)
	optionCount = cellCount * size
	ruleCount   = cellCount + int(sudoku.HouseCount)*size
)

// rules links the options and the rules of one shape of board.
type rules struct {
	rulesOf   [optionCount][4]uint16
	optionsOf [ruleCount][]uint16 // empty for a rule that a small board lacks
}

var rulesFor = map[sudoku.Shape]*rules{
	sudoku.Shape4: linkRules(sudoku.Shape4),
	sudoku.Shape6: linkRules(sudoku.Shape6),
	sudoku.Shape9: linkRules(sudoku.Shape9),
}

func optionAt(c sudoku.Cell, d sudoku.Digit) uint16 { return uint16(c)*size + uint16(d-1) }

func linkRules(shape sudoku.Shape) *rules {
	var r rules
	for _, c := range shape.Cells() {
		for d := range shape.Digits().All() {
			option := optionAt(c, d)
			r.rulesOf[option][0] = uint16(c)
			for i, h := range shape.HousesOf(c) {
				r.rulesOf[option][i+1] = uint16(cellCount) + uint16(h)*size + uint16(d-1)
			}
			for _, rule := range r.rulesOf[option] {
				r.optionsOf[rule] = append(r.optionsOf[rule], option)
			}
		}
	}
	return &r
}

// cover is the state of the weighted search at one depth.
type cover struct {
	*rules
	open [optionCount]bool
	left [ruleCount]uint8 // how many options of each rule are open
	met  [ruleCount]bool
	grid sudoku.Grid
}

func (c *cover) close(option uint16) {
	c.open[option] = false
	for _, rule := range &c.rulesOf[option] {
		c.left[rule]--
	}
}

func (c *cover) place(option uint16) {
	c.grid[option/size] = sudoku.Digit(option%size + 1)
	for _, rule := range &c.rulesOf[option] {
		c.met[rule] = true
		for _, rival := range c.optionsOf[rule] {
			if c.open[rival] {
				c.close(rival)
			}
		}
	}
}

// firstOpen returns an open option of a rule, which must have one.
func (c *cover) firstOpen(rule int) uint16 {
	i := 0
	for !c.open[c.optionsOf[rule][i]] {
		i++
	}
	return c.optionsOf[rule][i]
}

type weightedSearch struct {
	found    sudoku.Solutions
	blame    [ruleCount]int
	deadEnds int // how many more the search may meet before it starts afresh
}

func solveWeighted(g *sudoku.Grid, marks *candidates) sudoku.Solutions {
	shape := g.Shape()
	start := cover{rules: rulesFor[shape], grid: shape.EmptyGrid()}
	for rule := range ruleCount {
		start.met[rule] = len(start.optionsOf[rule]) == 0
	}
	for _, c := range shape.Cells() {
		for d := range (allowed(g, marks, c) & shape.Digits()).All() {
			option := optionAt(c, d)
			start.open[option] = true
			for _, rule := range &start.rulesOf[option] {
				start.left[rule]++
			}
		}
	}
	// The allowance grows without bound, so some attempt runs to its end.
	var s weightedSearch
	for allowance := 32; ; allowance += allowance / 2 {
		s.deadEnds = allowance
		s.search(start)
		if s.deadEnds > 0 || s.found.Count == 2 {
			return s.found
		}
	}
}

func (s *weightedSearch) search(c cover) {
	for s.deadEnds > 0 && s.found.Count < 2 && s.placeSingles(&c) {
		rule, ok := s.tightestRule(&c)
		if !ok {
			record(&s.found, &c.grid)
			return
		}
		option, guessed := c.firstOpen(rule), c
		guessed.place(option)
		s.search(guessed)
		c.close(option)
	}
}

// placeSingles meets each rule that has one option left, and reports false on
// finding a rule that has none.
func (s *weightedSearch) placeSingles(c *cover) bool {
	for again := true; again; {
		again = false
		for rule := range ruleCount {
			switch {
			case c.left[rule] > 1 || c.met[rule]:
			case c.left[rule] == 0:
				s.blame[rule]++
				s.deadEnds--
				return false
			default:
				c.place(c.firstOpen(rule))
				again = true
			}
		}
	}
	return true
}

// tightestRule returns the unmet rule with the fewest options for its blame.
func (s *weightedSearch) tightestRule(c *cover) (best int, ok bool) {
	bestLeft, bestWeight := 1, 0
	for rule := range ruleCount {
		left, weight := int(c.left[rule])-1, s.blame[rule]+1
		if !c.met[rule] && left*bestWeight < bestLeft*weight {
			best, bestLeft, bestWeight = rule, left, weight
		}
	}
	return best, bestWeight > 0
}
