package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Eureka writes a step's chain in the notation of the Sudoku forums, such as
// "(5)r1c2 = (5)r1c8 - (5=3)r4c8 - (3)r4c1 = (3)r6c2 => r6c2<>5". "=" is a strong
// link and "-" a weak one. Three branches or more stand on lines of their own, with
// "||" between. It returns "" for a step that is no chain, such as a net or a colouring.
func (s Step) Eureka() string {
	links := s.Evidence.Proof()
	unchained := func(l Link) bool { return len(l.Also) > 0 || len(l.From) == 0 || len(l.To) == 0 }
	if len(links) < 2 || slices.ContainsFunc(links, unchained) {
		return ""
	}
	if chain := s.Evidence.eurekaLine(links); chain != "" {
		return chain + " => " + s.eurekaConclusion()
	}
	branches := s.Evidence.branches()
	if len(branches) == 0 {
		return ""
	}
	if len(branches) == 2 {
		one, other := branches[0], branches[1]
		joined := slices.Concat(reversed(one.links), []Link{{From: one.start, To: other.start, Strong: true}}, other.links)
		return s.Evidence.eurekaLinks(joined) + " => " + s.eurekaConclusion()
	}
	var lines []string
	for _, b := range branches {
		line := eurekaNode(b.start)
		if len(b.links) > 0 {
			line += " - " + s.Evidence.eurekaLinks(b.links)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n||\n") + "\n=> " + s.eurekaConclusion()
}

// eurekaLine writes links that run end to end, strong and weak in turn, and "" for any others.
func (e Evidence) eurekaLine(links []Link) string {
	for i, l := range links {
		if l.Strong != (i%2 == 0) || i > 0 && !slices.Equal(l.From, links[i-1].To) {
			return ""
		}
	}
	switch last := links[len(links)-1]; {
	case last.Strong:
		return e.eurekaLinks(links)
	case len(links) > 2 && slices.Equal(last.To, links[0].From):
		return e.eurekaLinks(links) + " - loop"
	}
	return ""
}

// branch is one of some candidates of which one is true, and the links that follow if it is.
type branch struct {
	start []sudoku.Mark
	links []Link
}

// branches returns those of a forcing chain, read back from its contradiction, or those that leave a pivot.
func (e Evidence) branches() (all []branch) {
	if len(e.marks(Assumption)) > 0 {
		for _, m := range e.marks(Contradiction) {
			n := 1 + slices.IndexFunc(e.Links, func(l Link) bool { return !l.Strong && slices.Equal(l.To, []sudoku.Mark{m}) })
			if n == 0 {
				return nil
			}
			b := branch{start: []sudoku.Mark{m}}
			for before := e.RestsOn(n); len(before) > 0; before = e.RestsOn(n) {
				b.links = append(b.links, reversed(e.Links[n-1:n])...)
				n = before[0]
			}
			all = append(all, b)
		}
		return all
	}
	if len(e.marks(Pivot)) == 0 {
		return nil
	}
	for pair := range slices.Chunk(e.Links, 2) {
		all = append(all, branch{pair[0].From, pair})
	}
	return all
}

func reversed(links []Link) (back []Link) {
	for _, l := range slices.Backward(links) {
		back = append(back, Link{From: l.To, To: l.From, Strong: l.Strong})
	}
	return back
}

// eurekaLinks writes each strong link. The weak ones are what joins them.
func (e Evidence) eurekaLinks(links []Link) string {
	var parts []string
	for _, l := range links {
		if l.Strong {
			parts = append(parts, e.eurekaStrong(l))
		}
	}
	return strings.Join(parts, " - ")
}

func (e Evidence) eurekaStrong(l Link) string {
	lost, held := l.From[0].Digit, l.To[0].Digit
	if lost != held && cellsOf(l.From).Len() == 1 && cellsOf(l.From) == cellsOf(l.To) && len(e.marks(Set)) == 0 {
		return fmt.Sprintf("(%d=%d)%s", lost, held, l.From[0])
	}
	if set, ok := e.setOf(l); ok {
		others := digitsOf(set).Without(lost).Without(held)
		return fmt.Sprintf("(%d=%s%d)%s", lost, others, held, eurekaCells(cellsOf(set)))
	}
	if lost != held && cellsOf(l.From) == cellsOf(l.To) {
		return fmt.Sprintf("(%d=%d)%s", lost, held, eurekaCells(cellsOf(l.From)))
	}
	return eurekaNode(l.From) + " = " + eurekaNode(l.To)
}

// setOf returns the smallest almost locked set within which a strong link joins two digits.
func (e Evidence) setOf(l Link) (smallest []sudoku.Mark, ok bool) {
	for _, g := range e.Groups {
		whole := func(end []sudoku.Mark) bool {
			return slices.Equal(end, slices.DeleteFunc(slices.Clone(g.Marks), func(m sudoku.Mark) bool { return m.Digit != end[0].Digit }))
		}
		almostLocked := g.Role == Set && digitsOf(g.Marks).Len() == cellsOf(g.Marks).Len()+1
		if almostLocked && l.From[0].Digit != l.To[0].Digit && whole(l.From) && whole(l.To) && (!ok || len(g.Marks) < len(smallest)) {
			smallest, ok = g.Marks, true
		}
	}
	return smallest, ok
}

func (s Step) eurekaConclusion() string {
	var parts []string
	for _, m := range s.Place {
		parts = append(parts, fmt.Sprintf("%s=%d", m, m.Digit))
	}
	var losers [sudoku.MaxSize + 1]sudoku.Cells
	for _, m := range s.Eliminate {
		losers[m.Digit] = losers[m.Digit].With(m.Cell())
	}
	for d := range digitsOf(s.Eliminate).All() {
		parts = append(parts, fmt.Sprintf("%s<>%d", eurekaCells(losers[d]), d))
	}
	return strings.Join(parts, ", ")
}

func eurekaNode(marks []sudoku.Mark) string {
	return fmt.Sprintf("(%d)%s", marks[0].Digit, eurekaCells(cellsOf(marks)))
}

// eurekaCells writes "r1c23", "r12c3" or "r1c23,r2c1": rows that have the same columns are joined.
func eurekaCells(cells sudoku.Cells) string {
	var colsOf [sudoku.MaxSize + 1]sudoku.Digits
	for c := range cells.All() {
		colsOf[c.Row()] = colsOf[c.Row()].With(sudoku.Digit(c.Col()))
	}
	var parts []string
	for first, cols := range colsOf {
		if cols == 0 || slices.Contains(colsOf[:first], cols) {
			continue
		}
		var rows sudoku.Digits
		for row, same := range colsOf {
			if same == cols {
				rows = rows.With(sudoku.Digit(row))
			}
		}
		parts = append(parts, fmt.Sprintf("r%sc%s", rows, cols))
	}
	return strings.Join(parts, ",")
}

func cellsOf(marks []sudoku.Mark) (cells sudoku.Cells) {
	for _, m := range marks {
		cells = cells.With(m.Cell())
	}
	return cells
}

func digitsOf(marks []sudoku.Mark) (digits sudoku.Digits) {
	for _, m := range marks {
		digits = digits.With(m.Digit)
	}
	return digits
}
